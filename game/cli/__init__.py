"""The `blackjack` command."""

from game.cli.program import main

__all__ = ["main"]
