"""Reads places from their files. The annotations of `Place` and its parts say what a file may hold."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

from game.engine.errors import BadInput, did_you_mean, quoted
from game.engine.rules import Rules
from game.files.text import blaming, parse_toml, read_text
from game.places.place import Changes, Place
from sprites.designs import LETTERING
from sprites.theme import Colour, contrast

LEAST_CONTRAST = 4.5
_POSTER_SHAPE = 'viewBox="0 0 200 240"'
_HEX_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_KINDS = {str: "text", int: "a whole number", bool: "true or false"}


def read_places(folder: Path) -> tuple[Place, ...]:
    """Every place in the folder, by its `order`. Raises BadInput, naming the file and the key."""
    # Copying to some drives leaves a hidden "._" twin beside each file.
    files = sorted(file for file in folder.iterdir() if file.suffix == ".toml" and file.name[0] != ".")
    places = sorted(map(_read_place, files), key=lambda place: place.order)
    hosts: dict[Rules, Place] = {}
    for place in (each for each in places if each.is_open):
        with blaming(place.file):
            first = hosts.setdefault(place.rules, place)
            if first is not place:
                raise BadInput(f"{first.name} has the same rules. Change one under [changes].")
    return tuple(places)


def _read_place(file: Path) -> Place:
    with blaming(file):
        place: Place = _record(Place, parse_toml(read_text(file)), "", file=file)
        with blaming(f"its poster, {place.poster.art.name}"):
            if _POSTER_SHAPE not in read_text(place.poster.art):
                raise BadInput(f"It must be an SVG file with {_POSTER_SHAPE}.")
        if contrast(place.room.felt, LETTERING) < LEAST_CONTRAST:
            raise BadInput("room.felt is too pale for the lettering on it to be read.")
        if contrast(place.band, place.accent) < LEAST_CONTRAST:
            raise BadInput("accent is too like band for the poster's caption to be read.")
        if not (place.dealer.greetings and place.dealer.farewells):
            raise BadInput("The dealer needs at least one greeting and one farewell.")
        return place


def _record(kind: Any, table: dict[str, Any], prefix: str, **given: object) -> Any:
    """A NamedTuple from a TOML table. `given` are the fields that do not come from the table."""
    fields = {key: each for key, each in kind.__annotations__.items() if key not in given}
    for key in table:
        if key not in fields:
            raise BadInput(f"There is no key called {quoted(prefix + key)}. {did_you_mean(key, fields)}")
    for key in fields:
        if key not in table and key not in kind._field_defaults:
            raise BadInput(f"{prefix}{key} is missing.")
    return kind(**given, **{key: _value(fields[key], value, prefix + key) for key, value in table.items()})


def _value(kind: Any, value: Any, name: str) -> object:
    def require(fits: object, expected: str) -> None:
        if not fits:
            raise BadInput(f"{name} must be {expected}, not {quoted(value)}.")

    origin, parts = get_origin(kind), get_args(kind)
    if kind == Colour:
        require(isinstance(value, str) and _HEX_COLOUR.fullmatch(value), 'a colour such as "#147050"')
        return tuple(bytes.fromhex(value[1:]))
    if kind == Changes:
        plain = isinstance(value, dict) and not any(isinstance(each, list | dict) for each in value.values())
        require(plain, f"a section of rules, headed [{name}]")
        return tuple(value.items())
    if origin is tuple:
        require(isinstance(value, list), "a list in square brackets")
        return tuple(_value(parts[0], each, name) for each in value)
    if origin is Literal:
        require(value in parts, f"one of {', '.join(parts)}")
    elif origin is Annotated:
        least, most = parts[1]
        require(type(value) in (int, float) and least <= value <= most, f"a number from {least} to {most}")
    elif kind in _KINDS:
        require(type(value) is kind and str(value).strip(), _KINDS[kind])
    else:
        require(isinstance(value, dict), f"a section, headed [{name}]")
        return _record(kind, value, f"{name}.")
    return value
