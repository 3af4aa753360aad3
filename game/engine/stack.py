"""A stacked deck: chosen cards on top, for scenarios, lessons and practice.

>>> Stack.parse("A, 10h K♠", decks=1).cards
(<Card AS>, <Card 10H>, <Card KS>)
"""

import re
from collections import Counter
from dataclasses import dataclass

from game.engine.arguments import of_kind, whole
from game.engine.card import Card, Rank, Suit, only_cards, read_rank_and_suit
from game.engine.deck import Deck
from game.engine.errors import BadInput
from game.engine.rules import Rules

# A suit that stands alone, as in `10 h`, belongs to the rank before it.
_WORD = re.compile(r"[^\s,]++(?:\s++[CDHS♣♦♥♠♧♢♡♤][\ufe0e\ufe0f]?(?![^\s,]))?", re.IGNORECASE)
_SUITS_BY_PREFERENCE = sorted(Suit, reverse=True)


@dataclass(frozen=True, slots=True)
class Stack:
    """The top of the deck in dealing order.

    The rest of the deck lies beneath, unless `discards` is given: then there are no other cards at all.
    """

    cards: tuple[Card, ...]
    discards: tuple[Card, ...] | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(only_cards(self.cards)))
        if self.discards is not None:
            object.__setattr__(self, "discards", tuple(only_cards(self.discards)))

    @classmethod
    def parse(cls, cards: str, decks: int, discards: str | None = None) -> "Stack":
        """Read cards whose suits are optional. Raises BadInput as `read_cards` does."""
        on_top, in_tray = read_cards(whole(decks, "The number of decks", least=1), cards, discards or "")
        return cls(on_top, None if discards is None else in_tray)

    def check(self, rules: Rules) -> None:
        """Raise BadInput unless the table's decks hold all these cards."""
        rules.game.check_cards(self.cards + (self.discards or ()))
        self.beneath(rules.decks)

    def beneath(self, decks: int) -> tuple[Card, ...]:
        """The cards that lie under the stacked ones. Raises BadInput if the decks lack a stacked card."""
        rest = Counter(Deck(decks))
        rest.subtract(self.cards + (self.discards or ()))
        for card, spare in rest.items():
            if spare < 0:
                raise _too_many(str(card), decks, decks)
        return tuple(rest.elements()) if self.discards is None else ()


def card_words(text: str) -> list[str]:
    """Each card of a list, as it was written."""
    return _WORD.findall(of_kind(text, str, "A list of cards"))


def read_cards(decks: int, *texts: str) -> list[tuple[Card, ...]]:
    """Read lists of cards that all come from the same decks. A card with no suit takes a free one.

    Raises BadInput for a word that is no card, or for more copies than the decks hold.
    """
    written = [[read_rank_and_suit(word) for word in card_words(text)] for text in texts]
    taken = Counter((rank, suit) for cards in written for rank, suit in cards if suit is not None)
    for (rank, suit), copies in taken.items():
        if copies > decks:
            raise _too_many(str(Card(rank, suit)), decks, decks)

    def free_suit(rank: Rank, place: int) -> Suit:
        # Starting from a different suit at each place makes a stacked deal look like a real one.
        first = place % len(Suit)
        for suit in _SUITS_BY_PREFERENCE[first:] + _SUITS_BY_PREFERENCE[:first]:
            if taken[rank, suit] < decks:
                taken[rank, suit] += 1
                return suit
        raise _too_many(rank.symbol, decks * len(Suit), decks)

    return [
        tuple(
            Card(rank, free_suit(rank, at) if suit is None else suit) for at, (rank, suit) in enumerate(cards)
        )
        for cards in written
    ]


def _too_many(card: str, held: int, decks: int) -> BadInput:
    source = "one deck holds" if decks == 1 else f"{decks} decks hold"
    return BadInput(f"There are too many of the card {card}: {source} only {held}.")
