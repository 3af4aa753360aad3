"""The ending of the Tour."""
