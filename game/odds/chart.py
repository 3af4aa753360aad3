"""A basic-strategy chart: in each cell, the move that is worth most on average."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.engine import Move, MoveWanted, Offer
from game.engine.hand import TWENTY_ONE
from game.odds.cells import HARD, PAIRS, ROWS, SOFT, UP_CARDS, Cell, cell_for
from game.odds.results import best_of

LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}

# Reading a member from its enum is slow in Python 3.11, and a simulation calls `move` millions of times.
_HIT, _STAND, _SPLIT, _PLAY = Move.HIT, Move.STAND, Move.SPLIT, Offer.PLAY


class CellOdds(NamedTuple):
    ev: dict[Move, float]
    """The value of each move in bets, averaged over the cell's two-card hands from a fresh shuffle."""
    chance: float
    """The share of rounds that open with this decision."""


@dataclass(frozen=True)
class Chart:
    """`hard`, `soft` and `pairs` give each row's codes, against the up cards 2 to 10 and then the ace."""

    odds: dict[Cell, CellOdds]

    @cached_property
    def choices(self) -> dict[Cell, tuple[Move, ...]]:
        """Each cell's best move, and then what to do when that one is not allowed."""
        return {cell: _in_order_of_choice(odds.ev) for cell, odds in self.odds.items()}

    @cached_property
    def hard(self) -> dict[str, list[str]]:
        return self.section(HARD)

    @cached_property
    def soft(self) -> dict[str, list[str]]:
        return self.section(SOFT)

    @cached_property
    def pairs(self) -> dict[str, list[str]]:
        return self.section(PAIRS)

    def section(self, name: str) -> dict[str, list[str]]:
        return {row: [self.code(Cell(name, row, up)) for up in UP_CARDS] for row in ROWS[name]}

    def code(self, cell: Cell) -> str:
        """`H`, `S` or `P`, or two letters such as `Dh`: double, else hit."""
        return "".join(LETTERS[move] for move in self.choices[cell]).capitalize()

    def move(self, wanted: MoveWanted) -> Move:
        """The chart's move among those that are legal. Basic strategy never insures."""
        if wanted.offer is not _PLAY:
            return Move.DECLINE
        if wanted.doubled:
            return _STAND
        if wanted.held_to_one_card:
            return _SPLIT if wanted.allows(_SPLIT) else _STAND
        cell = cell_for(wanted)
        if cell is None:
            return _STAND if wanted.total == TWENTY_ONE else _HIT
        choices = self.choices[cell]
        if len(choices) == 1 or wanted.why_not(choices[0]) is None:
            return choices[0]
        return choices[1]


def describe_code(code: str) -> str:
    """A code in words, such as `double, else hit`."""
    moves = {letter: move for move, letter in LETTERS.items()}
    return ", else ".join(moves[letter] for letter in code.upper())


def _in_order_of_choice(ev: Mapping[Move, float]) -> tuple[Move, ...]:
    best = best_of(ev)
    if best not in (Move.DOUBLE, Move.SURRENDER):
        return (best,)
    others = (Move.HIT, Move.STAND) if best is Move.DOUBLE else (Move.HIT, Move.STAND, Move.SPLIT)
    return best, best_of({move: ev[move] for move in others if move in ev})
