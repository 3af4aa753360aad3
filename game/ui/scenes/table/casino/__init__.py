"""Casino conditions at the table."""
