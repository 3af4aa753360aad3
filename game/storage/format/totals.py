"""The running totals of graded rounds, from which reviews and careers are read. Amounts are cents."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.storage.format.contents import SeatGrade


class Counted(NamedTuple):
    key: str
    times: int


class Planned(NamedTuple):
    """Of the rounds that were played with a plan."""

    decisions: int = 0
    hinted: int = 0
    bets: int = 0
    hinted_bets: int = 0
    variance: int = 0
    """Of the plan's own bets."""
    added_variance: int = 0

    def plus(self, grade: SeatGrade) -> "Planned":
        if (bet := grade.bet) is None:
            return self
        return Planned(
            self.decisions + len(grade.decisions),
            self.hinted + sum(decision.hinted for decision in grade.decisions),
            self.bets + 1,
            self.hinted_bets + bet.hinted,
            self.variance + round(bet.variance),
            self.added_variance + round(bet.added_variance),
        )


NOTHING_PLANNED = Planned()


@dataclass(frozen=True, slots=True)
class Totals:
    """The sum of some graded rounds. Mistakes are kept by the key of their `MarkedMistake`."""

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
    hinted: int = 0
    """Those of `decisions` that followed a hint."""
    hinted_mistakes: tuple[Counted, ...] = ()
    planned: Planned = NOTHING_PLANNED

    def plus(self, grade: SeatGrade) -> "Totals":
        mistakes, costs, hinted = dict(self.mistakes), dict(self.costs), Counter(dict(self.hinted_mistakes))
        for mistake in grade.mistakes():
            mistakes[mistake.key] = mistakes.get(mistake.key, 0) + 1
            costs[mistake.key] = costs.get(mistake.key, 0.0) + mistake.cost
            hinted[mistake.key] += mistake.hinted
        return Totals(
            self.rounds + (not grade.sat_out),
            self.net + grade.net,
            self.expected + grade.expected,
            self.variance + grade.variance,
            self.decisions + len(grade.decisions),
            mistakes,
            costs,
            self.side_staked + grade.side_staked,
            self.side_edge + grade.side_edge,
            self.third_moment + grade.third_moment,
            self.hinted + sum(decision.hinted for decision in grade.decisions),
            tuple(Counted(key, times) for key, times in hinted.items() if times),
            self.planned.plus(grade),
        )
