"""Today's deal: a calendar of the days, and the way into each."""
