"""The rules of a table in plain words, for the window and the terminal alike."""

from game.rulebook.contents import rule_pages
from game.rulebook.page import Example, ExampleHand, Page
from game.rulebook.phrases import bet_limits
from game.rulebook.summary import Highlight, distinction, highlights, table_summary

__all__ = [
    "Example",
    "ExampleHand",
    "Highlight",
    "Page",
    "bet_limits",
    "distinction",
    "highlights",
    "rule_pages",
    "table_summary",
]
