"""Where the deck lab's cards lie: as large as they can be with every index on show. No drawing."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.ui.geometry import Box
from game.ui.widgets.cards import COMPACT_BELOW
from sprites.cards import CARD_ASPECT, index_share
from sprites.theme import CardStyle

LABEL_HEIGHT = 19
NARROWEST_CARD = 24
LINE_GAP = 5
GROUP_GAP = 8
HAND_GAP = 10
_INDEX_MARGIN = 0.04
_LINES_OF_A_FULL_DECK = 4
# Steps from card to card are in card widths.
_WIDEST_STEP = 1.06
_STEP_GRAIN = 0.02


class Group(NamedTuple):
    """A label over some cards. A later card lies on an earlier one."""

    label: Box
    cards: tuple[Box, ...]


@lru_cache(maxsize=8)
def lay_out(
    room: Box, players: int, cards_each: int, rows: tuple[int, ...], style: CardStyle
) -> tuple[Group, ...]:
    """A grid of hands, and under it a group across the whole room for each count in `rows`."""

    def fitting(width: int, step: float) -> tuple[Group, ...] | None:
        groups, bottom = _arrange(room, players, cards_each, rows, width, step)
        return groups if bottom <= room.bottom else None

    widest = int(((room.h - LABEL_HEIGHT) / _LINES_OF_A_FULL_DECK - LINE_GAP) / CARD_ASPECT)
    for width in range(widest, NARROWEST_CARD, -2):
        if fitting(width, _least_step(width, style)):
            break
    step = _least_step(width, style)
    while step < _WIDEST_STEP and fitting(width, step + _STEP_GRAIN):
        step += _STEP_GRAIN
    bottom = _arrange(room, players, cards_each, rows, width, step)[1]
    return _arrange(room.moved(0, (room.bottom - bottom) / 2), players, cards_each, rows, width, step)[0]


def _least_step(width: int, style: CardStyle) -> float:
    return index_share(style, width < COMPACT_BELOW) + _INDEX_MARGIN


def _arrange(
    room: Box, players: int, cards_each: int, rows: tuple[int, ...], width: int, step: float
) -> tuple[tuple[Group, ...], float]:
    """The groups from the top of the room down, and where they end, which may be too low."""
    height, stride = width * CARD_ASPECT, width * step
    groups: list[Group] = []
    top = room.y
    for copies, count in ((players, cards_each), *((1, count) for count in rows)):
        if copies == 0:
            continue
        per_line, lines = _shared_evenly(count, int((room.w - width) / stride) + 1)
        across = width + stride * (per_line - 1)
        down = LABEL_HEIGHT + lines * (height + LINE_GAP) - LINE_GAP + GROUP_GAP
        gap = HAND_GAP * (1 if count == 1 else 2)
        columns, bands = _shared_evenly(copies, int((room.w + gap) / (across + gap)))
        cell = (room.w + gap) / columns
        for place in range(copies):
            band, column = divmod(place, columns)
            label = Box(room.x + column * cell, top + band * down, cell - gap, LABEL_HEIGHT)
            left = label.centre[0] - across / 2
            cards = (
                Box(
                    left + at % per_line * stride,
                    label.bottom + at // per_line * (height + LINE_GAP),
                    width,
                    height,
                )
                for at in range(count)
            )
            groups.append(Group(label, tuple(cards)))
        top += bands * down
    return tuple(groups), top - GROUP_GAP


def _shared_evenly(count: int, most: int) -> tuple[int, int]:
    """How many to a line, and how many lines, so that the last is not left nearly empty."""
    lines = math.ceil(count / max(1, most))
    return math.ceil(count / lines), lines
