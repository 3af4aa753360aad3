"""The screens before a game: the table, its rules and the seats."""
