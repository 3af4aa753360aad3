"""One round from a stacked deck, with the moves to make and the result to expect."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from game.engine import BadInput, Move, Rules, Stack
from game.engine.errors import did_you_mean, quoted

_WORD = re.compile(r"!\s*[^\s,!]*|[^\s,!]+")


class ScriptedMove(NamedTuple):
    move: Move
    refused: bool = False
    """Whether the table must refuse it. Such a move is written `!double`."""

    def __str__(self) -> str:
        return f"!{self.move}" if self.refused else str(self.move)


@dataclass(frozen=True, slots=True)
class Scenario:
    """Amounts are cents. `dealer` and `cards_used` are checked only where they are given."""

    name: str
    rules: Rules
    bankroll: int
    bets: tuple[int, ...]
    stack: Stack
    moves: tuple[ScriptedMove, ...]
    net: tuple[int, ...]
    dealer: int | None = None
    cards_used: int | None = None


def read_moves(text: str) -> tuple[ScriptedMove, ...]:
    """Read moves in any letter case, with spaces or commas between. Raises BadInput.

    >>> [str(move) for move in read_moves("Hit, ! DOUBLE stand")]
    ['hit', '!double', 'stand']
    """
    return tuple(map(_read_move, _WORD.findall(text)))


def _read_move(word: str) -> ScriptedMove:
    name = word.removeprefix("!").strip().lower()
    try:
        return ScriptedMove(Move(name), refused=word.startswith("!"))
    except ValueError:
        raise BadInput(f"{quoted(word)} is not a move. {did_you_mean(name, map(str, Move))}") from None
