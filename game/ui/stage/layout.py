"""Where the fixed parts of the table are, as a pure function of the stage and the number of seats."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from game.ui.kit import Box, Point
from game.ui.kit.geometry import LEAST_HEIGHT, LEAST_WIDTH
from sprites.cards import CARD_ASPECT

TOP_BAR = 38
BOTTOM_BAR = 88
MOVES_WIDTH = 536
RAIL = 25
PLATE_HEIGHT = 38
WIDEST_PLATE = 176
PORTRAIT = 56
CORNER_SIZE = (200, 76)

_FELT_MARGIN = 36
_PLATE_SPREAD = 1.1  # Plates lie on the rail, which is longer than the arc of the hands.
_PILE_SPAN = (2.3, 1.85)  # In card widths.
PILE_LABELS = 32
_MOST_STRETCH = 1.12  # In a tall window the felt gets deeper, but the cards must still fit across it.
_NARROWEST_LANE = 120
_UNDER_THE_CARDS = 30
_OUTLINE_POINTS = 120


@dataclass(frozen=True)
class Proportions:
    """The shape of a table for some number of seats. More seats need a squarer table."""

    squareness: float
    """The exponent of the felt's superellipse; 2 is an ellipse."""
    seated_share: float
    """How much of the felt's width the seats share."""
    card_width: int
    pile_card_width: int
    circle_radius: int
    pile_place: float
    """How far out the deck and the discards lie, as a share of the felt's half-width."""


_PROPORTIONS = {
    1: Proportions(2.2, 0.60, 84, 60, 26, 0.72),
    2: Proportions(2.2, 0.68, 84, 60, 26, 0.72),
    3: Proportions(2.2, 0.86, 84, 60, 25, 0.72),
    4: Proportions(2.5, 0.84, 80, 56, 24, 0.74),
    5: Proportions(2.8, 0.86, 74, 52, 23, 0.76),
    6: Proportions(3.8, 0.94, 66, 48, 21, 0.465),
    7: Proportions(4.2, 0.93, 66, 48, 21, 0.531),
}


@dataclass(frozen=True)
class SeatPlace:
    hands: Box
    circle: Point
    radius: float
    bet_label: Box
    outward: int
    """1 on the right of the table, and -1 on the left."""
    plate: Box


class Bar(NamedTuple):
    """The three parts of the bottom bar."""

    left: Box
    middle: Box
    right: Box


@dataclass(frozen=True, eq=False)
class TableLayout:
    top_bar: Box
    bottom_bar: Box
    outline: tuple[Point, ...]
    portrait: Point
    racks: tuple[Box, Box]
    dealer: Box
    lettering: Box
    deck: Box
    discards: Box
    seats: tuple[SeatPlace, ...]
    """In playing order, which is from the right of the screen."""
    corner: Box
    """Free space off the felt at the bottom left. Its mirror image on the right is free too."""
    card_width: int
    dealer_card_width: int
    pile_card_width: int

    @property
    def bar(self) -> Bar:
        inner = self.bottom_bar.inset(14, 6)
        middle = inner.middle(MOVES_WIDTH + (inner.w - 932) / 4, 60).moved(0, 1)
        side = middle.x - inner.x - 14
        return Bar(inner.cut_left(side)[0], middle, inner.cut_right(side)[0])

    @property
    def right_corner(self) -> Box:
        return self.corner._replace(x=2 * self.portrait[0] - self.corner.right)

    @staticmethod
    def pile_centre(pile: Box) -> Point:
        return pile.cut_bottom(PILE_LABELS + 4)[1].centre


