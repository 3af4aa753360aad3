"""Every set of cards that a hand can draw without passing 21, and which set each further card leads to.

The order of the cards changes neither a total nor what is left in the shoe, so some 3,000 sets do for
millions of sequences. They are sorted by points: those that fit on any one hand are the first so many.
"""

from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from game.engine.hand import SOFT_ACE_BONUS, TWENTY_ONE
from game.odds.shoes import POINTS

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]
Entry = TypeVar("Entry", bound=np.generic)

KINDS_OF_HAND = (2, TWENTY_ONE + 1, TWENTY_ONE + 1)
"""Rules and charts know a hand by whether it is soft, by its total and by its number of cards."""

_ONES = np.ones(len(POINTS))
_BASE = TWENTY_ONE + 2  # More than the copies of one value in any set, even after a card that busts it.


@cache
def _all_draws() -> tuple[Ints, Ints]:
    """Each set, and for each further card the row of the set that it makes: past the end if over 21."""
    # A set is written as one number, with a digit for each value and its points in front of them.
    digits = _BASE ** np.arange(len(POINTS), dtype=np.int64)
    one_card = digits + np.array(POINTS, dtype=np.int64) * _BASE ** len(POINTS)
    by_points = [np.zeros(1, dtype=np.int64)]
    for total in range(1, TWENTY_ONE + 1):
        grown = [by_points[total - last] + one_card[last - 1] for last in POINTS if last <= total]
        by_points.append(np.array(sorted(set(np.concatenate(grown).tolist())), dtype=np.int64))
    numbers = np.concatenate(by_points)
    sets = numbers[:, None] // digits % _BASE
    return sets.astype(np.intp), np.searchsorted(numbers, numbers[:, None] + one_card)


class Draws:
    """The hands that can grow from one hand. Row 0 is that hand itself, and row `bust` is any bust."""

    def __init__(self, hard_total: int, has_ace: bool, held: int) -> None:
        sets, after = _all_draws()
        hard_totals = hard_total + sets @ np.array(POINTS)
        starts = np.searchsorted(hard_totals, np.arange(hard_total, TWENTY_ONE + 2)).tolist()
        self.bust: int = starts[-1]
        self.levels = [slice(start, end) for start, end in pairwise(starts)]
        """The rows of each hard total. A card always leads to a later level."""
        self.drawn: Ints = sets[: self.bust]
        """How many cards each hand has drawn of each value, aces first."""
        self.after: Ints = np.minimum(after[: self.bust], self.bust)
        self.size: Ints = held + self.drawn.sum(axis=1)

        hard_totals = hard_totals[: self.bust]
        self.soft: Flags = (has_ace | (self.drawn[:, 0] > 0)) & (hard_totals + SOFT_ACE_BONUS <= TWENTY_ONE)
        self.total: Ints = hard_totals + SOFT_ACE_BONUS * self.soft
        self._kind = np.ravel_multi_index((self.soft, self.total, self.size), KINDS_OF_HAND)

    def row_after(self, *cards: int) -> int:
        row = 0
        for points in cards:
            row = int(self.after[row, points - 1])
        return row

    def look_up(self, table: NDArray[Entry]) -> NDArray[Entry]:
        """Each hand's entry in a table of the shape `KINDS_OF_HAND`."""
        entries: NDArray[Entry] = table.take(self._kind)
        return entries

    def orders(self, starts: Mapping[int, int], hits: Flags) -> Floats:
        """In how many orders each hand can come, given that of some first rows and the hands that hit."""
        orders = np.zeros(self.bust)
        orders[list(starts)] = list(starts.values())
        for level in self.levels[:-1]:
            if np.count_nonzero(hitting := orders[level] * hits[level]):
                orders += self.one_card_on(hitting, level)
        return orders

    def one_card_on(self, orders: Floats, rows: slice = slice(None)) -> Floats:
        """In how many orders each hand can come when these rows take one more card."""
        some = orders.nonzero()[0]
        landed = np.bincount(self.after[rows][some].ravel(), orders[some].repeat(len(POINTS)), self.bust + 1)
        return landed[:-1].astype(np.float64, copy=False)


@cache
def draws_from(hard_total: int, has_ace: bool, held: int) -> Draws:
    return Draws(hard_total, has_ace, held)


def cards_in(shoes: Floats) -> Floats:
    """The sum of each row. For rows this short, a matrix product is several times as quick as `sum`."""
    return shoes @ _ONES


def weighted_sums(weights: Floats, values: Floats) -> Floats:
    """The same, for the products of two tables."""
    return (weights * values) @ _ONES[: weights.shape[-1]]


def chances_in_order(shoes: Floats, sets: Ints) -> Floats:
    """For each shoe and each set, the chance that the next cards are that set in one given order."""
    piles = np.concatenate((shoes, shoes.sum(axis=1, keepdims=True)), axis=1)
    # ways[shoe, pile, n] is how many ways there are to draw n cards from the pile, one after another.
    ways = np.ones((*piles.shape, TWENTY_ONE + 1))
    ways[:, :, 1:] = np.maximum(piles[:, :, None] - np.arange(TWENTY_ONE), 0).cumprod(axis=2)
    wanted = ways[:, np.arange(len(POINTS)), sets].prod(axis=2)
    chances: Floats = wanted / np.maximum(ways[:, -1, sets.sum(axis=1)], 1)
    return chances
