"""A whole game: the way to the table, betting, the menu, and game over."""
