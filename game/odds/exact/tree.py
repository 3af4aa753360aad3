"""Values every hand that can grow from one hand, working back from the highest totals to the lowest.

Values here are in bets and from before the peek: a dealer blackjack is one more way to lose the bet.
That makes a table with a hole card the same as one without, but for the stakes that the peek saves.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.engine import Move, Outcome, Rules
from game.engine.card import ACE_POINTS
from game.engine.hand import TWENTY_ONE
from game.odds.cache import TABLES_IN_MEMORY
from game.odds.exact.dealer import dealer_showing
from game.odds.exact.draws import Flags, Floats, Ints, draws_from
from game.odds.results import DEALER_OUTCOMES
from game.odds.shoes import Counts, blackjack_card, payout

LOSS = -1.0


class Choices(NamedTuple):
    """Which hands of a tree hit, and which double. The rest stand."""

    hits: Flags
    doubles: Flags


def after_peek(value: float, peek: float) -> float:
    """A value once the peek, which had this chance of ending the round, has found nothing."""
    return (value - peek * LOSS) / (1 - peek)


class Tree:
    """A hand, the shoe without it and the up card, and one row for each hand that it can become."""

    def __init__(self, rules: Rules, shoe: Counts, cards: Sequence[int], up: int) -> None:
        self.rules = rules
        self.draws = draws = draws_from(sum(cards), ACE_POINTS in cards, len(cards))
        self._dealer = dealer_showing(up, rules)
        left = np.array(shoe, dtype=np.float64) - draws.drawn
        self._unvalued = np.append((left > -1).all(axis=1), False)  # Only hands that the shoe can make.
        self._stand = np.full(draws.bust + 1, LOSS)
        self._left = np.maximum(left, 0)
        self.next_card: Floats = self._left / np.maximum(self._left.sum(axis=1, keepdims=True), 1)
        card = blackjack_card(up) if rules.peeks_under(up) else None
        self.peek: Floats = np.zeros(draws.bust) if card is None else self.next_card[:, card - 1]
        """For each hand, the chance that the peek would have ended the round."""

    def solve(self, may_double: bool) -> tuple[Floats, Choices]:
        """Each hand's value with the best play, and that play."""
        draws = self.draws
        self._value_standing(self._unvalued)
        stop = self._stand.copy()
        doubles = np.zeros(draws.bust, dtype=np.bool_)
        if may_double:
            rows = np.flatnonzero(self.can_double())
            doubled = self._double(rows)
            doubles[rows] = doubled > stop[rows]
            stop[rows] = np.maximum(stop[rows], doubled)
        stop[:-1][draws.size < 2] = -np.inf
        values = stop.copy()
        for level in reversed(draws.levels[:-1]):
            best = np.maximum(stop[level], self._hit(values, level))
            values[level] = np.where(draws.total[level] < TWENTY_ONE, best, stop[level])
        hits = (values > stop)[:-1]
        return values, Choices(hits, doubles & ~hits)

    def follow(self, choices: Choices) -> Floats:
        """The value of each hand that some choices can reach, when it is played by them."""
        draws = self.draws
        self._value_standing(self._last_hands(choices))
        values = self._stand.copy()
        rows = np.flatnonzero(choices.doubles)
        values[rows] = self._double(rows)
        for level in reversed(draws.levels[:-1]):
            values[level] = np.where(choices.hits[level], self._hit(values, level), values[level])
        return values

    def moves_at(self, row: int, values: Floats) -> dict[Move, float]:
        """One hand's value for each move but a split, legal or not. Pre: `values` came from `solve`."""
        rows = slice(row, row + 1)
        return {
            Move.STAND: float(self._stand[row]),
            Move.HIT: float(self._hit(values, rows)[0]),
            Move.DOUBLE: float(self._double(rows)[0]),
            Move.SURRENDER: self.surrender_at(row),
        }

    def surrender_at(self, row: int) -> float:
        peek = float(self.peek[row])
        return peek * LOSS + (1 - peek) * payout(self.rules, Outcome.SURRENDER)

    def can_double(self) -> Flags:
        draws = self.draws
        by_total: Flags = _doubling_totals(self.rules)[draws.soft.astype(np.intp), draws.total]
        two_cards: Flags = draws.size == 2
        return by_total & two_cards

    def _last_hands(self, choices: Choices) -> Flags:
        """The hands with which those choices can end."""
        draws = self.draws
        reached = np.zeros(draws.bust + 1, dtype=np.bool_)
        reached[0] = True
        for level in draws.levels:
            reached[draws.after[level][reached[level] & choices.hits[level]]] = True
        reached[:-1] &= ~choices.hits
        reached[draws.after[choices.doubles]] = True
        return reached

    def _value_standing(self, wanted: Flags) -> None:
        """This is where the time goes, so a hand is valued only once it is wanted."""
        rows = np.flatnonzero(wanted & self._unvalued)
        outcomes = self._dealer.chances(self._left[rows])
        self._stand[rows] = np.einsum("ij,ij->i", outcomes, _payoffs(self.rules)[self.draws.total[rows]])
        self._unvalued[rows] = False

    def _hit(self, values: Floats, rows: slice | Ints) -> Floats:
        average: Floats = np.einsum("ij,ij->i", self.next_card[rows], values[self.draws.after[rows]])
        return average

    def _double(self, rows: slice | Ints) -> Floats:
        return 2 * self._hit(self._stand, rows) + self.peek[rows]  # The peek saves the second stake.


@lru_cache(maxsize=TABLES_IN_MEMORY)
def _doubling_totals(rules: Rules) -> Flags:
    """Whether two cards may double: a row for hard totals and a row for soft ones."""
    allowed = np.zeros((2, TWENTY_ONE + 1), dtype=np.bool_)
    for total in range(TWENTY_ONE):
        allowed[:, total] = rules.allows_double_on(total, False), rules.allows_double_on(total, True)
    return allowed


@lru_cache(maxsize=TABLES_IN_MEMORY)
def _payoffs(rules: Rules) -> Floats:
    """What standing on each total wins against each of the dealer's outcomes."""
    named = {"blackjack": (TWENTY_ONE, True), "bust": (TWENTY_ONE + 1, False)}
    ends = [named.get(end) or (int(end), False) for end in DEALER_OUTCOMES]
    pays = {outcome: payout(rules, outcome) for outcome in Outcome}
    return np.array([[pays[rules.showdown(total, *end)] for end in ends] for total in range(TWENTY_ONE + 1)])
