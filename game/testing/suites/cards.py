"""The suite on cards and their values."""

from collections.abc import Iterator
from functools import partial

from game.engine import Card
from game.testing.suite import REFUSED, Check, attempt


def checks() -> Iterator[Check]:
    yield Check("Number cards are worth their number", "2 3 4 5 6 7 8 9 10", partial(_points, "23456789T"))
    yield Check("Jack, queen and king are worth ten", "10 10 10", partial(_points, "JQK"))
    yield Check("An ace is worth 1 until a hand raises it", 1, partial(_points, "A"))
    yield Check("A card is written rank first", "10S", lambda: Card.parse("ts"))
    yield Check("A suit symbol is understood", "KH", lambda: Card.parse("k♥"))
    yield Check("A card has a name", "queen of diamonds", lambda: Card.parse("QD").name)
    yield Check("The same rank and suit are equal", True, lambda: Card.parse("7C") == Card.parse("7c"))
    yield Check("Another suit is another card", False, lambda: Card.parse("7C") == Card.parse("7D"))
    yield Check("Rank decides which is higher", "AC", lambda: max(Card.parse("KS"), Card.parse("AC")))
    yield Check("Suit breaks a tie", "9C 9D 9H 9S", lambda: sorted(Card.parse(f"9{suit}") for suit in "SCHD"))
    yield Check("Indices run from 2C to AS", "2C AS", lambda: (Card.from_index(0), Card.from_index(51)))
    yield Check("Every card comes back from its index and text", 52, _round_trips)
    yield Check("There is no eleven of spades", REFUSED, lambda: attempt(lambda: Card.parse("11S")))
    yield Check("There is no card at index 52", REFUSED, lambda: attempt(lambda: Card.from_index(52)))


def _points(ranks: str) -> list[int]:
    return [Card.parse(f"{rank}S").points for rank in ranks]


def _round_trips() -> int:
    return sum(Card.parse(str(Card.from_index(index))).index == index for index in range(52))
