"""The value of splitting a pair, with resplits.

While every split hand makes the same choices, cards that went to the other hands change nothing on average.
All that matters is what is known of them: which second cards matched the pair, and which did not. And
"did not match" is "any card" less "matched", so the whole split is a weighted sum of the values of one
hand, from shoes with 0, 1, 2... more pair cards taken out.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from math import comb

import numpy as np

from game.engine import Rules
from game.odds.exact.tree import LOSS, Choices, Tree
from game.odds.shoes import Counts, chance_of_drawing, without


class Split:
    """A pair of `card` against `up`. The shoe lacks all three. It is resplit whenever there is room."""

    def __init__(self, rules: Rules, shoe: Counts, card: int, up: int, most_hands: int) -> None:
        self._rules, self._shoe, self._card = rules, shoe, card
        self._weights = _weights(most_hands)
        self._trees = [
            Tree(rules, without(shoe, [card] * taken), [card], up)
            for taken in range(len(self._weights))
            if taken <= shoe[card - 1]
        ]
        self.first_hand = self._trees[0]

    def best_value(self, may_double: bool) -> float:
        """The value when every hand is played in the way that is best for the first."""
        if not self._rules.plays_on_after_splitting(self._card):
            draws = self.first_hand.draws
            return self.value(Choices(hits=draws.size == 1, doubles=np.zeros(draws.bust, dtype=np.bool_)))
        return self.value(self.first_hand.solve(may_double)[1])

    def value(self, choices: Choices) -> float:
        """The value of all the hands together, from before the peek."""
        total = 0.0
        for taken, tree in enumerate(self._trees):
            rows = tree.draws.after[0]
            # A peek that finds blackjack takes the opening bet alone: leave it out here, and count it once.
            by_second_card = tree.next_card[0] * (tree.follow(choices)[rows] - tree.peek[rows] * LOSS)
            any_card = float(by_second_card.sum())
            unmatched = any_card - float(by_second_card[self._card - 1])
            any_weight, unmatched_weight = self._weights[taken]
            chance = chance_of_drawing(self._shoe, [self._card] * taken)
            total += chance * (any_weight * any_card + unmatched_weight * unmatched)
        return total + float(self.first_hand.peek[0]) * LOSS


@cache
def _weights(most_hands: int) -> list[tuple[int, int]]:
    """By pair cards taken out: the weight of a hand with any second card, and of one that did not match."""
    any_card: Counter[int] = Counter()
    unmatched: Counter[int] = Counter()
    for matches, misses, waiting in _courses(most_hands):
        for weights, hands, other_misses in ((any_card, waiting, misses), (unmatched, misses, misses - 1)):
            for turned in range(other_misses + 1):  # The binomial expansion of (any − matched) ** misses.
                weights[matches + turned] += hands * (-1) ** turned * comb(other_misses, turned)
    return [(any_card[taken], unmatched[taken]) for taken in range(max(any_card) + 1)]


def _courses(most_hands: int, matches: int = 0, misses: int = 0) -> Iterator[tuple[int, int, int]]:
    """Each way that resplitting can end: second cards that matched, that did not, and are still to come."""
    hands = 2 + matches
    if hands in (most_hands, misses):
        yield matches, misses, hands - misses
    else:
        yield from _courses(most_hands, matches + 1, misses)
        yield from _courses(most_hands, matches, misses + 1)
