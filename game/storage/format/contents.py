"""What records hold besides the engine's own values: grades, decks and rounds. Amounts are cents."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine import Move
from game.storage.format.notation import Json


class Mark(NamedTuple):
    """What one standard would have done, and what the move made cost against it. No mistake costs 0."""

    move: Move
    cost: float = 0.0
    why: str = ""

    @property
    def mistake(self) -> bool:
        return self.cost > 0


class Decision(NamedTuple):
    step: int
    """The place of its MoveWanted among the round's events."""
    cell: str
    """Where it lies on the strategy chart."""
    move: Move
    marks: Mapping[str, Mark]
    """By standard."""


class SeatGrade(NamedTuple):
    """One person's round: what it returned, what it was expected to return as played, and how surely."""

    seat: int
    """The first of their spots. The grade is for all of them."""
    net: int
    expected: float
    variance: float
    decisions: tuple[Decision, ...]
    side_staked: int = 0
    side_edge: float = 0.0
    """The side bets' part of `expected`."""
    third_moment: float = 0.0
    """How far the side bets' long odds lean the result towards a rare big win."""


Grades = tuple[SeatGrade, ...]


@dataclass(frozen=True, slots=True)
class Totals:
    """The sum of some graded rounds."""

    rounds: int = 0
    net: int = 0
    expected: float = 0.0
    variance: float = 0.0
    decisions: int = 0
    mistakes: Mapping[str, int] = field(default_factory=dict)
    costs: Mapping[str, float] = field(default_factory=dict)
    side_staked: int = 0
    side_edge: float = 0.0
    third_moment: float = 0.0

    def plus(self, grade: SeatGrade) -> "Totals":
        mistakes, costs = dict(self.mistakes), dict(self.costs)
        for decision in grade.decisions:
            for standard, mark in decision.marks.items():
                if mark.mistake:
                    mistakes[standard] = mistakes.get(standard, 0) + 1
                    costs[standard] = costs.get(standard, 0.0) + mark.cost
        return Totals(
            self.rounds + 1,
            self.net + grade.net,
            self.expected + grade.expected,
            self.variance + grade.variance,
            self.decisions + len(grade.decisions),
            mistakes,
            costs,
            self.side_staked + grade.side_staked,
            self.side_edge + grade.side_edge,
            self.third_moment + grade.third_moment,
        )

    def accuracy(self, standard: str) -> float | None:
        """The share of decisions that were no mistake, or None if there were none."""
        return 1 - self.mistakes.get(standard, 0) / self.decisions if self.decisions else None


@dataclass(slots=True)
class OpenDeck:
    """A shuffle, and what has been dealt from it. Its cards are kept as they are written."""

    number: int
    mid_round: bool
    salt: str
    order: str
    fingerprint: str
    dealt: str = ""


class WrittenRound(NamedTuple):
    """A finished round, with its opening view and its events still as they are written."""

    opening: Json
    events: list[Json]
    abandoned_at: int | None


@dataclass(slots=True)
class Journal:
    """The round that is open, kept as it is written so that no event is written twice; and its decks."""

    opening: Json = None
    events: list[Json] = field(default_factory=list)
    abandoned_at: int | None = None
    decks: list[OpenDeck] = field(default_factory=list)
    """The secret decks: one, or two after a mid-round shuffle, when the first may hold the hole card."""
    hole_card_at: tuple[int, int] | None = None
    """Which of `decks` the face-down hole card came from, and its place among the cards dealt."""
