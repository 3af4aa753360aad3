"""The return of a fixed way of playing, from any shoe.

Once every choice is fixed, the hands on which play can end, and the number of orders in which each can come,
are the same for every shoe. They are a small share of all hands, and they alone need valuing.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from game.odds.exact.draws import Floats, chances_in_order
from game.odds.exact.showdown import FREE, PAID, Matchup, Showdown
from game.odds.exact.tree import Choices

Start = Mapping[int, int]
"""The rows at which play begins, and in how many orders each can come."""


class Plan:
    """A matchup that is played by some choices, from each of some starts."""

    def __init__(self, matchup: Matchup, choices: Choices, starts: Sequence[Start], token: bool) -> None:
        self._matchup, self._stake = matchup, FREE if token else PAID
        draws, free = matchup.draws, matchup.hands.doubles_free
        reached = np.array([draws.orders(start, choices.hits) for start in starts])
        paying = reached * (choices.doubles & ~free)
        after_paying = np.array([draws.one_card_on(orders) for orders in paying])
        after_free = np.array([draws.one_card_on(orders) for orders in reached * (choices.doubles & free)])
        standing = reached * ~(choices.hits | choices.doubles)
        orders = np.array([standing, paying, after_paying, after_free])
        self._rows = np.flatnonzero(orders.any(axis=(0, 1)))
        self._orders = orders[:, :, self._rows]
        self._rescues = choices.rescues[self._rows]

    def returns(self, shoes: Floats) -> Floats:
        """For each shoe and each start: the sum over its hands of their chance times their return."""
        drawn, stake = self._matchup.draws.drawn[self._rows], self._stake
        showdown = Showdown(self._matchup, self._rows, np.maximum(shoes[:, None] - drawn, 0))
        returns = (  # In the order of `_orders`.
            showdown.stood(stake),
            -PAID * showdown.at_risk,
            np.where(self._rescues, showdown.rescued(stake + PAID), showdown.doubled(stake + PAID)),
            showdown.doubled(stake + FREE),
        )
        total: Floats = np.einsum(
            "khr,ksr->hs", chances_in_order(shoes, drawn) * np.array(returns), self._orders
        )
        return total
