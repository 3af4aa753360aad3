"""The test-out: some shoes under casino conditions with no help, and the report card for them."""
