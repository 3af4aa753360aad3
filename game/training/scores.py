"""How a person has done by one standard, read from running totals. What followed a hint is counted apart."""

import math
from typing import NamedTuple

from game.storage import Totals
from game.storage.format.contents import bets_under, swing_added
from game.training.standards import AnyStandard, PlanStandard


class Score(NamedTuple):
    """Of moves, or of bets."""

    decisions: int = 0
    mistakes: int = 0
    cost: float = 0.0
    """Cents of expected win given up."""
    hinted: int = 0
    """Those of `decisions` that followed a hint."""
    hinted_mistakes: int = 0

    @property
    def unaided(self) -> int:
        return self.decisions - self.hinted

    @property
    def unaided_mistakes(self) -> int:
        return self.mistakes - self.hinted_mistakes

    @property
    def accuracy(self) -> float | None:
        """The share of unaided decisions that were no mistake, or None if there were none."""
        return 1 - self.unaided_mistakes / self.unaided if self.unaided else None


def score_of_moves(totals: Totals, standard: AnyStandard) -> Score:
    judged = totals.planned if isinstance(standard, PlanStandard) else totals
    return _score(totals, standard, judged.decisions, judged.hinted)


def score_of_bets(totals: Totals, standard: AnyStandard) -> Score:
    """Only a plan judges bets."""
    if not isinstance(standard, PlanStandard):
        return Score()
    return _score(totals, bets_under(standard), totals.planned.bets, totals.planned.hinted_bets)


def swings_of(totals: Totals) -> tuple[float, float]:
    """In cents, one standard deviation of the plan's own bets, and what the departures from them added."""
    planned = totals.planned
    return math.sqrt(planned.variance), swing_added(planned.variance, planned.added_variance)


def _score(totals: Totals, key: str, decisions: int, hinted: int) -> Score:
    mistakes, cost = totals.mistakes.get(key, 0), totals.costs.get(key, 0.0)
    return Score(decisions, mistakes, cost, hinted, dict(totals.hinted_mistakes).get(key, 0))
