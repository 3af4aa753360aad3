"""Where the deck lab's cards lie: as large as they can be with every index on show. No drawing."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.ui.kit import Box
from game.ui.kit.widgets.cards import COMPACT_BELOW
from sprites.cards import CARD_ASPECT, index_share
from sprites.theme import CardStyle

LABEL_HEIGHT = 19
NARROWEST_CARD = 24
LINE_GAP = 5
BAND_GAP = 8
WIDEST_BAND_GAP = 30
HAND_GAP = 10
_LINES_OF_A_FULL_DECK = 4
# A step from one card to the next is in card widths.
_INDEX_MARGIN = 0.04
_STEPS = [percent / 100 for percent in range(76, 24, -2)]  # Cards that overlap read as one hand.


class Group(NamedTuple):
    """A label over some cards. A later card lies on an earlier one."""

    label: Box
    cards: tuple[Box, ...]


class _Block(NamedTuple):
    """Groups of equal size, in a grid of bands."""

    groups: int
    cards_each: int
    room_width: float
    card_width: int
    step: float

    @property
    def stride(self) -> float:
        return self.card_width * self.step

    @property
    def per_line(self) -> int:
        return _evenly(self.cards_each, int((self.room_width - self.card_width) / self.stride) + 1)

    @property
    def group_width(self) -> float:
        return self.card_width + self.stride * (self.per_line - 1)

    @property
    def gap(self) -> float:
        return HAND_GAP if self.cards_each == 1 else 2 * HAND_GAP

    @property
    def columns(self) -> int:
        return _evenly(self.groups, int((self.room_width + self.gap) / (self.group_width + self.gap)))

    @property
    def bands(self) -> int:
        return math.ceil(self.groups / self.columns)

    @property
    def line_height(self) -> float:
        return self.card_width * CARD_ASPECT + LINE_GAP

    @property
    def band_height(self) -> float:
        return LABEL_HEIGHT + math.ceil(self.cards_each / self.per_line) * self.line_height - LINE_GAP

    def group_in(self, cell: Box) -> Group:
        label = cell.cut_top(LABEL_HEIGHT)[0]
        left = cell.middle(self.group_width).x
        first = Box(left, label.bottom, self.card_width, self.card_width * CARD_ASPECT)
        places = (divmod(place, self.per_line) for place in range(self.cards_each))
        return Group(
            label, tuple(first.moved(at * self.stride, line * self.line_height) for line, at in places)
        )


@lru_cache(maxsize=8)
def lay_out(
    room: Box, players: int, cards_each: int, rows: tuple[int, ...], style: CardStyle
) -> tuple[Group, ...]:
    """A grid of hands, and under it a group across the whole room for each count in `rows`."""
    sizes = [(players, cards_each)] * (players > 0) + [(1, count) for count in rows]
    blocks = _largest_that_fit(room, sizes, style)
    bands = sum(block.bands for block in blocks)
    gap = min(WIDEST_BAND_GAP, BAND_GAP + (room.h - _height(blocks)) / (bands + 1))
    top = room.middle(h=_height(blocks, gap)).y
    groups: list[Group] = []
    for block in blocks:
        cells = []
        for _ in range(block.bands):
            cells += Box(room.x, top, room.w, block.band_height).columns(block.columns, block.gap)
            top += block.band_height + gap
        groups += map(block.group_in, cells[: block.groups])
    return tuple(groups)


def _largest_that_fit(room: Box, sizes: list[tuple[int, int]], style: CardStyle) -> list[_Block]:
    """First the widest cards, tightly fanned. Then each block in turn spreads into the room that is left."""
    widest = int(((room.h - LABEL_HEIGHT) / _LINES_OF_A_FULL_DECK - LINE_GAP) / CARD_ASPECT)
    for width in range(max(widest, NARROWEST_CARD), NARROWEST_CARD - 1, -2):
        tightest = index_share(style, width < COMPACT_BELOW) + _INDEX_MARGIN
        blocks = [_Block(*size, room.w, width, tightest) for size in sizes]
        if _height(blocks) <= room.h:
            break
    for place, tight in enumerate(blocks):
        others = blocks[:place] + blocks[place + 1 :]
        looser = (tight._replace(step=step) for step in _STEPS if step > tight.step)
        blocks[place] = next((block for block in looser if _height([block, *others]) <= room.h), tight)
    return blocks


def _height(blocks: list[_Block], gap: float = BAND_GAP) -> float:
    return sum(block.bands * (block.band_height + gap) for block in blocks) - gap


def _evenly(count: int, most: int) -> int:
    """How many to put on a line, so that the last line is not left nearly empty."""
    return math.ceil(count / math.ceil(count / max(1, most)))
