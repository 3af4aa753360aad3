"""The game in a terminal, in plain lines that a screen reader can follow."""

from game.cli.terminal.loop import play_in_terminal as play_in_terminal
