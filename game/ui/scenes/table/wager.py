"""A bet as it is being put together, chip by chip, before the engine hears of it."""

from typing import NamedTuple

from game.engine import DOLLAR, BadInput, BetWanted, Rules
from game.engine.money import read_dollars
from sprites.chips import DENOMINATIONS, HANDFUL, TALLEST_STACK, change_for

CHIPS_IN_TRAY = 5


def chips_for_table(rules: Rules) -> tuple[int, ...]:
    """Up to five denominations, in dollars, that can make the minimum bet and do not pass the maximum."""
    usable = [dollars for dollars in DENOMINATIONS if dollars <= rules.max_bet]
    smallest = max(index for index, dollars in enumerate(usable) if rules.min_bet % dollars == 0)
    first = max(0, min(smallest, len(usable) - CHIPS_IN_TRAY))
    return tuple(usable[first : first + CHIPS_IN_TRAY])


def first_chip(rules: Rules) -> int:
    """What a click on the circle adds until a chip has been used: the nearest to the minimum bet."""
    return max(dollars for dollars in chips_for_table(rules) if dollars <= rules.min_bet)


class _Pile(NamedTuple):
    cents: int
    lots: tuple[tuple[int, ...], ...]
    """From the bottom up. Chips that were put down together are taken back together."""


class Wager:
    """It starts as the last bet, if all of that can be made again, and otherwise as an empty circle.

    Each change returns the reason that it was refused, or None.
    """

    def __init__(self, wanted: BetWanted, last_chips: tuple[int, ...] = ()) -> None:
        self.wanted = wanted
        self._piles = [self._pile(wanted.last_bet if wanted.repeatable else 0, _one_by_one(last_chips))]

    @property
    def cents(self) -> int:
        """What lies in the circle."""
        return self._piles[-1].cents

    @property
    def chips(self) -> tuple[int, ...]:
        """From the bottom up."""
        return sum(self._piles[-1].lots, ())

    @property
    def top(self) -> tuple[int, ...]:
        """What `take_chip` would take."""
        return self._piles[-1].lots[-1] if self.cents else ()

    @property
    def to_deal(self) -> int:
        return self.cents or self.wanted.least

    @property
    def can_undo(self) -> bool:
        return len(self._piles) > 1 or self.cents > 0

    def to_deal_after(self, typed: str) -> int | None:
        """What would be dealt once this text was set, or None if it would be refused."""
        trial = Wager(self.wanted)
        return None if trial.set_typed(typed) else trial.cents if typed else self.to_deal

    def lot_for(self, dollars: int) -> tuple[int, ...]:
        """What a chip from the tray is put down as: smaller ones, until the bet stands as a stack."""
        return change_for(dollars * DOLLAR, first_chip(self.wanted.rules), HANDFUL - len(self.chips))

    def add_chip(self, dollars: int) -> str | None:
        cents = self.cents + dollars * DOLLAR
        # Small chips may pile up towards the minimum.
        refusal = self.wanted.why_not(cents) if cents >= self.wanted.least else None
        if refusal is None:
            self._piles.append(self._pile(cents, (*self._piles[-1].lots, self.lot_for(dollars))))
        return refusal

    def take_chip(self) -> None:
        """The top one, or all those that it was put down as."""
        if self.chips:
            self._piles.append(self._pile(self.cents - sum(self.top) * DOLLAR, self._piles[-1].lots[:-1]))

    def set(self, cents: int) -> str | None:
        # To the engine a bet of nothing means sitting out, which has a button of its own.
        refusal = self.wanted.why_not(cents or -DOLLAR)
        if refusal is None and cents != self.cents:
            self._piles.append(self._pile(cents))
        return refusal

    def set_typed(self, text: str) -> str | None:
        try:
            return self.set(read_dollars(text)) if text else None
        except BadInput as error:
            return str(error)

    def repeat(self) -> str | None:
        return self.set(self.wanted.last_bet)

    def double(self) -> str | None:
        return self.set(2 * self.to_deal)

    def halve(self) -> str | None:
        return self.set(self.to_deal // (2 * DOLLAR) * DOLLAR)

    def undo(self) -> None:
        """Once every change is undone, it goes on to take the last bet back a chip at a time."""
        if len(self._piles) == 1:
            self.take_chip()
            del self._piles[:-1]
        else:
            self._piles.pop()

    def clear(self) -> None:
        if self.cents:
            self._piles.append(self._pile(0))

    def _pile(self, cents: int, lots: tuple[tuple[int, ...], ...] = ()) -> _Pile:
        """Of these chips if they make the amount and can stand in one stack, or else cut afresh."""
        suit = sum(map(sum, lots)) * DOLLAR == cents and sum(map(len, lots)) <= TALLEST_STACK
        return _Pile(cents, lots if suit else _one_by_one(change_for(cents, first_chip(self.wanted.rules))))


def _one_by_one(chips: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    return tuple((chip,) for chip in chips)
