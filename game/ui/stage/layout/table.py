"""Where the fixed parts of the table are, as a pure function of the window and the number of seats.

The numbers are in the units of the room's `Floorplan`, and a larger window zooms them all alike.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from game.engine import SideBet
from game.ui.kit import Box, Point
from game.ui.kit.geometry import LEAST_HEIGHT, LEAST_WIDTH, Viewport
from game.ui.stage.layout.bar import BAR_HEIGHT, Bar, lay_out_bar
from game.ui.stage.layout.side_bets import SidePlace, side_places, side_row
from game.ui.stage.layout.spacing import SEATINGS, SeatSpacing, where_players_sit
from sprites.cards import CARD_ASPECT
from sprites.chips import STACK_HEIGHT, TILT
from sprites.floorplan import RAIL, Floorplan

PLATE_HEIGHT = 34
PILE_LABEL = 16
TAG_HEIGHT = 19
CIRCLE = 0.8
"""The radius of a betting circle, in diameters of its chips."""
TUCKED_IN = 1.05
"""The nearest that winnings rest to their bet, from middle to middle, in the same diameters."""
BESIDE_THE_CIRCLE = 2
"""The gap before a tag."""
OVER_THE_STACK = 3
"""The gap between the tallest one and its cards."""

_WIDEST_PLATE = 122
_USUAL_TAG = 54
_PLATE_SPREAD = 1.075  # Plates lie on the rail, which is longer than the arc of the circles.
_UP_THE_RAIL, _RAIL_GUESSES = 0.56, 3
_MOST_EXTRA_DEPTH = 70
_WALL_SHARE = 0.6  # Of the height that a tall window still has to spare.
_PILE_SIZE = (132, 76 + PILE_LABEL)
_BESIDE_A_PILE = 12
_RACK_SIZE = (124, 30)
_RACK_DROP = 7  # From the far edge of the felt to its middle.
_BANNER_SIZE, _CLOSE_BANNER_HEIGHT = (250, 40), 30
_LETTERING_SIZE = (380, 76)
_CORNER_SIZE = (210, 76)
_TALLEST_NOTE, _CLEARANCE = 120, 4
_SPOT_TOOLS_SIZE = (118, 63)
_UNDER_THE_CARDS = 30
_REACH, _OUTWARD_REACH = 30, 6  # How far a split may spread into the next lane, and towards the rail.
_ROOM_FOR_A_TOTAL = 140  # The half-width of a lane that can have one beside its cards.


@dataclass(frozen=True)
class SeatPlace:
    hands: Box
    spread: Box
    """The wider room that a split may take, if the neighbours can spare it."""
    beside_a_pile: bool
    """Whether it is so far round the table that its bet is level with its neighbour's cards."""
    circle: Point
    chip: float
    """The diameter of its chips."""
    lane: Box
    """The whole width that is the seat's, in a row at the foot of its stack."""
    paid_side: int
    """The side of the circle where winnings rest: 1 for the right."""
    rail: Box
    """Its own stretch of the rail."""
    plate: Box
    """Its player's name plate, which all of their spots share."""
    total_beside: bool
    """Whether there is room for totals at the sides of its cards."""
    side: int
    """-1 for a seat on the left of the screen, 1 for one on the right, and 0 for the middle one."""
    side_bets: tuple[SidePlace, ...]


