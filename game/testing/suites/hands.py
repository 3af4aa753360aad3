"""The suite on hand totals."""

from collections.abc import Iterator
from functools import partial

from game.engine import Hand, Stack
from game.testing.suite import Check

_TOTALS = (
    ("Number cards add up", "2 3 9", "14"),
    ("Two court cards are 20", "K Q", "20"),
    ("An ace counts 11 when it fits", "A 6", "soft 17"),
    ("An ace drops to 1 to save the hand", "A 6 10", "17"),
    ("Only one of two aces counts 11", "A A", "soft 12"),
    ("Four aces and a seven are 21", "A A A A 7", "21"),
    ("Two aces and a ten are 12", "A A 10", "12"),
    ("An ace and a ten-value are blackjack", "A J", "blackjack"),
    ("21 in three cards is not blackjack", "7 7 7", "21"),
    ("22 is bust", "10 10 2", "bust 22"),
    ("An ace cannot save every hand", "K Q A A", "bust 22"),
)


def checks() -> Iterator[Check]:
    for name, cards, total in _TOTALS:
        yield Check(f"{name} ({cards})", total, partial(_describe, cards))
    yield Check("After a split, A K is only 21", "21", partial(_describe, "A K", from_split=True))


def _describe(cards: str, from_split: bool = False) -> str:
    hand = Hand(from_split=from_split)
    for card in Stack.parse(cards, decks=1).cards:
        hand.add(card)
    return hand.describe()
