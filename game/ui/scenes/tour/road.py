"""The route, gold as far as it is open, and the player's token at the end of it."""

import math

from pygame import Vector2

from game.tour.stops import STOPS
from game.ui.kit import Box, Canvas, Point
from game.ui.kit.motion import between, clamp
from game.ui.kit.widgets.faces import Likeness, draw_face
from game.ui.scenes.tour.layout import LEGS, TourLayout
from sprites import tour_pieces
from sprites.expressions import Mood
from sprites.markup import through
from sprites.theme import IVORY

DOTTED = "".join(map(through, LEGS))
"""The whole route, for the map to be painted with."""
TOKEN = 36
_HEADROOM = 4


def draw_road(canvas: Canvas, layout: TourLayout, position: float) -> None:
    """`position` counts in stops, from 1."""
    whole, share = divmod(position - 1, 1)
    for leg in LEGS[: int(whole)]:
        canvas.reuse(_draw_stretch, layout, leg, growing=False)
    if share:
        _draw_stretch(canvas, layout, _first_part(LEGS[int(whole)], share), growing=True)


def draw_token(canvas: Canvas, layout: TourLayout, position: float, lift: float, likeness: Likeness) -> None:
    """A pin whose point is `lift` from its place on the route. Near the header it leans, to keep clear."""
    whole, share = divmod(position - 1, 1)
    if share:
        foot = layout.on_stage(_first_part(LEGS[int(whole)], share)[-1])
    else:
        foot = layout.place_of(STOPS[int(whole)])
    reach, size = (lift + tour_pieces.PIN_LENGTH) * layout.zoom, TOKEN * layout.zoom
    room = foot[1] - layout.land.y - size / 2 - _HEADROOM
    lean = round(math.degrees(math.acos(clamp(room / reach))))
    head = Vector2(0, -reach).rotate(lean) + foot
    canvas.sprite(tour_pieces.pin(canvas.scale * layout.zoom, lean), (head.x, head.y))
    draw_face(canvas, (head.x, head.y), size, likeness, Mood.HAPPY, IVORY)


def _first_part(leg: tuple[Point, ...], share: float) -> tuple[Point, ...]:
    steps, beyond = divmod(share * (len(leg) - 1), 1)
    last = int(steps)
    return *leg[: last + 1], between(leg[last], leg[last + 1], beyond)


def _draw_stretch(canvas: Canvas, layout: TourLayout, stretch: tuple[Point, ...], growing: bool) -> None:
    points = [layout.on_stage(point) for point in stretch]
    bounds = Box.holding(Box(x, y, 0, 0) for x, y in points).inset(-tour_pieces.ROAD_WIDTH * layout.zoom)
    left, top, wide, high = canvas.area(bounds)
    pixels = tuple((x * canvas.scale - left, y * canvas.scale - top) for x, y in points)
    draw = tour_pieces.draw_road if growing else tour_pieces.road
    middle = (left + wide / 2) / canvas.scale, (top + high / 2) / canvas.scale
    canvas.sprite(draw(pixels, (wide, high), canvas.scale * layout.zoom), middle)
