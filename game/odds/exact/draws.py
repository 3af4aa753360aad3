"""Every set of cards that a hand can draw without passing 21, and which set each further card leads to.

The order of the cards changes neither a total nor what is left in the shoe, so some 3,000 sets do for
millions of sequences. They are sorted by points: those that fit on any one hand are the first so many.
"""

from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.engine.hand import SOFT_ACE_BONUS, TWENTY_ONE
from game.odds.shoes import POINTS

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]
CardSet = tuple[int, ...]
"""How many cards there are of each value, aces first."""

NO_CARDS: CardSet = (0,) * len(POINTS)


def with_card(cards: CardSet, points: int) -> CardSet:
    return (*cards[: points - 1], cards[points - 1] + 1, *cards[points:])


@cache
def _all_draws() -> tuple[Ints, Ints]:
    """Each set, and for each further card the row of the set that it makes: past the end if over 21."""
    by_points: list[set[CardSet]] = [{NO_CARDS}]
    for total in range(1, TWENTY_ONE + 1):
        by_points.append(
            {with_card(cards, last) for last in POINTS if last <= total for cards in by_points[total - last]}
        )
    sets = [cards for level in by_points for cards in sorted(level)]
    row_of = {cards: row for row, cards in enumerate(sets)}
    after = [[row_of.get(with_card(cards, points), len(sets)) for points in POINTS] for cards in sets]
    return np.array(sets, dtype=np.intp), np.array(after, dtype=np.intp)


class Draws:
    """The hands that can grow from one hand. Row 0 is that hand itself, and row `bust` is any bust."""

    def __init__(self, hard_total: int, has_ace: bool, held: int) -> None:
        sets, after = _all_draws()
        hard_totals = hard_total + sets @ np.array(POINTS)
        starts = np.searchsorted(hard_totals, np.arange(hard_total, TWENTY_ONE + 2)).tolist()
        self.bust: int = starts[-1]
        self.levels = [slice(start, end) for start, end in pairwise(starts)]
        """The rows of each hard total. A card always leads to a later level."""
        self.drawn: Floats = sets[: self.bust].astype(np.float64)
        self.after: Ints = np.minimum(after[: self.bust], self.bust)
        self.size: Ints = held + sets[: self.bust].sum(axis=1)

        hard_totals = hard_totals[: self.bust]
        self.soft: Flags = (has_ace | (self.drawn[:, 0] > 0)) & (hard_totals + SOFT_ACE_BONUS <= TWENTY_ONE)
        self.total: Ints = hard_totals + SOFT_ACE_BONUS * self.soft

    def row_after(self, *cards: int) -> int:
        row = 0
        for points in cards:
            row = int(self.after[row, points - 1])
        return row


@cache
def draws_from(hard_total: int, has_ace: bool, held: int) -> Draws:
    return Draws(hard_total, has_ace, held)
