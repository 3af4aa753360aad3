"""What layouts are made of: kinds of fact, and forms that lay facts out as a record that can grow.

>>> from game.engine import Tally
>>> Form(Tally, wins=NUMBER, losses=NUMBER).write(Tally(5, 4))
[5, 4]
>>> Form(Tally, wins=NUMBER, losses=NUMBER).write(Tally(5, 4, pushes=1))
[5, 4, {'pushes': 1}]
"""

import builtins
import inspect
import json
import string
import types
import zlib
from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar, get_args

from game.engine import Card, Suit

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
_YEAR_3000 = 32_503_680_000  # As far as Windows counts.

dump = json.JSONEncoder(separators=(",", ":")).encode


def pack(value: Json) -> bytes:
    """JSON, deflated. The stream's checksum finds damage that SQLite would not notice."""
    return zlib.compress(dump(value).encode(), _FASTEST)


def unpack(data: bytes) -> Json:
    return json.loads(zlib.decompress(data))


def read_time(seconds: float) -> float:
    """A time has no checksum, but one that no calendar could show is surely damaged."""
    if not 0 <= seconds < _YEAR_3000:
        raise ValueError("The time is damaged.")
    return seconds


def write_cards(cards: Iterable[Card | None]) -> str:
    """One letter a card: A to Z and then a to z, in the order of a sorted deck."""
    return "".join(
        [FACE_DOWN if card is None else _LETTERS[card.rank * _SUITS + card.suit] for card in cards]
    )


def read_cards(letters: str) -> tuple[Card, ...]:
    return tuple([_CARDS[letter] for letter in letters])


class Kind(NamedTuple, Generic[T]):
    """How one fact is written and read."""

    write: Callable[[T], Json]
    read: Callable[[Json], T]


def optional(kind: "Kind[T] | Form[T]") -> Kind[T | None]:
    return Kind(
        lambda value: None if value is None else kind.write(value),
        lambda written: None if written is None else kind.read(written),
    )


def many(kind: "Kind[Any] | Form[Any]", holder: Callable[[Iterable[Any]], Any] = tuple) -> Kind[Any]:
    return Kind(lambda values: list(map(kind.write, values)), lambda written: holder(map(kind.read, written)))


def as_text(kind: "Kind[T] | Form[T]") -> Kind[T]:
    return Kind(lambda value: dump(kind.write(value)), lambda text: kind.read(json.loads(text)))


def packed(kind: "Kind[T] | Form[T]") -> Kind[T]:
    return Kind(lambda value: pack(kind.write(value)), lambda data: kind.read(unpack(data)))


def letters(**choices: object) -> Kind[Any]:
    """A letter for each of some choices, so that renaming a choice cannot change a file."""
    return Kind({choice: letter for letter, choice in choices.items()}.__getitem__, choices.__getitem__)


def by_value(choices: type[StrEnum]) -> Kind[Any]:
    return Kind(str, choices)


AS_IT_IS: Kind[Any] = Kind(lambda value: value, lambda written: written)
NUMBER: Kind[int] = Kind(int, int)
NUMBERS: Kind[tuple[int, ...]] = Kind(list, tuple)
CARDS = Kind(write_cards, read_cards)
CARD: Kind[Card] = Kind(lambda card: write_cards([card]), _CARDS.__getitem__)
CARD_IF_SHOWN: Kind[Any] = Kind(CARD.write, {**_CARDS, FACE_DOWN: None}.__getitem__)


def _kind_of(annotation: Any) -> Kind[Any]:
    """How a later fact is written, from its type."""
    match get_args(annotation):
        case (item, types.NoneType):
            return optional(_kind_of(item))
        case (item, builtins.Ellipsis):
            return many(_kind_of(item))
        case () if issubclass(annotation, StrEnum):
            return by_value(annotation)
        case () if issubclass(annotation, tuple):  # A NamedTuple.
            fields = {name: _kind_of(hint) for name, hint in annotation.__annotations__.items()}
            form = Form(annotation, **fields)
            return Kind(form.write, form.read)
        case () if annotation in (Card, bool, int, float, str):
            return CARD if annotation is Card else AS_IT_IS
    raise TypeError(f"A fact of the type {annotation} cannot be saved. Give it a case in _kind_of.")


class Facts:
    """Some of a record's facts, written as a list. The names only say where Python keeps each of them."""

    def __init__(self, **facts: "Fact") -> None:
        self.facts = facts

    @property
    def names(self) -> set[str]:
        return {name for key, fact in self.facts.items() for name in getattr(fact, "names", [key])}

    def write(self, record: Any) -> Json:
        return [
            fact.write(record if isinstance(fact, Facts) else getattr(record, name))
            for name, fact in self.facts.items()
        ]

    def read(self, written: Json) -> dict[str, Any]:
        found = {}
        for (name, fact), item in zip(self.facts.items(), written, strict=True):
            if isinstance(fact, Facts):
                found.update(fact.read(item))
            else:
                found[name] = fact.read(item)
        return found


class Form(Generic[T]):
    """A record's layout: these facts by position, and then an object of any later ones by name.

    A later fact is a parameter of `make` that has a default and no place here. It is written only where it
    differs from that default, so adding one changes no layout, and no record that was written before.
    """

    def __init__(self, make: Callable[..., T], /, **facts: "Fact") -> None:
        self.make = make
        self._placed = Facts(**facts)
        self.places = len(facts)

    def write(self, record: T) -> Json:
        written, later = self._placed.write(record), {}
        for name, (kind, default) in self._later.items():
            if (value := getattr(record, name)) != default:
                later[name] = kind.write(value)
        return [*written, later] if later else written

    def read(self, written: Json, **given: object) -> T:
        """`given` is what the record leaves out because it is written elsewhere."""
        if len(written) > self.places:
            *written, later = written
            given |= {name: self._later[name][0].read(item) for name, item in later.items()}
        return self.make(**self._placed.read(written), **given)

    @cached_property
    def _later(self) -> dict[str, tuple[Kind[Any], object]]:
        known = {*self._placed.names, *getattr(self.make, "keywords", ())}  # A `partial` fixes some facts.
        return {
            name: (_kind_of(parameter.annotation), parameter.default)
            for name, parameter in inspect.signature(self.make).parameters.items()
            if name not in known and parameter.default is not parameter.empty
        }


Fact = Kind[Any] | Form[Any] | Facts


def keyed(form: Form[T], *keys: str) -> Kind[T]:
    """A form written as an object, with a key for each position, and any later facts under `later`."""
    return Kind(
        lambda record: dict(zip((*keys, "later"), form.write(record), strict=False)),
        lambda written: form.read([written[key] for key in (*keys, *written.keys() & {"later"})]),
    )
