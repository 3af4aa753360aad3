"""Fits one seat's hands into its space, as large as they can be with every index on show."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.ui.kit import Box, Point
from game.ui.kit.widgets.cards import COMPACT_BELOW, SIDEWAYS
from sprites.cards import CARD_ASPECT, index_share
from sprites.theme import CardStyle

LABEL_HEIGHT, TIGHT_LABEL_HEIGHT = 21, 16
TILTS = (1.5, 0)
"""Enough to look dealt by hand. Each further angle would be another 52 sprites."""

_LAST_RESORT_CARD = 8
_WRAP_BELOW = 27
_TILT_ALLOWANCE = 0.045
_RISE = 0.035


class HandShape(NamedTuple):
    """All that matters about a hand when placing it."""

    cards: int
    doubled: bool = False
    label_width: float = 0


class CardPlace(NamedTuple):
    centre: Point
    width: int
    angle: float = 0

    @property
    def box(self) -> Box:
        sides = self.width, self.width * CARD_ASPECT
        return Box.around(self.centre, *(sides[::-1] if self.angle == SIDEWAYS else sides))

    def moved(self, across: float, down: float) -> "CardPlace":
        return CardPlace((self.centre[0] + across, self.centre[1] + down), self.width, self.angle)


class HandPlace(NamedTuple):
    cards: tuple[CardPlace, ...]
    bounds: Box
    label: Box


class Fan(NamedTuple):
    """Cards laid out from the origin, and the space that they take."""

    cards: tuple[CardPlace, ...]
    w: float
    h: float


@lru_cache(maxsize=256)
def pack(
    zone: Box, shapes: tuple[HandShape, ...], widest_card: int, style: CardStyle
) -> tuple[HandPlace, ...]:
    """Hands run from left to right, like their cards. They go into rows only if one row is cramped."""
    if not shapes:
        return ()
    widths = [
        width
        for width in range(widest_card, _LAST_RESORT_CARD - 1, -1)
        if width % 2 == 0 or width == widest_card
    ]
    attempts = [(width, 1) for width in widths if width >= COMPACT_BELOW] + [
        (width, len(shapes)) for width in widths
    ]
    for width, most_rows in attempts:
        fans = [fan(shape, width, style, zone.w if width < _WRAP_BELOW else math.inf) for shape in shapes]
        rows = _rows(fans, shapes, zone.w, _gap(width))
        places = _placed(rows, zone, width)
        fits = all(each.w <= zone.w for each in fans) and min(place.bounds.y for place in places) >= zone.y
        if fits and len(rows) <= most_rows:
            break
    return places


def fan(shape: HandShape, width: int, style: CardStyle, room: float = math.inf) -> Fan:
    """Each card overlaps the one before. A hand too long for `room` goes on in a second line."""
    compact = width < COMPACT_BELOW
    height = width * CARD_ASPECT
    step = width * (index_share(style, compact) + (0 if compact else _TILT_ALLOWANCE))
    rise = 0 if compact else width * _RISE
    last_width = height if shape.doubled else width
    per_line = shape.cards if math.isinf(room) else max(1, int((room - last_width) / step) + 1)
    if per_line < shape.cards:
        per_line = math.ceil(shape.cards / math.ceil(shape.cards / per_line))
    climb = rise * max(shape.cards - 1, 0)

    cards = []
    for index in range(shape.cards):
        line, column = divmod(index, per_line)
        sideways = shape.doubled and index == shape.cards - 1
        x = step * column + (height if sideways else width) / 2
        y = climb - rise * index + line * (height + 1) + height / 2
        if sideways:  # It lies low, over the upside-down index of the card beneath.
            y += (height - width) / 2 + rise
        cards.append(
            CardPlace((x, y), width, SIDEWAYS if sideways else 0 if compact else TILTS[index % len(TILTS)])
        )
    boxes = [card.box for card in cards] or [Box(0, 0, width, height)]
    return Fan(tuple(cards), max(box.right for box in boxes), max(box.bottom for box in boxes))


def _gap(width: int) -> float:
    return 2 if width < _WRAP_BELOW else width * 0.14


def _rows(
    fans: list[Fan], shapes: tuple[HandShape, ...], room: float, gap: float
) -> list[list[tuple[Fan, float]]]:
    """Each fan with the width that it needs, in as few rows as will hold them in order."""
    rows: list[list[tuple[Fan, float]]] = []
    used = math.inf
    for each, shape in zip(fans, shapes, strict=True):
        need = min(room, max(each.w, shape.label_width))
        if used + gap + need > room:
            rows.append([])
            used = -gap
        rows[-1].append((each, need))
        used += gap + need
    return rows


def _placed(rows: list[list[tuple[Fan, float]]], zone: Box, width: int) -> tuple[HandPlace, ...]:
    gap = _gap(width)
    label_height = LABEL_HEIGHT if width >= COMPACT_BELOW else TIGHT_LABEL_HEIGHT
    under_cards = gap / 2 + label_height
    heights = [max(each.h for each, _ in row) for row in rows]
    bottom = zone.bottom - sum(height + under_cards + gap for height in heights) + gap
    places = []
    for row, height in zip(rows, heights, strict=True):
        bottom += height
        left = zone.centre[0] - (sum(need + gap for _, need in row) - gap) / 2
        for each, need in row:
            middle = left + need / 2
            bounds = Box(middle - each.w / 2, bottom - each.h, each.w, each.h)
            label = Box.around(
                (middle, bottom + gap / 2 + label_height / 2), zone.w if len(row) == 1 else need, label_height
            )
            places.append(
                HandPlace(tuple(card.moved(bounds.x, bounds.y) for card in each.cards), bounds, label)
            )
            left += need + gap
        bottom += under_cards + gap
    return tuple(places)
