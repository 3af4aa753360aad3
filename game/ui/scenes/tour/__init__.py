"""The Tour: its map, the chosen stop, and what is different at that stop's table."""
