"""The edge of the table: a brass line, a strip of walnut and a stitched leather armrest."""

import math
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from sprites.markup import Point, line, linear, path, placed, through
from sprites.raster import render
from sprites.theme import BLACK, GOLD, SURROUND, Colour, faded, mix

_LEATHER: Colour = (74, 42, 32)
_WALNUT: Colour = (122, 72, 36)
_THREAD: Colour = (176, 134, 92)
_PIECES_A_TILE = 6  # Small tiles spare the renderer the empty middle of the table.
_CROSS_SECTION = (  # From the felt (0) to the outside (1).
    (0, mix(_WALNUT, BLACK, 0.45)),
    (0.09, _WALNUT),
    (0.17, mix(_WALNUT, GOLD, 0.14)),
    (0.24, mix(_WALNUT, BLACK, 0.4)),
    (0.275, mix(_LEATHER, BLACK, 0.8)),
    (0.33, mix(_LEATHER, BLACK, 0.25)),
    (0.42, mix(_LEATHER, _THREAD, 0.1)),
    (0.5, mix(_LEATHER, _THREAD, 0.22)),
    (0.6, mix(_LEATHER, _THREAD, 0.04)),
    (0.78, mix(_LEATHER, BLACK, 0.25)),
    (0.92, mix(_LEATHER, BLACK, 0.55)),
    (1, mix(_LEATHER, BLACK, 0.8)),
)
_SHADE = ((0, faded(BLACK, 0.42)), (0.35, faded(BLACK, 0.15)), (1, faded(BLACK, 0)))
_SHADE_REACH = -0.55
_SEAMS = (0.36, 0.82)
_STITCH = 0.2  # In rail widths, like the places above.


class _Post(NamedTuple):
    """A point on the felt's edge, and the way from there across the rail."""

    edge: Vector2
    across: Vector2

    def at(self, share: float) -> Point:
        point = self.edge + self.across * share
        return point.x, point.y


def lay_rail(surface: Surface, outline: tuple[Point, ...], rail_width: int) -> None:
    """Draw the rail outside a U-shaped outline, and the dark room beyond it."""
    rail_width = max(1, rail_width)
    posts = _posts(outline, rail_width)
    wide, high = surface.get_size()
    corners = [(wide, -1), (wide, high), (0, high), (0, -1)]
    pygame.draw.polygon(surface, SURROUND, [post.at(0.5) for post in posts] + corners)
    tiles = [posts[start : start + _PIECES_A_TILE + 1] for start in range(0, len(posts) - 1, _PIECES_A_TILE)]
    for tile in tiles:
        xs, ys = zip(*(post.at(share) for post in tile for share in (_SHADE_REACH, 1)), strict=True)
        left, top = math.floor(min(xs)) - 3, math.floor(min(ys)) - 3
        size = (math.ceil(max(xs)) + 3 - left, math.ceil(max(ys)) + 3 - top)
        surface.blit(render(placed(_stretch_of_rail(tile, rail_width), -left, -top), size), (left, top))


def _posts(outline: tuple[Point, ...], rail_width: int) -> list[_Post]:
    """Evenly spaced along the outline, which is first carried straight up past the top of the window."""
    above = min(0, outline[0][1], outline[-1][1]) - rail_width
    course = [Vector2(point) for point in ((outline[0][0], above), *outline, (outline[-1][0], above))]
    spacing, walked = max(8, rail_width * _STITCH * 2), 0.0
    points = []
    for start, end in pairwise(course):
        length = start.distance_to(end)
        while walked < length:
            points.append(start.lerp(end, walked / length))
            walked += spacing
        walked -= length
    before, after = [points[0], *points[:-1]], [*points[1:], points[-1]]
    return [
        _Post(point, (ahead - behind).normalize().rotate(90) * rail_width)
        for behind, point, ahead in zip(before, points, after, strict=True)
    ]


def _stretch_of_rail(posts: list[_Post], rail_width: int) -> str:
    shade = padding = stitches = ""
    for number, (start, end) in enumerate(pairwise(posts)):
        middle = _Post(start.edge.lerp(end.edge, 0.5), start.across.lerp(end.across, 0.5))
        shade += _piece(f"shade{number}", start, middle, end, _SHADE_REACH, _SHADE)
        # Each piece starts under the end of the last, so that no felt shows through the joint.
        overlap = _Post(start.edge.move_towards(end.edge, -1.5), start.across)
        padding += _piece(f"rail{number}", overlap, middle, end, 1, _CROSS_SECTION)
        for seam in _SEAMS:
            first, last = Vector2(start.at(seam)), Vector2(end.at(seam))
            for shares in ((0.12, 0.38), (0.62, 0.88)):
                stitches += through((point.x, point.y) for point in (first.lerp(last, s) for s in shares))
    edge = through(post.at(0) for post in posts)
    return (
        shade
        + padding
        + line(stitches, faded(_THREAD, 0.55), max(0.8, rail_width * 0.018))
        + line(edge, mix(GOLD, BLACK, 0.08), max(1.5, rail_width * 0.055))
    )


def _piece(
    name: str, start: _Post, middle: _Post, end: _Post, reach: float, shades: tuple[tuple[float, Colour], ...]
) -> str:
    corners = through([start.at(0), end.at(0), end.at(reach), start.at(reach)])
    return linear(name, middle.at(0), middle.at(reach), *shades) + path(corners + "Z", f"url(#{name})")
