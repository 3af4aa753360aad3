"""The return of splitting a pair, with resplits.

While each split hand's choices are fixed, cards that went to the other hands change nothing on average.
All that matters is what is known of them: which second cards matched the pair, and which did not. And
"did not match" is "any card" less "matched", so the whole split is a weighted sum of the returns of one
hand, from shoes with 0, 1, 2... more pair cards taken out.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property
from math import comb

import numpy as np

from game.engine import Rules
from game.odds.exact.draws import Floats
from game.odds.exact.plan import Plan
from game.odds.exact.showdown import FREE, PAID, Matchup, chance_at_risk
from game.odds.exact.tree import Choices, Tree
from game.odds.results import Terms
from game.odds.shoes import Counts, chance_of_drawing, without
from game.odds.suits import Trio

Chooser = Callable[[Matchup, Terms], Choices]

_ANY_CARD, _UNMATCHED = range(2)


class Split:
    """A pair of `card` against `up`. The shoe lacks all three. It is resplit whenever there is room.

    Unless `choose` says otherwise, each hand is played in the way that would be best for the first.
    """

    def __init__(
        self,
        rules: Rules,
        shoe: Counts,
        card: int,
        up: int,
        suited_prizes: Mapping[Trio, float],
        most_hands: int,
        choose: Chooser | None = None,
    ) -> None:
        self._rules, self._shoe, self._card, self._most_hands = rules, shoe, card, most_hands
        self._matchup = Matchup(rules, [card], up, suited_prizes)
        self._choose = choose or self._best_choices
        gone = [[card] * taken for taken in range(_weights(most_hands).shape[1])]
        self._shoes = np.maximum([without(shoe, cards) for cards in gone], 0.0)
        self._chances = np.array([chance_of_drawing(shoe, cards) for cards in gone])
        self._known: dict[Terms, Floats] = {}

    def returns(self, terms: Terms, most_hands: int | None = None) -> float:
        """The return of all the hands together. `terms` are those of the hand that keeps the stake."""
        first, others = _weights(most_hands or self._most_hands)
        free = self._rules.splits_free(self._card)
        kept = self._one_hand(terms)
        added = self._one_hand(terms._replace(token=free)) - (FREE if free else PAID) * self._at_risk()
        by_shoe = (first * kept[: len(first)] + others * added[: len(first)]).sum(axis=1)
        return float(by_shoe @ self._chances[: len(first)])

    def _one_hand(self, terms: Terms) -> Floats:
        """For each shoe, the return of a hand with any second card, and of one whose card did not match."""
        if terms not in self._known:
            starts = {0: 1}, {self._matchup.draws.row_after(self._card): 1}
            plan = Plan(self._matchup, self._choices(terms), starts, terms.token)
            any_card, matched = plan.returns(self._shoes).T
            self._known[terms] = np.column_stack((any_card, any_card - matched))
        return self._known[terms]

    def _at_risk(self) -> Floats:
        """Like `_one_hand`, the chance that there is such a hand and that its stake is at risk."""
        rules, up, shoes = self._rules, self._matchup.up, self._shoes
        matches = shoes[:, self._card - 1] / np.maximum(shoes.sum(axis=1), 1)
        after_a_match = np.maximum([without(shoe, [self._card]) for shoe in shoes.tolist()], 0.0)
        any_card = chance_at_risk(rules, shoes, up)
        return np.column_stack((any_card, any_card - matches * chance_at_risk(rules, after_a_match, up)))

    def _choices(self, terms: Terms) -> Choices:
        if self._rules.plays_on_after_splitting(self._card):
            return self._choose(self._matchup, terms)
        one_card = self._matchup.draws.size == 1
        return Choices(hits=one_card, doubles=np.zeros_like(one_card), rescues=np.zeros_like(one_card))

    def _best_choices(self, _: Matchup, terms: Terms) -> Choices:
        return self._tree.solve(terms).choices

    @cached_property
    def _tree(self) -> Tree:
        return Tree(self._matchup, self._shoe)


@cache
def _weights(most_hands: int) -> Floats:
    """The weights of the hand that keeps the stake, and those of the others.

    Each has a row for every number of pair cards taken out, and a column for `_ANY_CARD` and `_UNMATCHED`.
    """
    courses = list(_courses(most_hands))
    shoes = 1 + max(matches + misses - (not waiting) for matches, misses, waiting in courses)
    first, others = weights = np.zeros((2, shoes, 2))
    for matches, misses, waiting in courses:
        # The first hand goes on being split until its card misses, so the first miss is its own.
        first_kind = _UNMATCHED if misses else _ANY_CARD
        for kind, hands, other_misses in ((_ANY_CARD, waiting, misses), (_UNMATCHED, misses, misses - 1)):
            for turned in range(other_misses + 1 if hands else 0):
                term = (-1) ** turned * comb(other_misses, turned)  # Of (any − matched) ** misses.
                first[matches + turned, kind] += term * (kind == first_kind)
                others[matches + turned, kind] += term * (hands - (kind == first_kind))
    return weights


def _courses(most_hands: int, matches: int = 0, misses: int = 0) -> Iterator[tuple[int, int, int]]:
    """Each way that resplitting can end: second cards that matched, that did not, and are still to come."""
    hands = 2 + matches
    if hands in (most_hands, misses):
        yield matches, misses, hands - misses
    else:
        yield from _courses(most_hands, matches + 1, misses)
        yield from _courses(most_hands, matches, misses + 1)
