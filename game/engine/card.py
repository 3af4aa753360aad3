"""One playing card, and its notation.

>>> card = Card.parse("10s")
>>> str(card), card.points, card.index
('10S', 10, 35)
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum

from game.engine.arguments import is_whole, of_kind
from game.engine.errors import BadInput, quoted

CARDS_IN_A_DECK = 52
ACE_POINTS = 1
TEN_POINTS = 10


class Rank(IntEnum):
    """Ranks in ascending order. The ace is the highest card, although it can count as 1."""

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def symbol(self) -> str:
        return str(self.value) if self <= Rank.TEN else self.name[0]


class Suit(IntEnum):
    """Suits in ascending order, as in bridge."""

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def letter(self) -> str:
        return self.name[0]


_LOWEST_RANK, _SUIT_COUNT = int(Rank.TWO), len(Suit)  # Asking an enum each time is slow.


@dataclass(frozen=True, order=True, slots=True, repr=False)
class Card:
    """An unchangeable card. Cards are equal, hash and sort by rank and then suit.

    Pre: `rank` is a Rank or 2 to 14 and `suit` is a Suit or 0 to 3, else BadInput.
    """

    rank: Rank
    suit: Suit
    points: int = field(init=False, compare=False)
    """1 for an ace, which a Hand may raise to 11; 10 for a court card."""

    def __post_init__(self) -> None:
        if not is_whole(self.rank, Rank.TWO, Rank.ACE):
            raise BadInput(f"{quoted(self.rank)} is not a rank. Ranks run from 2 to 14 (the ace).")
        if not is_whole(self.suit, Suit.CLUBS, Suit.SPADES):
            raise BadInput(f"{quoted(self.suit)} is not a suit. Suits run from 0 (clubs) to 3 (spades).")
        object.__setattr__(self, "rank", Rank(self.rank))
        object.__setattr__(self, "suit", Suit(self.suit))
        points = ACE_POINTS if self.rank is Rank.ACE else min(int(self.rank), TEN_POINTS)
        object.__setattr__(self, "points", points)

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read `10S`, `th` or `K♠`.

        Pre: the text has a rank and a suit, else BadInput. Post: `Card.parse(str(card)) == card`.
        """
        rank, suit = read_rank_and_suit(text)
        if suit is None:
            raise BadInput(f"{quoted(text)} has no suit. Add C, D, H or S, as in {rank.symbol}S.")
        return cls(rank, suit)

    @classmethod
    def from_index(cls, index: int) -> "Card":
        """The card at a place in a sorted deck.

        Pre: 0 <= index <= 51, else BadInput. Post: the card's `index` is `index`.
        """
        if not is_whole(index, 0, CARDS_IN_A_DECK - 1):
            raise BadInput(f"{quoted(index)} is not a card index. Indices run from 0 to 51.")
        steps_above_two, suit = divmod(int(index), _SUIT_COUNT)
        return cls(Rank(Rank.TWO + steps_above_two), Suit(suit))

    @property
    def index(self) -> int:
        """The card's place in a sorted deck: 0 for 2C up to 51 for AS."""
        return (self.rank - _LOWEST_RANK) * _SUIT_COUNT + self.suit

    @property
    def name(self) -> str:
        """The card in words, such as `queen of hearts`."""
        return f"{self.rank.name} of {self.suit.name}".lower()

    def __str__(self) -> str:
        return self.rank.symbol + self.suit.letter

    def __repr__(self) -> str:
        return f"<Card {self}>"


_RANKS = {rank.symbol: rank for rank in Rank} | {"T": Rank.TEN}
_SUITS = {mark: suit for marks in ("CDHS", "♣♦♥♠", "♧♢♡♤") for mark, suit in zip(marks, Suit, strict=True)}
_EMOJI_SELECTORS = "\ufe0e\ufe0f"  # Phones and chat programs add these after a suit symbol.


def only_cards(cards: Iterable[Card]) -> list[Card]:
    """Raises BadInput for anything among them that is not a Card, such as a card's notation."""
    return [card if type(card) is Card else of_kind(card, Card, "Each card") for card in cards]


def read_rank_and_suit(text: str) -> tuple[Rank, Suit | None]:
    """Read a rank with an optional suit, in any letter case. Raises BadInput."""
    word = "".join(of_kind(text, str, "A card's notation").split()).upper().rstrip(_EMOJI_SELECTORS)
    suit = _SUITS.get(word[-1:])
    rank = _RANKS.get(word if suit is None else word[:-1])
    if rank is None:
        raise BadInput(f"{quoted(text)} is not a card. {_spelling_advice(word)}")
    return rank, suit


def _spelling_advice(word: str) -> str:
    notation = "Write a rank (2 to 10, J, Q, K, A) and a suit (C, D, H, S)."
    rank = next((symbol for symbol in _RANKS if symbol in word), "A" if "1" in word else None)
    if rank is None:
        return notation
    suit = next((_SUITS[mark].letter for mark in (word[-1], word[0]) if mark in _SUITS), "")
    return f"Did you mean '{rank}{suit}'? {notation}"
