"""The errors that the game raises on purpose. Each carries a sentence fit to show a player."""

import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from typing import TypeVar

Named = TypeVar("Named", bound=StrEnum)

LONGEST_QUOTE = 40
_LEAST_LIKENESS = 0.6
_CONTROLS_AND_SURROGATES = ("Cc", "Cs")


class BadInput(ValueError):
    """A card, rule, name, amount or file that cannot be used."""


class Refused(Exception):
    """A command that the table does not allow now. Nothing has changed."""


class OutOfCards(Exception):
    """A card was wanted and there is none."""


def quoted(value: object) -> str:
    """Quote what somebody typed, short enough and plain enough for a one-line message."""
    try:
        text = repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return "a huge number"
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "..."


def one_line(text: str) -> str:
    """The text with its spacing tidied, and with nothing in it that would upset a terminal."""
    shown = "".join(" " if unicodedata.category(mark) in _CONTROLS_AND_SURROGATES else mark for mark in text)
    return " ".join(shown.split())


def either(words: Iterable[str], conjunction: str = "or") -> str:
    """`hit, stand or double`."""
    *others, last = words
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def member_of(choices: type[Named], value: str) -> Named:
    """The member that is, or is spelt as, `value`. Raises BadInput."""
    try:
        return choices(value)
    except ValueError:
        advice = did_you_mean(str(value), choices)
        raise BadInput(f"There is no {choices.__name__.lower()} called {quoted(value)}. {advice}") from None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """Name the valid spelling nearest to `word`, or list them all when none is near."""
    import difflib  # Only mistakes need it, so it stays out of start-up.

    options = {choice.lower(): choice for choice in choices}
    nearest = difflib.get_close_matches(word[:LONGEST_QUOTE].lower(), options, n=1, cutoff=_LEAST_LIKENESS)
    if nearest:
        return f"Did you mean '{options[nearest[0]]}'?"
    return f"Choose from {', '.join(options.values())}."
