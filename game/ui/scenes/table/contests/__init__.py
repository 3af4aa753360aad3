"""The tables of the Tour's events and of Today's deal."""
