"""Reads the game's own data files. The annotations of a NamedTuple say what a file may hold."""

import re
from enum import StrEnum
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, get_args, get_origin

from game.engine.errors import BadInput, did_you_mean, quoted
from sprites.theme import Colour

T = TypeVar("T")

Changes: TypeAlias = tuple[tuple[str, object], ...]
"""Rules and their values, as a table file gives them."""

_HEX_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_KINDS = {str: "text", int: "a whole number", bool: "true or false"}


def data_files(folder: Path) -> list[Path]:
    # Copying to some drives leaves a hidden "._" twin beside each file.
    return sorted(file for file in folder.iterdir() if file.suffix == ".toml" and file.name[0] != ".")


def read_record(kind: type[T], table: dict[str, Any], prefix: str = "", **given: object) -> T:
    """A NamedTuple from a TOML table. `given` are the fields that do not come from it. Raises BadInput.

    A field is text, a truth, a number (`Annotated` with any range), a choice, a colour, a record or a list.
    """
    fields = {key: each for key, each in kind.__annotations__.items() if key not in given}
    for key in table:
        if key not in fields:
            raise BadInput(f"There is no key called {quoted(prefix + key)}. {did_you_mean(key, fields)}")
    for key in fields:
        if key not in table and key not in vars(kind)["_field_defaults"]:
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
    if origin is UnionType:  # It is `| None`, which a file says by leaving the key out.
        return _value(parts[0], value, name)
    if origin is tuple:
        require(isinstance(value, list), "a list in square brackets")
        return tuple(_value(parts[0], each, name) for each in value)
    if origin is Literal:
        require(value in parts, f"one of {', '.join(parts)}")
    elif origin is Annotated:
        number, (least, most) = parts
        fits = type(value) in (int, number) and least <= value <= most
        require(fits, f"a {'whole ' if number is int else ''}number from {least} to {most}")
    elif kind in _KINDS:
        require(type(value) is kind and str(value).strip(), _KINDS[kind])
    elif issubclass(kind, StrEnum):
        require(value in list(kind), f"one of {', '.join(kind)}")
        return kind(value)
    else:
        require(isinstance(value, dict), f"a section, headed [{name}]")
        return read_record(kind, value, f"{name}.")
    return value
