"""One module for each command. Its docstring is the text of its --help."""
