"""Where the map, its stops, the route between them and the panel are."""

from functools import lru_cache
from itertools import pairwise, zip_longest
from typing import NamedTuple

from pygame import Vector2

from game.tour.stops import STOPS, Stop
from game.ui.kit.geometry import LEAST_HEIGHT, LEAST_WIDTH, Box, Point
from game.ui.kit.widgets.header import HEADER_HEIGHT, MARGIN
from sprites.tour_map import AREA

PANEL_WIDTH, PANEL_HEIGHT, PANEL_MARGIN = 320, 520, 14
_SIGHT = Box(0, HEADER_HEIGHT, LEAST_WIDTH - PANEL_WIDTH - PANEL_MARGIN, LEAST_HEIGHT - HEADER_HEIGHT)
"""The part of the map that the smallest window shows beside the panel."""
_FOOT_HEIGHT = 32
_STEPS = 48
_BENDS = (
    ((60, -24), (-40, -60)),
    ((-90, 4), (20, -80)),
    ((-84, 10), (-86, -24)),
    ((70, -10), (-110, -6)),
    ((90, 10), (-90, 0)),
    ((-50, -70), (-100, 14)),
    ((80, -10), (0, -80)),
    ((85, 10), (90, -20)),
    ((-90, 0), (70, -60)),
)
"""How each leg leaves one stop and reaches the next, which keeps it clear of their names."""
_STRAIGHT = (0, 0), (0, 0)


class TourLayout(NamedTuple):
    zoom: float
    origin: Point
    """Of the map's own units."""
    land: Box
    """The part of the stage that the panel and the header leave to the map."""
    panel: Box
    foot: Box
    """A row along the bottom of the map."""

    def on_stage(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.zoom, self.origin[1] + point[1] * self.zoom

    def place_of(self, stop: Stop) -> Point:
        return self.on_stage(_on_map(stop))


@lru_cache(maxsize=1)
def lay_out_tour(stage: Box) -> TourLayout:
    zoom = min(stage.w / LEAST_WIDTH, stage.h / LEAST_HEIGHT)
    body = stage.cut_top(HEADER_HEIGHT)[1]
    side, land = body.cut_right((PANEL_WIDTH + PANEL_MARGIN) * zoom)
    origin = land.centre[0] - _SIGHT.centre[0] * zoom, land.centre[1] - _SIGHT.centre[1] * zoom
    panel = side.cut_left(PANEL_WIDTH * zoom)[0].middle(h=PANEL_HEIGHT * zoom)
    foot = Box(land.x + MARGIN, panel.bottom + 6 - _FOOT_HEIGHT, land.w - MARGIN - PANEL_MARGIN, _FOOT_HEIGHT)
    return TourLayout(zoom, origin, land, panel, foot)


def _on_map(stop: Stop) -> Point:
    area = Box(*AREA)
    return area.x + stop.map_x * area.w, area.y + stop.map_y * area.h


def _curve(start: Stop, end: Stop, leaving: Point, reaching: Point) -> tuple[Point, ...]:
    first, last = Vector2(_on_map(start)), Vector2(_on_map(end))

    def at(share: float) -> Point:
        points = [first, first + leaving, last + reaching, last]
        while len(points) > 1:
            points = [one.lerp(other, share) for one, other in pairwise(points)]
        return points[0].x, points[0].y

    return tuple(at(step / _STEPS) for step in range(_STEPS + 1))


LEGS = tuple(
    _curve(*ends, *(bends or _STRAIGHT)) for ends, bends in zip_longest(pairwise(STOPS), _BENDS) if ends
)
"""The points from each stop to the next, in the map's own units."""
