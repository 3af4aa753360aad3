"""What the odds say of one decision. `exact` works these figures out, and `values` hands them over."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine import Move

DEALER_OUTCOMES = ("17", "18", "19", "20", "21", "blackjack", "bust")
TIE = 1e-12
"""Values this close are equal: the rest is rounding, which differs from one machine to another."""

PLAINEST_FIRST = (Move.STAND, Move.HIT, Move.DOUBLE, Move.SPLIT, Move.SURRENDER, Move.DECLINE, Move.INSURE)


def best_of(values: Mapping[Move, float]) -> Move:
    """The move that is worth most. A tie goes to the plainer move."""
    most = max(values.values())
    return next(move for move in PLAINEST_FIRST if move in values and values[move] >= most - TIE)


@dataclass(frozen=True, slots=True)
class MoveValues:
    ev: dict[Move, float]
    """What each legal move wins on average, in units of the hand's bet, with the best play afterwards."""
    approximate: bool = False
    """The cards may run out or have done so, or the money may run out part of the way through a split."""

    @property
    def best(self) -> Move:
        return best_of(self.ev)
