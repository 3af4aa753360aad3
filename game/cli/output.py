"""Prints lines in punctuation that any terminal can show and any screen reader can say."""

from collections.abc import Iterable

_TO_ASCII = str.maketrans({"−": "-", "–": "-", "—": "-", "×": "x", "’": "'", "·": ","})


def say(lines: Iterable[str]) -> None:
    for line in lines:
        print(line.translate(_TO_ASCII))
