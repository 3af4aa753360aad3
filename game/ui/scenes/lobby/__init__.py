"""The screens before a game: the lobby, and behind Customise the form and the rule editor."""
