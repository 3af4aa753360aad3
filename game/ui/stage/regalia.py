"""Places and draws the leader's crown and the "Bets first" button, as they pass from seat to seat."""

import math
from functools import lru_cache
from itertools import product

from game.engine import TableView
from game.ui.kit import Box, Canvas, Point
from game.ui.kit.motion import between, ease, opacity
from game.ui.kit.typography import SMALL_BOLD
from game.ui.stage.entrances import fading_in
from game.ui.stage.hands import Moment
from game.ui.stage.layout import SeatPlace, TableLayout
from game.ui.stage.name_plates import FACE, face_centre
from game.ui.stage.race import Order, Race
from sprites.regalia import BUTTON_SIZE, betting_button, crown
from sprites.theme import INK

_CROWN = 0.92  # In heights of a plate.
_CROWN_OUT = 0.8  # From the middle of the face, in the same heights.
_TILT, _TILT_BY_SIDE_BETS = -32, -58
_CROWN_ARC, _CROWN_DROP = 46, 22
_BUTTON_ARC = 12
_REACH, _STEP = 14, 4  # How far from its plate the button may lie, and between the places that are tried.
_NEARER_ITS_OWN = 10
_OVER_THE_MOVES = 18
_OVER_THE_BET = 62


def draw_regalia(canvas: Canvas, moment: Moment, race: Race) -> None:
    layout, former, order = moment.layout, race.former, race.order
    start, end = (button_box(layout, moment.view, each.button) for each in (former, order))
    canvas.reuse(_draw_button, layout.zoom, start, end, race.progress)
    canvas.reuse(_draw_crown, layout, former, order, race.progress)


def crown_place(place: SeatPlace) -> Point:
    """It is worn at an angle, to keep clear of the bet."""
    (x, y), tilt = face_centre(place.plate), math.radians(_tilt(place))
    out = place.plate.h * _CROWN_OUT
    return x + out * math.sin(tilt), y - out * math.cos(tilt)


def _draw_crown(canvas: Canvas, layout: TableLayout, former: Order, order: Order, progress: float) -> None:
    """With nobody to take it from it comes down from above, and with nobody to go to it lifts away."""
    old, new = former.leader if progress < 1 else order.leader, order.leader
    wearer = old if new is None else new
    if wearer is None:
        return
    place, glide = layout.seats[wearer], ease(progress)
    x, y = at = crown_place(place)
    shown = 1 - glide if new is None else glide if old is None else 1
    if old is None or new is None:
        at = x, y - _CROWN_DROP * (1 - shown)
    elif old != new:
        at = between(crown_place(layout.seats[old]), at, glide, _CROWN_ARC)
    canvas.sprite(crown(canvas.px(place.plate.h * _CROWN), _tilt(place)), at, opacity(shown))


def button_box(layout: TableLayout, view: TableView, seat: int | None) -> Box | None:
    """By the seat's plate. Where the rail is full it lies over the bet, for as long as no cards do."""
    if seat is None:
        return None
    place = layout.seats[seat]
    if (by_the_plate := _by_the_plate(layout, seat)) or any(hand.cards for hand in view.seats[seat].hands):
        return by_the_plate
    return Box.around((place.circle[0], place.hands.bottom - _OVER_THE_BET * layout.zoom), *_size(layout))


def _draw_button(canvas: Canvas, zoom: float, start: Box | None, end: Box | None, progress: float) -> None:
    if end is None:
        return
    moving = start is not None and start != end and progress < 1
    x, y = between(start.centre, end.centre, ease(progress), _BUTTON_ARC) if start and moving else end.centre
    inert, canvas.inert = canvas.inert, canvas.inert or moving  # On its way it passes over other things.
    with fading_in(canvas, progress if start is None else 1):
        canvas.sprite(betting_button(canvas.scale * zoom), (x, y))
        lines = Box.around((x, y - 2.5 * zoom), end.w, 25 * zoom).rows(2)
        for word, line in zip(("Bets", "first"), lines, strict=True):
            canvas.text(word, line, SMALL_BOLD, INK, "centre")
    canvas.inert = inert


def _tilt(place: SeatPlace) -> int:
    return _TILT_BY_SIDE_BETS if place.side_bets else _TILT


def _size(layout: TableLayout) -> Point:
    return BUTTON_SIZE[0] * layout.zoom, BUTTON_SIZE[1] * layout.zoom


@lru_cache(maxsize=16)
def _by_the_plate(layout: TableLayout, seat: int) -> Box | None:
    """The nearest place that no round can need, and that is plainly this seat's and no neighbour's."""
    plate, (width, height) = layout.seats[seat].plate, _size(layout)
    others = [place.plate for index, place in enumerate(layout.seats) if index != seat]
    taken = [box for place in layout.seats for box in _kept_for(place)]
    taken += layout.bar.box, layout.bar.moves.moved(0, -_OVER_THE_MOVES * layout.zoom)
    room = plate.inset(-width - _REACH, -height - _REACH)
    taken = [box for box in taken if box.overlaps(room)]
    downs, acrosses = (range(0, round(spare), _STEP) for spare in (room.h - height, room.w - width))
    places = (Box(room.x + across, room.y + down, width, height) for down, across in product(downs, acrosses))
    clear = [
        box
        for box in places
        if box.x > layout.top_bar.x
        and box.right < layout.top_bar.right
        and not any(map(box.overlaps, taken))
        and all(_gap(box, other) > _gap(box, plate) + _NEARER_ITS_OWN for other in others)
    ]
    felt = plate.centre[0], plate.y - height
    return min(clear, key=lambda box: math.dist(box.centre, felt) + 4 * _gap(box, plate), default=None)


def _kept_for(place: SeatPlace) -> list[Box]:
    """All the room that a seat's cards, bets, plate and crown may take."""
    height = place.plate.h
    boxes = [Box.holding((place.hands, place.lane)), place.spread, place.plate.inset(-3)]
    boxes.append(Box.around(face_centre(place.plate), height * FACE + 4, height * FACE + 4))
    boxes.append(Box.around(crown_place(place), height * _CROWN, height * _CROWN))
    if place.beside_a_pile:  # A split hand may come down the felt here.
        boxes.append(place.spread._replace(h=place.plate.bottom - place.spread.y))
    return boxes + [circle.box for circle in place.side_bets]


def _gap(one: Box, other: Box) -> float:
    across = max(0, one.x - other.right, other.x - one.right)
    return math.hypot(across, max(0, one.y - other.bottom, other.y - one.bottom))
