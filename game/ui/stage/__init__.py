"""The animated table: where things lie, how events move them, and what the scenes played on it share."""
