"""What grading says of a round, and how that is written. Amounts are cents, with their fractions."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from game.engine import Move
from game.storage.notation import MOVES, dump, pack, unpack

_PLACES = 3


@dataclass(frozen=True, slots=True)
class Verdict:
    """What one standard would have done, and what the move made cost against it. No mistake costs 0."""

    move: Move
    cost: float = 0.0
    why: str = ""

    @property
    def mistake(self) -> bool:
        return self.cost > 0


@dataclass(frozen=True, slots=True)
class Decision:
    step: int
    """The place of its MoveWanted among the round's events."""
    cell: str
    """Where it lies on the strategy chart."""
    move: Move
    verdicts: Mapping[str, Verdict]
    """By standard."""


@dataclass(frozen=True, slots=True)
class SeatGrade:
    """One person's round: what it returned, what it was expected to return as played, and how surely."""

    seat: int
    net: int
    expected: float
    variance: float
    decisions: tuple[Decision, ...]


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

    def plus(self, grade: SeatGrade) -> "Totals":
        mistakes, costs = dict(self.mistakes), dict(self.costs)
        for decision in grade.decisions:
            for standard, verdict in decision.verdicts.items():
                if verdict.mistake:
                    mistakes[standard] = mistakes.get(standard, 0) + 1
                    costs[standard] = costs.get(standard, 0.0) + verdict.cost
        return Totals(
            self.rounds + 1,
            self.net + grade.net,
            self.expected + grade.expected,
            self.variance + grade.variance,
            self.decisions + len(grade.decisions),
            mistakes,
            costs,
        )

    def accuracy(self, standard: str) -> float | None:
        """The share of decisions that were no mistake, or None if there were none."""
        return 1 - self.mistakes.get(standard, 0) / self.decisions if self.decisions else None


def write_totals(totals: Totals) -> str:
    errors = {key: [count, round(totals.costs[key], _PLACES)] for key, count in totals.mistakes.items()}
    expected, variance = round(totals.expected, _PLACES), round(totals.variance)
    return dump([totals.rounds, totals.net, expected, variance, totals.decisions, errors])


def read_totals(text: str | None) -> Totals:
    if text is None:
        return Totals()
    rounds, net, expected, variance, decisions, errors = json.loads(text)
    mistakes = {standard: count for standard, (count, _) in errors.items()}
    costs = {standard: cost for standard, (_, cost) in errors.items()}
    return Totals(rounds, net, expected, variance, decisions, mistakes, costs)


def write_grades(grades: Grades) -> bytes:
    def written(decision: Decision) -> list[object]:
        verdicts = {key: [MOVES.write(v.move), v.cost, v.why] for key, v in decision.verdicts.items()}
        return [decision.step, decision.cell, MOVES.write(decision.move), verdicts]

    return pack([[g.seat, g.net, g.expected, g.variance, list(map(written, g.decisions))] for g in grades])


def read_grades(packed: bytes) -> Grades:
    def decision(step: int, cell: str, made: str, written: dict[str, tuple[str, float, str]]) -> Decision:
        verdicts = {key: Verdict(MOVES.read(move), cost, why) for key, (move, cost, why) in written.items()}
        return Decision(step, cell, MOVES.read(made), verdicts)

    return tuple(
        SeatGrade(seat, net, expected, variance, tuple(decision(*facts) for facts in decisions))
        for seat, net, expected, variance, decisions in unpack(packed)
    )
