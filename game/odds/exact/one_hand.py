"""The odds of one hand in play. Pre, throughout: the shoe is too big to run out."""

from collections.abc import Sequence

import numpy as np

from game.engine import Move, Outcome, Rules
from game.odds.exact.dealer import dealer_showing
from game.odds.exact.splits import Split
from game.odds.exact.tree import Tree, after_peek
from game.odds.shoes import Counts, payout, peek_chance


def hand_values(rules: Rules, shoe: Counts, cards: Sequence[int], up: int) -> dict[Move, float]:
    """The value of every move but a split, legal or not, once any peek has found nothing."""
    tree = Tree(rules, shoe, cards, up)
    values, _ = tree.solve(may_double=False)
    peek = peek_chance(rules, shoe, up)
    ev = {move: after_peek(value, peek) for move, value in tree.moves_at(0, values).items()}
    return ev | {Move.SURRENDER: payout(rules, Outcome.SURRENDER)}  # Exactly, with no rounding.


def split_value(rules: Rules, shoe: Counts, card: int, up: int, most_hands: int, may_double: bool) -> float:
    """The value of splitting a pair into at most so many hands, once any peek has found nothing."""
    value = Split(rules, shoe, card, up, most_hands).best_value(may_double)
    return after_peek(value, peek_chance(rules, shoe, up))


def dealer_chances(rules: Rules, shoe: Counts, up: int) -> list[float]:
    """The chance of each of the dealer's outcomes, before any peek."""
    chances = dealer_showing(up, rules).chances(np.array([shoe], dtype=np.float64))
    return [round(float(chance), 15) for chance in chances[0]]  # So that what cannot happen is exactly 0.
