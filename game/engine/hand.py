"""The cards in front of a player or the dealer, and what they add up to.

>>> Hand([Card.parse("AS"), Card.parse("7D")])
<Hand AS 7D (soft 18)>
"""

import copy
from collections.abc import Iterable, Iterator
from enum import StrEnum

from game.engine.arguments import of_kind, whole
from game.engine.card import ACE_POINTS, Card, only_cards

TWENTY_ONE = 21
SOFT_ACE_BONUS = 10


class Outcome(StrEnum):
    """How a hand ended."""

    BLACKJACK = "blackjack"
    WIN = "win"
    EVEN_MONEY = "even money"
    PUSH = "push"
    LOSS = "loss"
    BUST = "bust"
    SURRENDER = "surrender"
    VOID = "void"
    RETURNED = "returned"
    """A split hand's stake came back, at a table where a dealer blackjack takes original bets only."""


class Bonus(StrEnum):
    """A hand that wins by what it is, whatever the dealer draws. Only a dealer blackjack beats it.

    The values are saved and exported, so none can be reworded.
    """

    CHARLIE = "Charlie"
    FIVE_CARDS = "five-card 21"
    SIX_CARDS = "six-card 21"
    SEVEN_CARDS = "seven-card 21"
    MIXED_678 = "6-7-8"
    SUITED_678 = "suited 6-7-8"
    SPADE_678 = "spade 6-7-8"
    MIXED_777 = "7-7-7"
    SUITED_777 = "suited 7-7-7"
    SPADE_777 = "spade 7-7-7"

    @property
    def odds(self) -> tuple[int, int]:
        """What it pays: (3, 2) is 3 to 2."""
        return next(odds for odds, bonuses in _BONUSES_PAYING.items() if self in bonuses)


_BONUSES_PAYING = {
    (1, 1): (Bonus.CHARLIE,),
    (3, 2): (Bonus.FIVE_CARDS, Bonus.MIXED_678, Bonus.MIXED_777),
    (2, 1): (Bonus.SIX_CARDS, Bonus.SUITED_678, Bonus.SUITED_777),
    (3, 1): (Bonus.SEVEN_CARDS, Bonus.SPADE_678, Bonus.SPADE_777),
}


def score(cards: Iterable[Card]) -> tuple[int, bool]:
    """The best total of some cards, and whether it is soft: whether an ace is counting as 11."""
    total = 0
    has_ace = False
    for card in cards:
        total += card.points
        if card.points == ACE_POINTS:
            has_ace = True
    if has_ace and total + SOFT_ACE_BONUS <= TWENTY_ONE:
        return total + SOFT_ACE_BONUS, True
    return total, False


class Hand:
    """Some cards, and the stake that rides on them.

    Pre: they are Cards and the bet is whole cents from 0 up, else BadInput.
    Post: it holds `cards` in order, and `total` and `soft` describe them.
    """

    __slots__ = (
        *("bet", "bonus", "cards", "doubled", "finished", "free_bet"),
        *("from_split", "net", "outcome", "soft", "total"),
    )

    def __init__(self, cards: Iterable[Card] = (), bet: int = 0, from_split: bool = False) -> None:
        self.cards = tuple(cards)
        self.total, self.soft = score(only_cards(self.cards)) if self.cards else (0, False)
        self.bet = bet if type(bet) is int and bet >= 0 else whole(bet, "A bet in cents", least=0)
        self.free_bet = 0
        """Cents that the house has put up as tokens. They are paid on a win, and cost nothing."""
        self.from_split = from_split
        self.doubled = False
        self.finished = False
        self.bonus: Bonus | None = None
        self.outcome: Outcome | None = None
        """Known early for a surrender or even money, and otherwise when the hand is settled."""
        self.net: int | None = None
        """Cents won or lost, once settled."""

    def add(self, card: Card) -> None:
        """Pre: it is a Card, else BadInput. Post: it is last in `cards`, and the total includes it."""
        self.cards += (card if type(card) is Card else of_kind(card, Card, "The card"),)
        self.total, self.soft = score(self.cards)

    @property
    def bust(self) -> bool:
        """Whether the total is over 21."""
        return self.total > TWENTY_ONE

    @property
    def blackjack(self) -> bool:
        """Whether this is 21 in the two cards dealt. After a split it is only 21."""
        return self.total == TWENTY_ONE and len(self.cards) == 2 and not self.from_split

    def describe(self) -> str:
        """The total in words: `16`, `soft 18`, `bust 26` or `blackjack`."""
        if self.blackjack:
            return "blackjack"
        if self.bust:
            return f"bust {self.total}"
        return f"soft {self.total}" if self.soft and self.total < TWENTY_ONE else str(self.total)

    def copy(self) -> "Hand":
        """Post: the copy has the same cards and stake, and changing one leaves the other alone."""
        return copy.copy(self)

    def __len__(self) -> int:
        return len(self.cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __str__(self) -> str:
        return f"{' '.join(map(str, self.cards))} ({self.describe()})" if self.cards else "no cards"

    def __repr__(self) -> str:
        return f"<Hand {self}>"
