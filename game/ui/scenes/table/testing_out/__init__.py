"""The test-out: its opening card, its table and its report card."""