@lru_cache(maxsize=8)
def lay_out_table(stage: Box, seat_count: int) -> TableLayout:
    shape = _PROPORTIONS[seat_count]
    growth = min(stage.h / LEAST_HEIGHT, _MOST_STRETCH * stage.w / LEAST_WIDTH)
    top_bar, rest = stage.cut_top(TOP_BAR)
    bottom_bar, room = rest.cut_bottom(BOTTOM_BAR)
    felt = Box(room.x + _FELT_MARGIN, room.y, room.w - 2 * _FELT_MARGIN, room.h - _FELT_MARGIN)
    middle = felt.centre[0]

    pile_offset = shape.pile_place * felt.w / 2
    pile_card_width = round(shape.pile_card_width * growth)
    pile_size = pile_card_width * _PILE_SPAN[0], pile_card_width * _PILE_SPAN[1] + PILE_LABELS
    deck, discards = (
        Box(middle + side * pile_offset - pile_size[0] / 2, room.y + 2, *pile_size) for side in (1, -1)
    )
    dealer_card_width = round(min(shape.card_width, 74) * growth)
    reach = min(pile_offset - pile_size[0] / 2 - 4, 260)
    dealer = Box(middle - reach, room.y + 39, 2 * reach, dealer_card_width * CARD_ASPECT)
    rack_width = min(112, reach - 46)
    racks = (
        Box(middle - 44 - rack_width, room.y + 2, rack_width, 32),
        Box(middle + 44, room.y + 2, rack_width, 32),
    )
    lettering_width = min(400 * growth, felt.w * 0.44)

    lanes = felt.middle(felt.w * shape.seated_share).columns(seat_count)[::-1]
    seats = tuple(
        _seat_place(lane, felt, shape.squareness, shape.circle_radius * growth, (deck, discards, dealer))
        for lane in lanes
    )
    seats = tuple(_clear_of_plates(seat, seats) for seat in seats)
    return TableLayout(
        top_bar=top_bar,
        bottom_bar=bottom_bar,
        outline=_outline(felt, shape.squareness),
        portrait=(middle, top_bar.bottom - 1),
        racks=racks,
        dealer=dealer,
        lettering=Box(middle - lettering_width / 2, dealer.bottom - 2, lettering_width, lettering_width / 5),
        deck=deck,
        discards=discards,
        seats=seats,
        corner=_free_corner(room, seats),
        card_width=round(shape.card_width * growth),
        dealer_card_width=dealer_card_width,
        pile_card_width=pile_card_width,
    )


def _edge(felt: Box, squareness: float, x: float) -> float:
    """How far down the felt reaches at `x`."""
    across = min(1.0, abs(x - felt.centre[0]) / (felt.w / 2))
    return felt.y + felt.h * math.pow(1 - math.pow(across, squareness), 1 / squareness)


def _outline(felt: Box, squareness: float) -> tuple[Point, ...]:
    points = []
    for step in range(_OUTLINE_POINTS + 1):
        angle = math.pi * step / _OUTLINE_POINTS
        across, down = -math.cos(angle), math.sin(angle)
        reach = math.pow(math.pow(abs(across), squareness) + math.pow(abs(down), squareness), -1 / squareness)
        points.append((felt.centre[0] + across * reach * felt.w / 2, felt.y + down * reach * felt.h))
    return tuple(points)


def _seat_place(
    lane: Box, felt: Box, squareness: float, radius: float, obstacles: tuple[Box, ...]
) -> SeatPlace:
    x = lane.centre[0]
    offset = x - felt.centre[0]
    outward = -1 if offset < -1 else 1
    plate_x = felt.centre[0] + offset * _PLATE_SPREAD
    plate_centre = plate_x, _edge(felt, squareness, plate_x) + RAIL / 2
    plate = Box.around(plate_centre, min(WIDEST_PLATE, lane.w * _PLATE_SPREAD - 6), PLATE_HEIGHT)

    circle_y = min(plate.y - 4, _edge(felt, squareness, x + outward * radius) - 8) - radius
    label_width = min(110, lane.w - 2 * radius - 14)
    label = Box.around((x + outward * (radius + 3 + label_width / 2), circle_y), label_width, 34)

    top = max((box.bottom for box in obstacles if box.shares_columns_with(lane.inset(1))), default=felt.y) + 4
    bottom = circle_y - radius - 4
    gutter = 2 + max(0, lane.w - _NARROWEST_LANE) / 14
    hands = Box(lane.x, top, lane.w, bottom - top).inset(gutter, 0)
    while min(_edge(felt, squareness, side) for side in (hands.x, hands.right)) < bottom - _UNDER_THE_CARDS:
        hands = hands.inset(1, 0)  # Keeps the outer seats' cards off the rail.
    return SeatPlace(hands, (x, circle_y), radius, label, outward, plate)


def _clear_of_plates(seat: SeatPlace, seats: tuple[SeatPlace, ...]) -> SeatPlace:
    """The rail climbs at the sides, so the next plate along can be level with this seat's bet."""
    label = seat.bet_label
    for plate in (other.plate for other in seats if other.plate.overlaps(seat.bet_label)):
        label = (
            label.cut_left(plate.x - label.x)[0]
            if seat.outward > 0
            else label.cut_right(label.right - plate.right)[0]
        )
    return replace(seat, bet_label=label)


def _free_corner(room: Box, seats: tuple[SeatPlace, ...]) -> Box:
    margin = 6 + (room.w - LEAST_WIDTH) / 35
    corner = Box(room.x + margin, room.bottom - CORNER_SIZE[1] - margin * 0.7, *CORNER_SIZE)
    in_the_way = [box.x - 4 for seat in seats for box in (seat.plate, seat.bet_label) if box.overlaps(corner)]
    return corner._replace(w=min([corner.right, *in_the_way]) - corner.x)