@dataclass(frozen=True, eq=False)
class TableLayout:
    plan: Floorplan
    close: bool
    """Whether the room has given way to the hands, and the dealer is only a portrait."""
    zoom: float
    middle: float
    top_bar: Box
    bar: Bar
    figure: Box
    """The dealer's head and shoulders."""
    speech: Box
    """For the dealer's bubble."""
    mouth: Point
    rack: Box
    dealer: Box
    banner: Box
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
    def right_corner(self) -> Box:
        return self.mirrored(self.corner)

    @property
    def spot_tools(self) -> Box:
        """The bar is full, so the buttons that choose among spots stand over its left end."""
        width, height = _SPOT_TOOLS_SIZE
        return Box(self.bar.purse.x, self.corner.bottom - height, width, height)

    @property
    def walking_tools(self) -> Box:
        """Those that watch a shoe or leave it stand over the right end."""
        return self.mirrored(self.spot_tools)

    def note_places(self, taken: Sequence[Box]) -> tuple[Box, Box]:
        """Room for two notes, clear of what is `taken`. First is the right, unless only the left is empty."""
        left = self._room_on_the_left(taken)
        right = self.mirrored(self._room_on_the_left([self.mirrored(box) for box in taken]))
        return (left, right) if left == self.corner and right != self.right_corner else (right, left)

    def mirrored(self, box: Box) -> Box:
        return box._replace(x=2 * self.middle - box.right)

    def _room_on_the_left(self, taken: Sequence[Box]) -> Box:
        """The `corner`, or if something stands in it, the most above that which no name plate needs."""
        tops = [box.y for box in taken if box.overlaps(self.corner)]
        if not tops:
            return self.corner
        bottom = min(tops) - _CLEARANCE
        free = self.corner._replace(y=bottom - _TALLEST_NOTE, h=_TALLEST_NOTE)
        for seat in self.seats:
            for rail in (seat.rail, self.mirrored(seat.rail)):
                if rail.overlaps(free):
                    beside = free._replace(w=rail.x - free.x)
                    below = free._replace(y=rail.bottom, h=max(0, bottom - rail.bottom))
                    free = max(beside, below, key=lambda box: box.w * box.h)
        return free

    @property
    def piles(self) -> tuple[Box, Box]:
        """The deck and the discards, without the ends that only their labels reach."""
        return self.deck.inset(_BESIDE_A_PILE, 0), self.discards.inset(_BESIDE_A_PILE, 0)

    def edge(self, x: float) -> float:
        """How far down the screen the felt reaches at `x`."""
        return self.rack.centre[1] + self.zoom * (
            self.plan.edge((x - self.middle) / self.zoom) - self.plan.far_edge - _RACK_DROP
        )

    def along_the_rail(self, x: float) -> Point:
        """The point of the rail, where a plate could lie, that is about as far across as `x`."""
        along = across = (x - self.middle) / self.zoom
        for _ in range(_RAIL_GUESSES):
            out, down = (RAIL * _UP_THE_RAIL * share for share in self.plan.outward(along))
            along = across - out
        return x, self.edge(self.middle + along * self.zoom) + down * self.zoom

    @staticmethod
    def pile_centre(pile: Box) -> Point:
        return pile.cut_bottom(PILE_LABEL)[1].centre


class _Projection(NamedTuple):
    """From the units of the plan to those of the screen."""

    origin: Point
    zoom: float

    def point(self, x: float, y: float) -> Point:
        return self.origin[0] + x * self.zoom, self.origin[1] + y * self.zoom

    def box(self, box: Box) -> Box:
        return Box(*self.point(box.x, box.y), box.w * self.zoom, box.h * self.zoom)


@lru_cache(maxsize=8)
def lay_out_table(
    viewport: Viewport,
    seat_count: int,
    close: bool = False,
    side_bets: tuple[SideBet, ...] = (),
    shared: tuple[range, ...] = (),
) -> TableLayout:
    """`shared` has the seats of each player with several spots."""
    window, width, seating = viewport.window, viewport.stage.w, SEATINGS[seat_count]
    seating = seating.over_side_bets(close) if side_bets else seating
    zoom = min(window.h / LEAST_HEIGHT, width / LEAST_WIDTH)
    spare = window.h / zoom - LEAST_HEIGHT
    depth = min(spare, _MOST_EXTRA_DEPTH)
    onto = _Projection((window.centre[0], (spare - depth) * zoom * _WALL_SHARE), zoom)
    lanes = sorted({(side * x, half) for x, half in seating.lanes for side in (1, -1)}, reverse=True)
    plan = Floorplan(viewport.pixels, zoom * viewport.scale, onto.origin[1] * viewport.scale)
    sitting = where_players_sit([x for x, _ in lanes], shared)
    stools = tuple(dict.fromkeys(x * _PLATE_SPREAD for x in sitting))
    plan = plan._replace(near_edge=plan.near_edge + depth, seats=stools, cleared=(-1,) if shared else ())
    if close:
        plan = plan._replace(far_edge=54, half_width=446, squareness=3.8 if side_bets else 3.4)

    far, pile_x, dealer_card_width = plan.far_edge, 232 if close else 216, 50 if close else 56
    deck, discards = (Box.around((side * pile_x, far + 58), *_PILE_SIZE) for side in (1, -1))
    dealer = Box(discards.right + 4, far + 26, deck.x - discards.right - 8, dealer_card_width * CARD_ASPECT)
    lettering = Box.around((0, dealer.bottom + 22 + depth / 3), *_LETTERING_SIZE)
    banner = Box.around((-250, far - 35), *_BANNER_SIZE)
    if close:
        banner = Box.around((-191, far - 4), banner.w, _CLOSE_BANNER_HEIGHT)
    in_the_way = deck, discards, dealer
    # Bets are paid on the right, so that two seats' winnings never meet, unless the rail is there.
    seats = tuple(
        replace(
            _seat_place(
                plan, x, half, seating, -1 if x == lanes[0][0] > 0 else 1, in_the_way, side_bets, onto
            ),
            plate=onto.box(_on_the_rail(plan, sits_at, dict(lanes).get(sits_at, half))),
        )
        for (x, half), sits_at in zip(lanes, sitting, strict=True)
    )
    column = window.middle(width)
    bar = lay_out_bar(column.cut_bottom(BAR_HEIGHT * zoom)[0], zoom)
    speech = Box(34, 4, 300, 30) if close else Box(72, 8, width / zoom / 2 - 214, 76)
    return TableLayout(
        plan=plan,
        close=close,
        zoom=zoom,
        middle=onto.origin[0],
        top_bar=column.cut_top((40 if close else 72) * zoom)[0].inset(14 * zoom, 0),
        bar=bar,
        figure=onto.box(Box(-22, 2, 44, 44) if close else Box(-60, 6, 120, far - 12)),
        speech=onto.box(speech),
        mouth=onto.point(22, 26) if close else onto.point(32, 52),
        rack=onto.box(Box.around((0, far + _RACK_DROP), *_RACK_SIZE)),
        dealer=onto.box(dealer),
        banner=onto.box(banner),
        lettering=onto.box(lettering),
        deck=onto.box(deck),
        discards=onto.box(discards),
        seats=seats,
        corner=_free_corner(bar.box, seats),
        card_width=round(seating.card_width * zoom),
        dealer_card_width=round(dealer_card_width * zoom),
        pile_card_width=round(44 * zoom),
    )


