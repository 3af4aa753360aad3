"""The side bets: the cards that each looks at, and what each line of its pay table wins.

>>> first, second, up = map(Card.parse, ("7H", "7D", "7S"))
>>> line = SideBet.PERFECT_PAIRS.line_for(first, second, up)
>>> line.value, line.odds
('coloured pair', 12)
"""

from enum import StrEnum
from typing import NamedTuple

from game.engine.card import Card, Rank, Suit

_RED = (Suit.DIAMONDS, Suit.HEARTS)
_ACE_LOW_STRAIGHT = [Rank.TWO, Rank.THREE, Rank.ACE]


class Line(StrEnum):
    """A winning hand on a pay table. The values are saved and exported, so none can be reworded."""

    PERFECT_PAIR = "perfect pair"
    COLOURED_PAIR = "coloured pair"
    MIXED_PAIR = "mixed pair"
    SUITED_THREE_OF_A_KIND = "suited three of a kind"
    STRAIGHT_FLUSH = "straight flush"
    THREE_OF_A_KIND = "three of a kind"
    STRAIGHT = "straight"
    FLUSH = "flush"

    @property
    def odds(self) -> int:
        """What it pays, to one."""
        return next(table[self] for table in _PAY_TABLES.values() if self in table)


class SideBet(StrEnum):
    """Each value is also the name of the rule that offers the bet, and of the field of a `Bet`."""

    PERFECT_PAIRS = "perfect_pairs"
    TWENTY_ONE_PLUS_THREE = "twenty_one_plus_three"

    @property
    def label(self) -> str:
        return "Perfect Pairs" if self is SideBet.PERFECT_PAIRS else "21+3"

    @property
    def lines(self) -> tuple[Line, ...]:
        """Its pay table, the best line first."""
        return tuple(_PAY_TABLES[self])

    def line_for(self, first: Card, second: Card, up: Card) -> Line | None:
        """The best line that a seat's two cards make, beside this up card. None loses."""
        return _pair(first, second) if self is SideBet.PERFECT_PAIRS else _poker_hand(first, second, up)


_PAY_TABLES = {
    SideBet.PERFECT_PAIRS: {Line.PERFECT_PAIR: 25, Line.COLOURED_PAIR: 12, Line.MIXED_PAIR: 6},
    SideBet.TWENTY_ONE_PLUS_THREE: {
        Line.SUITED_THREE_OF_A_KIND: 100,
        Line.STRAIGHT_FLUSH: 40,
        Line.THREE_OF_A_KIND: 30,
        Line.STRAIGHT: 10,
        Line.FLUSH: 5,
    },
}


class SideStake(NamedTuple):
    """Cents on a side bet. `net` is None until it is settled, and `line` is None unless it won."""

    kind: SideBet
    cents: int
    line: Line | None = None
    net: int | None = None

    @property
    def refund(self) -> int:
        """What undoing the bet adds to the bankroll. Undoing a win takes the winnings back."""
        return self.cents if self.net is None else -self.net

    def settled(self, line: Line | None) -> "SideStake":
        return self._replace(line=line, net=self.cents * line.odds if line else -self.cents)

    def undone(self) -> "SideStake":
        return self._replace(line=None, net=0)


def _pair(first: Card, second: Card) -> Line | None:
    if first.rank != second.rank:
        return None
    if first.suit == second.suit:
        return Line.PERFECT_PAIR
    return Line.COLOURED_PAIR if (first.suit in _RED) == (second.suit in _RED) else Line.MIXED_PAIR


def _poker_hand(*cards: Card) -> Line | None:
    ranks = low, middle, high = sorted(card.rank for card in cards)
    flush = len({card.suit for card in cards}) == 1
    if low == high:
        return Line.SUITED_THREE_OF_A_KIND if flush else Line.THREE_OF_A_KIND
    if low + 1 == middle == high - 1 or ranks == _ACE_LOW_STRAIGHT:
        return Line.STRAIGHT_FLUSH if flush else Line.STRAIGHT
    return Line.FLUSH if flush else None
