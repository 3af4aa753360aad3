"""What records hold besides the engine's own values: grades, decks and rounds. Amounts are cents."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from game.engine import Move
from game.storage.format.notation import Json

PLAN, STRICT = "plan", "strict"
"""The standards that judge bets too."""
BET = "bet"
"""In place of a cell."""


def bets_under(standard: str) -> str:
    """The key under which a standard's betting mistakes are kept, apart from its moves'."""
    return f"{BET}/{standard}"


def swing_added(variance: float, added_variance: float) -> float:
    """What departures from a plan add to the standard deviation of its own bets."""
    return math.sqrt(variance + added_variance) - math.sqrt(variance)


class Mark(NamedTuple):
    """What one standard would have done, and what the move made cost against it. No mistake costs 0."""

    move: Move
    cost: float = 0.0
    why: str = ""
    departure: bool = False
    """It cost nothing, and is a mistake only because the standard is strict."""

    @property
    def mistake(self) -> bool:
        return self.cost > 0 or self.departure


class Decision(NamedTuple):
    step: int
    """The place of its MoveWanted among the round's events."""
    cell: str
    """Where it lies on the strategy chart."""
    move: Move
    marks: Mapping[str, Mark]
    """By standard. A round that was played with no plan has no marks of a plan's."""
    hinted: bool = False
    by_index: bool = False
    """Whether one of the plan's indices decides this hand, whichever side of it the count was."""


class BetFault(StrEnum):
    TOO_BIG = "too big"
    TOO_SMALL = "too small"
    WRONG_SPOTS = "wrong spots"
    PLAYED = "played"
    SAT_OUT = "sat out"
    SIDE_BET = "side bet"


class BetMark(NamedTuple):
    """A person's bets in one round, beside their plan's."""

    reading: int
    """The count, as the plan reads it."""
    made: tuple[int, ...]
    planned: tuple[int, ...]
    fault: BetFault | None
    """How they departed from the plan, if at all."""
    cost: float
    """The expected win given up."""
    variance: float
    """Of the plan's bets."""
    added_variance: float
    hinted: bool = False
    step: int = 0
    """The place of the first spot's bet among the round's events."""

    @property
    def swing(self) -> float:
        return swing_added(self.variance, self.added_variance)

    def is_mistake(self, standard: str) -> bool:
        if standard == STRICT:
            return self.fault is not None
        return standard == PLAN and (self.cost > 0 or self.added_variance > 0)


class MarkedMistake(NamedTuple):
    """One mistake by one standard."""

    key: str
    step: int
    cell: str
    cost: float
    hinted: bool
    rank: float
    """What it is listed by: its cost and, since risk has none, a bet's distance from the plan too."""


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
    bet: BetMark | None = None
    """If they played with a plan. Then even a round that they sat out has a grade."""

    @property
    def sat_out(self) -> bool:
        return self.bet is not None and not self.bet.made

    def mistakes(self) -> Iterator[MarkedMistake]:
        for decision in self.decisions:
            for standard, mark in decision.marks.items():
                if mark.mistake:
                    yield MarkedMistake(
                        standard, decision.step, decision.cell, mark.cost, decision.hinted, mark.cost
                    )
        for standard in (PLAN, STRICT):
            if (bet := self.bet) is not None and bet.is_mistake(standard):
                distance = abs(sum(bet.made) - sum(bet.planned))
                yield MarkedMistake(
                    bets_under(standard), bet.step, BET, bet.cost, bet.hinted, distance + bet.cost
                )


Grades = tuple[SeatGrade, ...]


@dataclass(slots=True)
class OpenDeck:
    """A shuffle, and what has been dealt from it. Its cards are kept as they are written."""

    number: int
    mid_round: bool
    salt: str
    order: str
    fingerprint: str
    dealt: str = ""


class SeatPlan(NamedTuple):
    seat: int
    plan: str
    """As `format.plans` writes it."""


class Notes(NamedTuple):
    """What a round's events do not tell. A person is known by their first spot."""

    plans: tuple[SeatPlan, ...] = ()
    hinted_steps: tuple[int, ...] = ()
    """The places of the prompts for which a hint was seen."""
    hinted_bets: tuple[int, ...] = ()
    watching: tuple[int, ...] = ()
    """Those who stood back from the table, which is no decision to sit out."""


NO_NOTES = Notes()


class WrittenRound(NamedTuple):
    """A finished round, with its opening view and its events still as they are written."""

    opening: Json
    events: list[Json]
    abandoned_at: int | None
    notes: Notes = NO_NOTES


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
    notes: Notes = NO_NOTES
    """Of the round that is open, or else of the one to come."""