def lean(half: float, chip: float) -> float:
    """How far a bet stands from the middle of a narrow lane, towards its winnings, to fit its tag in."""
    lacking = _USUAL_TAG + BESIDE_THE_CIRCLE + CIRCLE * chip - half
    return max(0, min(lacking, half - (TUCKED_IN + 0.5) * chip))


def _on_the_rail(plan: Floorplan, x: float, half: float) -> Box:
    along = x * _PLATE_SPREAD
    across, down = (RAIL * _UP_THE_RAIL * share for share in plan.outward(along))
    return Box.around(
        (along + across, plan.edge(along) + down), min(_WIDEST_PLATE, 2 * half - 4), PLATE_HEIGHT
    )


def _seat_place(
    plan: Floorplan,
    x: float,
    half: float,
    seating: SeatSpacing,
    paid_side: int,
    in_the_way: tuple[Box, ...],
    side_bets: tuple[SideBet, ...],
    onto: _Projection,
) -> SeatPlace:
    plate, chip, side = _on_the_rail(plan, x, half), seating.chip, (x > 0) - (x < 0)
    tag_bottom = min(plate.y - (6 if x else 3), plan.edge(abs(x) + chip * CIRCLE) + 6)
    row = side_row(plan, x, half, tag_bottom, len(side_bets)) if side_bets else None
    tag_bottom = row.y if row else tag_bottom
    lane = Box(x - half, tag_bottom - TAG_HEIGHT, 2 * half, TAG_HEIGHT)
    y = lane.y - chip * TILT / 2 + 1
    top = max(
        (box.bottom for box in in_the_way if box.shares_columns_with(lane.inset(2, 0))),
        default=plan.far_edge + 20,
    )
    hands = Box(x - half, top + 3, 2 * half, y - STACK_HEIGHT * chip - OVER_THE_STACK - top - 3)
    while plan.edge(abs(x) + hands.w / 2) < hands.bottom - _UNDER_THE_CARDS:
        hands = hands.inset(1, 0)  # Keeps the outer seats' cards off the rail.
    beside_a_pile = top < in_the_way[0].bottom and seating.end_reach > 0
    inner, outer = (seating.end_reach, _OUTWARD_REACH) if beside_a_pile else (_REACH, 0 if x else _REACH)
    spread = hands.inset(-(inner + outer) / 2, 0).moved(side * (outer - inner) / 2, 0)
    return SeatPlace(
        hands=onto.box(hands),
        spread=onto.box(spread),
        beside_a_pile=beside_a_pile,
        circle=onto.point(x + paid_side * lean(half, chip), y),
        chip=chip * onto.zoom,
        lane=onto.box(lane),
        paid_side=paid_side,
        rail=onto.box(plate),
        plate=onto.box(plate),
        total_beside=half >= _ROOM_FOR_A_TOTAL,
        side=side,
        side_bets=side_places(onto.box(row), side_bets) if row else (),
    )


def _free_corner(bar: Box, seats: tuple[SeatPlace, ...]) -> Box:
    corner = Box(bar.x + 6, bar.y - _CORNER_SIZE[1] - 6, *_CORNER_SIZE)
    # Split hands have their tags along the whole of a lane.
    rows = [seat.lane._replace(x=seat.hands.x) for seat in seats]
    rows += [circle.box for seat in seats for circle in seat.side_bets]
    in_the_way = [box.x - 4 for box in (*rows, *(seat.rail for seat in seats)) if box.overlaps(corner)]
    return corner._replace(w=min([corner.right, *in_the_way]) - corner.x)
