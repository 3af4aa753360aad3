"""The table as it is seen: where things lie, how events move them, and how they are drawn."""
