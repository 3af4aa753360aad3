"""The Hi-Lo count.

>>> unseen = (4, 2, 2, 2, 2, 2, 1, 1, 1, 9)
>>> running_count(unseen), true_count(unseen)
(3, 6.0)
"""

from collections.abc import Sequence

from game.engine import Rules
from game.engine.card import CARDS_IN_A_DECK, Card
from game.odds.shoes import fresh_shoe

TAGS = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)
"""What each card adds to the count, aces first."""


def hi_lo(card: Card) -> int:
    """+1 for 2 to 6, 0 for 7 to 9, and -1 for a ten-value or an ace."""
    return TAGS[card.points - 1]


def running_count(unseen: Sequence[int], rules: Rules | None = None) -> int:
    """The sum over the cards seen, which the unseen cards tell. Without rules, decks are of 52 cards."""
    if rules is None or not rules.game.missing_ranks:  # A whole shoe sums to zero.
        return _high_less_low(unseen)
    return _high_less_low(unseen) - _high_less_low(fresh_shoe(rules))


def true_count(unseen: Sequence[int], rules: Rules | None = None) -> float:
    """The running count for each deck unseen. It is not rounded: `count_in_words` shows it.

    A deck that lacks some ranks does not sum to zero, so its running count drifts as it is dealt. The
    drift is taken off first, and so a shoe of the usual mixture always counts 0.
    """
    left = sum(unseen)
    if not left:
        return 0.0
    if rules is None or not rules.game.missing_ranks:
        return _high_less_low(unseen) * CARDS_IN_A_DECK / left
    return _high_less_low(unseen) * rules.game.cards_in_a_deck / left + drift_per_deck(rules)


def drift_per_deck(rules: Rules) -> int:
    """What one whole deck adds to the running count: 4 at Spanish 21, and otherwise 0."""
    return -_high_less_low(fresh_shoe(rules)) // rules.decks


def _high_less_low(shoe: Sequence[int]) -> int:
    aces, twos, threes, fours, fives, sixes, _, _, _, tens = shoe
    return aces + tens - (twos + threes + fours + fives + sixes)
