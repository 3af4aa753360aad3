"""What a table's rules say of each hand that can grow from one hand. Nothing here depends on the shoe."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.engine import Outcome, Rules
from game.engine.hand import TWENTY_ONE
from game.odds.cache import TABLES_IN_MEMORY
from game.odds.exact.draws import Flags, Floats, Ints, draws_from
from game.odds.results import BLACKJACK, BUST, outcomes_at
from game.odds.shoes import payout

_TOTALS = _SIZES = range(TWENTY_ONE + 1)
_CHARLIE = len(_TOTALS)  # The row of `Tables.wins` that comes after those of the totals.


class Tables(NamedTuple):
    """The answers of `Rules`, asked once for every total and every number of cards."""

    wins: Floats
    """For each total and each of the dealer's outcomes, 1 if the hand wins and otherwise 0."""
    pushes: Floats
    doubling_totals: Flags
    """A row for hard totals, and a row for soft ones."""
    free_totals: Flags
    doubling_sizes: Flags
    charlie_sizes: Flags
    prizes_for_21: Floats
    """By the number of cards."""


class Hands:
    """Each array has an entry for every row of `draws`."""

    def __init__(self, rules: Rules, hard_total: int, has_ace: bool, held: int) -> None:
        self.draws = draws = draws_from(hard_total, has_ace, held)
        self.tables = tables = _tables(rules)
        charlie = tables.charlie_sizes[draws.size]
        self.ending: Ints = np.where(charlie, _CHARLIE, draws.total)
        """The row of `tables.wins` and `tables.pushes` for a hand that ends so."""
        self.open: Flags = (draws.total < TWENTY_ONE) & ~charlie
        """Whether it may take a card."""
        self.can_double: Flags = (
            self.open & draws.by_total(tables.doubling_totals) & tables.doubling_sizes[draws.size]
        )
        self.doubles_free: Flags = draws.by_total(tables.free_totals) & (draws.size == 2)
        self.prize: Floats = np.where(draws.total == TWENTY_ONE, tables.prizes_for_21[draws.size], 1.0)
        """What it is paid for a win if it has not doubled, suits aside."""


hands_from = lru_cache(maxsize=TABLES_IN_MEMORY)(Hands)


@lru_cache(maxsize=TABLES_IN_MEMORY)
def _tables(rules: Rules) -> Tables:
    named = {BLACKJACK: (TWENTY_ONE, True), BUST: (2 * TWENTY_ONE, False)}
    ends = [named.get(end) or (int(end), False) for end in outcomes_at(rules)]
    results = [[rules.showdown(total, *end) for end in ends] for total in _TOTALS]
    results.append([Outcome.LOSS if blackjack else Outcome.WIN for _, blackjack in ends])

    def where(outcome: Outcome) -> Floats:
        return np.array([[result is outcome for result in row] for row in results], dtype=np.float64)

    def by_total(allows: Callable[[int, bool], bool]) -> Flags:
        return np.array([[allows(total, soft) for total in _TOTALS] for soft in (False, True)])

    bonuses = list(map(rules.game.bonus_for_size, _SIZES))
    prizes = {bonus: payout(rules, Outcome.WIN, bonus) for bonus in set(bonuses)}
    return Tables(
        wins=where(Outcome.WIN),
        pushes=where(Outcome.PUSH),
        doubling_totals=by_total(rules.allows_double_on),
        free_totals=by_total(lambda total, soft: rules.doubles_free(2, total, soft)),
        doubling_sizes=np.array(list(map(rules.allows_double_with, _SIZES))),
        charlie_sizes=np.array(list(map(rules.is_charlie, _SIZES))),
        prizes_for_21=np.array([prizes[bonus] for bonus in bonuses]),
    )
