"""The chips that a table offers, and the pile that they make in one circle."""

from typing import NamedTuple

from game.engine import DOLLAR, Rules, SideBet
from game.engine.prompts import LEAST_SIDE_BET
from sprites.chips import DENOMINATIONS, HANDFUL, TALLEST_STACK, change_for

CHIPS_IN_TRAY = 5

Lots = tuple[tuple[int, ...], ...]
"""From the bottom up. Chips that were put down together are taken back together."""


def chips_for_table(rules: Rules, side_bet: SideBet | None = None) -> tuple[int, ...]:
    """Up to five denominations, in dollars, that can make the minimum bet and do not pass the maximum."""
    usable, least = (
        [dollars for dollars in DENOMINATIONS if dollars <= rules.max_bet],
        _least(rules, side_bet),
    )
    smallest = max(index for index, dollars in enumerate(usable) if least % dollars == 0)
    first = max(0, min(smallest, len(usable) - CHIPS_IN_TRAY))
    return tuple(usable[first : first + CHIPS_IN_TRAY])


def first_chip(rules: Rules, side_bet: SideBet | None = None) -> int:
    """What a click on the circle adds until a chip has been used: the nearest to the minimum bet."""
    return max(dollars for dollars in chips_for_table(rules, side_bet) if dollars <= _least(rules, side_bet))


class Pile(NamedTuple):
    smallest: int
    """No chip is broken into any worth fewer dollars than this."""
    handful: int
    """Chips are broken until there are so many."""
    cents: int = 0
    lots: Lots = ()

    @classmethod
    def empty(cls, rules: Rules, side_bet: SideBet | None) -> "Pile":
        """A side bet keeps low, so that it does not hide the main one."""
        return cls(first_chip(rules, side_bet), 1 if side_bet else HANDFUL)

    @property
    def chips(self) -> tuple[int, ...]:
        """From the bottom up."""
        return sum(self.lots, ())

    @property
    def top(self) -> tuple[int, ...]:
        """What `without_top` takes."""
        return self.lots[-1] if self.cents else ()

    def lot_for(self, dollars: int) -> tuple[int, ...]:
        """What a chip from the tray is put down as: smaller ones, until the bet stands as a stack."""
        return change_for(dollars * DOLLAR, self.smallest, self.handful - len(self.chips))

    def with_chip(self, dollars: int) -> "Pile":
        return self._of(self.cents + dollars * DOLLAR, (*self.lots, self.lot_for(dollars)))

    def without_top(self) -> "Pile":
        return self._of(self.cents - sum(self.top) * DOLLAR, self.lots[:-1])

    def worth(self, cents: int, chips: tuple[int, ...] = ()) -> "Pile":
        """It stays as it is if it is worth that already."""
        return self if cents == self.cents else self._of(cents, _one_by_one(chips))

    def _of(self, cents: int, lots: Lots) -> "Pile":
        """Of these chips if they make the amount and can stand in one stack, or else cut afresh."""
        if sum(map(sum, lots)) * DOLLAR != cents or sum(map(len, lots)) > TALLEST_STACK:
            lots = _one_by_one(change_for(cents, self.smallest, self.handful))
        return self._replace(cents=cents, lots=lots)


def _least(rules: Rules, side_bet: SideBet | None) -> int:
    return LEAST_SIDE_BET // DOLLAR if side_bet else rules.min_bet


def _one_by_one(chips: tuple[int, ...]) -> Lots:
    return tuple((chip,) for chip in chips)
