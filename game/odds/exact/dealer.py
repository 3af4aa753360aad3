"""The dealer's chance of each outcome, for many shoes at once.

The chance of drawing a set of cards in one order is a product with a factor for each card: for 5, 5, 9
it is fives × (fives − 1) × nines over cards × (cards − 1) × (cards − 2). In logarithms the product is a
sum, so the table of every shoe against every way to finish is one matrix product and one `exp`.
"""

from collections import Counter
from functools import cache, lru_cache
from itertools import product

import numpy as np

from game.engine import Rules
from game.engine.card import ACE_POINTS
from game.engine.hand import SOFT_ACE_BONUS, TWENTY_ONE
from game.odds.cache import TABLES_IN_MEMORY
from game.odds.exact.draws import NO_CARDS, CardSet, Floats, with_card
from game.odds.results import DEALER_OUTCOMES
from game.odds.shoes import POINTS

Hits = frozenset[tuple[int, bool]]
"""Each total to which the dealer draws, and whether it is soft."""

_NEXT_TO_NO_CARDS = 1e-40  # Stands in for none, which has no logarithm.
_ENTRIES_AT_ONCE = 1 << 16  # A table of this size stays in the processor's cache.


class Dealer:
    """Every way in which the dealer can finish from one up card."""

    def __init__(self, up: int, hits: Hits) -> None:
        finishes = _finishes(up, hits)
        self._orders = np.zeros((len(finishes), len(DEALER_OUTCOMES)))
        for row, ((_, outcome), orders) in enumerate(finishes.items()):
            self._orders[row, DEALER_OUTCOMES.index(outcome)] = orders

        # A factor is a column of the shoe (a value, or last, all cards) less those already taken from it.
        taken = np.array([(*cards, sum(cards)) for cards, _ in finishes])
        factors = [(column, gone) for column, most in enumerate(taken.max(axis=0)) for gone in range(most)]
        self._column, self._gone = np.array(factors).T
        divides = self._column == len(POINTS)
        self._powers = (taken[:, self._column] > self._gone).T * np.where(divides, -1.0, 1.0)[:, None]
        self._least = np.where(divides, 1.0, _NEXT_TO_NO_CARDS)

    def chances(self, shoes: Floats) -> Floats:
        """For each row of counts, the chance of each of `DEALER_OUTCOMES`."""
        columns = np.concatenate((shoes, shoes.sum(axis=1, keepdims=True)), axis=1)
        logs = np.log(np.maximum(columns[:, self._column] - self._gone, self._least))
        chances = np.empty((len(shoes), len(DEALER_OUTCOMES)))
        batch = _ENTRIES_AT_ONCE // len(self._orders)
        for start in range(0, len(shoes), batch):
            table = logs[start : start + batch] @ self._powers
            chances[start : start + batch] = np.exp(table, out=table) @ self._orders
        return chances


_dealer_who = cache(Dealer)  # Tables whose dealers draw alike share one.


@lru_cache(maxsize=TABLES_IN_MEMORY)
def dealer_showing(up: int, rules: Rules) -> Dealer:
    hands = product(range(TWENTY_ONE + 1), (False, True))
    return _dealer_who(up, frozenset(hand for hand in hands if rules.dealer_hits(*hand)))


def _finishes(up: int, hits: Hits) -> Counter[tuple[CardSet, str]]:
    """Each set of cards with which the dealer can finish, its outcome, and in how many orders it can come."""
    finished: Counter[tuple[CardSet, str]] = Counter()
    drawing = Counter({(NO_CARDS, up): 1})
    while drawing:
        longer: Counter[tuple[CardSet, int]] = Counter()
        for (cards, hard_total), orders in drawing.items():
            soft = (up == ACE_POINTS or cards[0] > 0) and hard_total + SOFT_ACE_BONUS <= TWENTY_ONE
            total = hard_total + soft * SOFT_ACE_BONUS
            if (total, soft) in hits:
                for points in POINTS:
                    longer[with_card(cards, points), hard_total + points] += orders
            else:
                finished[cards, _outcome(total, drawn=sum(cards))] += orders
        drawing = longer
    return finished


def _outcome(total: int, drawn: int) -> str:
    if total > TWENTY_ONE:
        return "bust"
    return "blackjack" if total == TWENTY_ONE and drawn == 1 else str(total)
