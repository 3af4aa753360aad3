"""The suite on building the deck."""

from collections import Counter
from collections.abc import Iterator

from game.engine import Deck
from game.testing.suite import REFUSED, Check, attempt


def checks() -> Iterator[Check]:
    yield Check("A deck has 52 cards", 52, lambda: len(Deck()))
    yield Check("All of them are different", 52, lambda: len(set(Deck())))
    yield Check("Each suit has 13", "13 13 13 13", lambda: [*Counter(card.suit for card in Deck()).values()])
    yield Check("Sixteen cards are worth ten", 16, lambda: sum(card.points == 10 for card in Deck()))
    yield Check("A new deck is in order", "2C 2D 2H 2S 3C", lambda: Deck().cards[:5])
    yield Check("Six decks have 312 cards", 312, lambda: len(Deck(6)))
    yield Check("Eight decks have eight of each card", 8, lambda: [*set(Counter(Deck(8)).values())])
    yield Check("Nine decks are too many", REFUSED, lambda: attempt(lambda: Deck(9)))
    yield Check("Populating brings every card back", 52, _size_after_populating)
    yield Check("Dealing from a copy leaves the original", "52 51", _sizes_of_original_and_copy)


def _size_after_populating() -> int:
    deck = Deck()
    deck.deal()
    deck.populate()
    return len(deck)


def _sizes_of_original_and_copy() -> tuple[int, int]:
    deck = Deck()
    copy = deck.copy()
    copy.deal()
    return len(deck), len(copy)
