"""The game's text styles, and how text is fitted into a space. Sizes here are pixels."""

from functools import lru_cache
from typing import NamedTuple

from sprites.fonts import Face, text_width

SMALLEST_TEXT = 13
LARGER_TEXT = 1.2
LEADING = 1.24
_ELLIPSIS = "…"


class Style(NamedTuple):
    face: Face
    size: float


HERO = Style(Face.SERIF_BOLD, 58)
TITLE = Style(Face.SERIF_BOLD, 27)
HEADING = Style(Face.SERIF_BOLD, 19)
FIGURE = Style(Face.SANS_BOLD, 25)
TAB = Style(Face.SERIF_BOLD, 18)
SPEECH = Style(Face.SERIF, 16)
CALL = Style(Face.SANS_BOLD, 20)
ACTION = Style(Face.SANS_BOLD, 18)
LEAD = Style(Face.SANS, 17)
STRONG = Style(Face.SANS_BOLD, 15)
LABEL = Style(Face.SANS_SEMIBOLD, 15)
CAPTION = Style(Face.SANS_SEMIBOLD, 14)
BODY = Style(Face.SANS, 15)
SMALL = Style(Face.SANS, SMALLEST_TEXT)
SMALL_STRONG = Style(Face.SANS_SEMIBOLD, SMALLEST_TEXT)
SMALL_BOLD = EYEBROW = Style(Face.SANS_BOLD, SMALLEST_TEXT)


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: int
    cut_short: bool


def fit_line(text: str, face: Face, size: int, least: int, width: int) -> Fitted:
    """Shrink one line until it fits. At the least size, cut it short."""
    while size > least and text_width(text, face, size) > width:
        size -= 1
    if text_width(text, face, size) <= width:
        return Fitted((text,), size, False)
    return Fitted((_cut_short(text, face, size, width),), size, True)


@lru_cache(maxsize=256)
def fit_paragraph(text: str, face: Face, size: int, least: int, width: int, height: int) -> Fitted:
    """Wrap text, shrinking it until it fits. At the least size, cut it short."""
    while True:
        lines = wrap(text, face, size, width)
        room = max(1, int(height / (size * LEADING)))
        if len(lines) <= room:
            return Fitted(lines, size, False)
        if size <= least:
            return Fitted((*lines[: room - 1], _cut_short(lines[room - 1], face, size, width)), size, True)
        size -= 1


@lru_cache(maxsize=256)
def wrap(text: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line, broke_at_a_space = "", False
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if line and text_width(longer, face, size) > width:
                lines.append(line)
                longer, broke_at_a_space = word, True
            while len(longer) > 1 and text_width(longer, face, size) > width:  # A path or a fingerprint.
                fits = max(1, _characters_that_fit(longer, "", face, size, width))
                lines.append(longer[:fits])
                longer, broke_at_a_space = longer[fits:], False
            line = longer
        if broke_at_a_space and " " not in line and lines[-1].count(" ") > 2:  # Leave no word on its own.
            kept, _, last = lines[-1].rpartition(" ")
            if text_width(f"{last} {line}", face, size) <= width:
                lines[-1], line = kept, f"{last} {line}"
        lines.append(line)
    return tuple(lines)


def _cut_short(text: str, face: Face, size: int, width: int) -> str:
    return text[: _characters_that_fit(text, _ELLIPSIS, face, size, width)].rstrip() + _ELLIPSIS


def _characters_that_fit(text: str, ending: str, face: Face, size: int, width: int) -> int:
    count = 0
    while count < len(text) and text_width(text[: count + 1] + ending, face, size) <= width:
        count += 1
    return count
