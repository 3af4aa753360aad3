"""What each style of computer player can say, from the file of its name in this folder.

A file has a table for each `Whose`, and in it a list of lines for each `Topic`. `{n}` is the notice's number
in words, and `{N}` the same with a capital. A line about another player has ", {name}" in it.
"""

import tomllib
from enum import StrEnum
from functools import cache
from pathlib import Path

from game.players.talk.noticing import Topic

LONGEST_LINE = 42  # Once it is filled in. A bubble is two short lines.


class Whose(StrEnum):
    """Whose doing a line is about, as the speaker sees it."""

    MINE = "mine"
    YOURS = "yours"
    DEALERS = "dealers"


@cache
def voice_of(style: str) -> dict[tuple[Whose, Topic], tuple[str, ...]]:
    """A style with no file says nothing."""
    file = Path(__file__).with_name(f"{style}.toml")
    tables = tomllib.loads(file.read_text("utf-8")) if file.is_file() else {}
    return {
        (Whose(whose), Topic(topic)): tuple(lines)
        for whose, topics in tables.items()
        for topic, lines in topics.items()
    }
