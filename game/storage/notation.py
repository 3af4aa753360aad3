"""How the smallest things are written in a saved file: cards, rules, named choices and packed records.

Every letter, key and position here is part of the format. Add to them; never change one.

>>> write_cards([Card.parse("2C"), Card.parse("AS"), None])
'Az-'
"""

import json
import string
import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Generic, TypeVar

from game.engine import Card, Ending, Move, Offer, Outcome, Phase, Rules, Suit

T = TypeVar("T")
Json = Any

UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, zlib.error)
"""What reading a damaged record can raise."""

FACE_DOWN = "-"
_CARDS = {
    letter: Card.from_index(index)
    for index, letter in enumerate(string.ascii_uppercase + string.ascii_lowercase)
}
_SUITS = len(Suit)
# Keyed by a plain number, since hashing a Card is most of the cost of writing eight decks.
_LETTERS = {card.rank * _SUITS + card.suit: letter for letter, card in _CARDS.items()}
_FASTEST = 1

dump = json.JSONEncoder(separators=(",", ":")).encode


def pack(value: Json) -> bytes:
    """JSON, deflated. The stream's checksum finds damage that SQLite would not notice."""
    return zlib.compress(dump(value).encode(), _FASTEST)


def unpack(packed: bytes) -> Json:
    return json.loads(zlib.decompress(packed))


def write_cards(cards: Iterable[Card | None]) -> str:
    """One letter a card: A to Z and then a to z, in the order of a sorted deck."""
    return "".join(
        [FACE_DOWN if card is None else _LETTERS[card.rank * _SUITS + card.suit] for card in cards]
    )


def read_cards(letters: str) -> tuple[Card, ...]:
    return tuple([_CARDS[letter] for letter in letters])


def write_card(card: Card | None) -> str:
    return write_cards((card,))


def read_card(letter: str) -> Card:
    return _CARDS[letter]


def read_if_shown(letter: str) -> Card | None:
    return None if letter == FACE_DOWN else _CARDS[letter]


class Letters(Generic[T]):
    """A letter for each of some choices, so that renaming a choice cannot change a file."""

    def __init__(self, **choices: T) -> None:
        self.read = choices.__getitem__
        self.write = {choice: letter for letter, choice in choices.items()}.__getitem__


MOVES = Letters(
    h=Move.HIT, s=Move.STAND, d=Move.DOUBLE, p=Move.SPLIT, r=Move.SURRENDER, y=Move.INSURE, n=Move.DECLINE
)
OFFERS = Letters(p=Offer.PLAY, i=Offer.INSURANCE, e=Offer.EVEN_MONEY)
OUTCOMES = Letters(
    j=Outcome.BLACKJACK,
    w=Outcome.WIN,
    e=Outcome.EVEN_MONEY,
    p=Outcome.PUSH,
    l=Outcome.LOSS,
    b=Outcome.BUST,
    r=Outcome.SURRENDER,
    v=Outcome.VOID,
)
ENDINGS = Letters(b=Ending.BROKE, c=Ending.CASHED_OUT, m=Ending.MATCH_OVER, d=Ending.DECK_FINISHED)
# A game is saved only where it waits for a decision.
PHASES = Letters(b=Phase.BETTING, i=Phase.INSURANCE, p=Phase.PLAYING, d=Phase.DECK_CHOICE)


def write_rules(rules: Rules) -> str:
    """Every option, even one at its default: a later release may have other defaults."""
    return dump(
        {
            "decks": rules.decks,
            "hit_soft_17": rules.hit_soft_17,
            "blackjack_pays": rules.blackjack_pays,
            "double_on": rules.double_on,
            "double_after_split": rules.double_after_split,
            "max_hands": rules.max_hands,
            "resplit_aces": rules.resplit_aces,
            "surrender": rules.surrender,
            "hole_card": rules.hole_card,
            "insurance": rules.insurance,
            "shuffle": rules.shuffle,
            "penetration": rules.penetration,
            "min_bet": rules.min_bet,
            "max_bet": rules.max_bet,
        }
    )


@lru_cache(maxsize=32)
def read_rules(text: str) -> Rules:
    """The keys are those of a table file, which are as fixed as this format is."""
    return Rules(**json.loads(text))
