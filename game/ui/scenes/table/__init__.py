"""The scenes that are played at the table."""
