"""The table itself: woven felt under a lamp, and round it a brass line, a trim and a stitched armrest."""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.engine import Suit
from sprites.designs import Room
from sprites.floorplan import CORNER, RAIL, Floorplan
from sprites.markup import Point, line, linear, outlined, path, placed, through
from sprites.raster import render, render_centred
from sprites.rooms.lighting import Lighting
from sprites.rooms.measures import pixel
from sprites.shading import dark, pale
from sprites.suits import pip
from sprites.theme import BLACK, GOLD, Colour, faded

_DIMMEST = 0.42
_LAMP_REACH = (0.93, 0.65)  # In the felt's half width and its depth.
_WEAVE_STEP, _WEAVE_PIP, _WEAVE_OPACITY = 28, 12, 0.13
_NOT_FELT: Colour = (255, 0, 255)

# Across the rail, from the felt (0) to the outside (1).
_UNDER_RAIL = 0.12
_SHADE_REACH = -0.6
_SHADE = ((0, faded(BLACK, 0.42)), (0.35, faded(BLACK, 0.15)), (1, faded(BLACK, 0)))
_SEAMS = (0.38, 0.82)

_THICKNESS = 6
_STITCH = 5
_SHARPEST_TURN, _LONGEST_PIECE = 3.5, 60  # Of one piece of the rail, in degrees and in units.
_PIECES_A_TILE = 5  # Small tiles spare the renderer the empty middle of the table.


class _Post(NamedTuple):
    """A point on the felt's edge, and the way from there across the rail."""

    edge: Vector2
    across: Vector2

    def at(self, share: float) -> Point:
        x, y = self.edge + self.across * share
        return x, y


def table_outline(plan: Floorplan, share: float, drop: float = 0) -> list[Point]:
    """Round the table, `share` of the way across the rail and `drop` lower."""
    return [(x, y + drop) for x, y in (post.at(share) for post in _posts(plan))]


def paint_table(picture: Surface, room: Room, plan: Floorplan) -> None:
    posts = _posts(plan)
    side = dark(room.leather, 0.78)
    _lay_in_tiles(picture, plan, posts, lambda tile: _apron(tile, side))
    _lay_felt(picture, room.felt, plan, [pixel(plan, *post.at(_UNDER_RAIL)) for post in posts])
    _lay_in_tiles(picture, plan, posts, lambda tile: _stretch_of_rail(tile, room))


@lru_cache(maxsize=2)
def _posts(plan: Floorplan) -> list[_Post]:
    """A closed loop, with the posts closest where the edge turns most."""
    widest, power = plan.far_edge + CORNER, 2 / plan.squareness
    depth, angles = plan.near_edge - widest, [math.radians(turn / 2) for turn in range(180, 0, -1)]
    right = [
        Vector2(plan.half_width * math.cos(a) ** power, widest + depth * math.sin(a) ** power) for a in angles
    ]
    corner = Vector2(plan.half_width - CORNER, widest)
    right += [corner + Vector2(CORNER, 0).rotate(-turn) for turn in range(91)]
    right += [Vector2(x, plan.far_edge) for x in range(round(corner.x) - 2, 0, -4)] + [
        Vector2(0, plan.far_edge)
    ]
    posts = [_Post(right[0], Vector2(0, RAIL))]
    for before, point, after in zip(right, right[1:], right[2:], strict=False):
        out, last = (after - before).normalize().rotate(90), posts[-1]
        turned = abs((last.across.angle_to(out) + 180) % 360 - 180)
        if turned >= _SHARPEST_TURN or point.distance_to(last.edge) >= _LONGEST_PIECE / (1 + turned):
            foreshortening = 1 - 0.5 * math.pow(max(0, -out.y), 1.5)  # Along the dealer's side.
            posts.append(_Post(point, out * RAIL * foreshortening))
    posts.append(_Post(right[-1], Vector2(0, -RAIL / 2)))
    mirrored = [_Post(Vector2(-edge.x, edge.y), Vector2(-across.x, across.y)) for edge, across in posts]
    return posts + mirrored[-2::-1]


def _lay_felt(picture: Surface, colour: Colour, plan: Floorplan, outline: list[Point]) -> None:
    area = _bounds(outline)
    felt = Surface(area.size, 0, 32)
    felt.fill(colour)
    middle = (0, (plan.far_edge + plan.near_edge) / 2 + 8)
    reach = plan.half_width * _LAMP_REACH[0], (plan.near_edge - plan.far_edge) * _LAMP_REACH[1]
    _weave(felt, area, plan, middle, reach)
    lighting = Lighting(plan, _DIMMEST)
    lighting.add_pool(middle, reach, 1 - _DIMMEST)
    lighting.shine_on(felt, area.topleft)
    inside = [(x - area.left, y - area.top) for x, y in outline]
    wide, high = area.size
    frame = [(inside[0][0], high), (wide, high), (wide, 0), (0, 0), (0, high), (inside[0][0], high)]
    pygame.draw.polygon(felt, _NOT_FELT, inside + frame)
    felt.set_colorkey(_NOT_FELT)
    picture.blit(felt, area)


def _weave(felt: Surface, area: Rect, plan: Floorplan, middle: Point, reach: Point) -> None:
    """The four suits, tone on tone. They fade out under the lamp, where the cards lie."""
    side = math.ceil(_WEAVE_PIP * plan.scale) + 2
    pips = [render_centred(pip(suit, 0, 0, _WEAVE_PIP, BLACK), (side, side), plan.scale) for suit in Suit]
    columns = int(plan.half_width / _WEAVE_STEP) + 1
    for row, y in enumerate(
        range(round(plan.far_edge) + _WEAVE_STEP // 2, round(plan.near_edge), _WEAVE_STEP)
    ):
        for column in range(-columns, columns + 1):
            x = (column + row % 2 / 2) * _WEAVE_STEP
            light = math.exp(-((x / reach[0]) ** 2) - ((y - middle[1]) / reach[1]) ** 2)
            shape = pips[column % 2 + row % 2 * 2]
            shape.set_alpha(round(255 * _WEAVE_OPACITY * (1 - light)))
            felt.blit(shape, shape.get_rect(center=Vector2(pixel(plan, x, y)) - area.topleft))


def _lay_in_tiles(
    picture: Surface, plan: Floorplan, posts: list[_Post], draw: Callable[[list[_Post]], str]
) -> None:
    for start in range(0, len(posts) - 1, _PIECES_A_TILE):
        tile = posts[start : start + _PIECES_A_TILE + 1]
        if markup := draw(tile):
            corners = [pixel(plan, *post.at(share)) for post in tile for share in (_SHADE_REACH, 1)]
            area = _bounds(corners).inflate([4 * math.ceil(plan.scale)] * 2)
            area.height += math.ceil(_THICKNESS * plan.scale)
            left, top = pixel(plan, 0, 0)
            picture.blit(
                render(placed(markup, left - area.left, top - area.top, plan.scale), area.size), area
            )


def _apron(posts: list[_Post], colour: Colour) -> str:
    """The side of the table, which shows under the players' half of the rail."""
    if all(post.across.y < 0 for post in posts):
        return ""
    below = [(x, y + _THICKNESS) for x, y in (post.at(1) for post in reversed(posts))]
    return outlined(path(through([*(post.at(0.6) for post in posts), *below]) + "Z", colour), colour, 0.8)


def _stretch_of_rail(posts: list[_Post], room: Room) -> str:
    leather, trim = room.leather, room.trim
    section = (
        (0, dark(trim, 0.45)), (0.09, trim), (0.17, pale(trim, 0.12)), (0.24, dark(trim, 0.4)),
        (0.275, dark(leather, 0.8)), (0.33, dark(leather, 0.25)), (0.44, pale(leather, 0.05)),
        (0.52, pale(leather, 0.17)), (0.62, leather), (0.8, dark(leather, 0.25)), (1, dark(leather, 0.7)),
    )  # fmt: skip
    shade = padding = stitches = ""
    for number, (start, end) in enumerate(pairwise(posts)):
        shade += _piece(f"shade{number}", start, end, _SHADE_REACH, _SHADE)
        # Each piece starts under the end of the last, so that nothing shows through the joint.
        overlap = _Post(start.edge.move_towards(end.edge, -1), start.across)
        padding += _piece(f"rail{number}", overlap, end, 1, section)
        for seam in _SEAMS:
            first, last = Vector2(start.at(seam)), Vector2(end.at(seam))
            count = max(1, round(first.distance_to(last) / _STITCH))
            for stitch in range(count):
                ends = (first.lerp(last, (stitch + share) / count) for share in (0.27, 0.73))
                stitches += through((x, y) for x, y in ends)
    lead_in = posts[0].edge.move_towards(posts[1].edge, -1.2)
    brass = line(through([(lead_in.x, lead_in.y), *(post.at(0) for post in posts)]), GOLD, 1.4)
    return shade + padding + line(stitches, faded(pale(leather, 0.5), 0.45), 0.55) + brass


def _piece(
    name: str, start: _Post, end: _Post, reach: float, shades: tuple[tuple[float, Colour], ...]
) -> str:
    middle = _Post(start.edge.lerp(end.edge, 0.5), start.across.lerp(end.across, 0.5))
    corners = through([start.at(0), end.at(0), end.at(reach), start.at(reach)])
    return linear(name, middle.at(0), middle.at(reach), *shades) + path(corners + "Z", f"url(#{name})")


def _bounds(points: list[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    left, top = math.floor(min(xs)), math.floor(min(ys))
    return Rect(left, top, math.ceil(max(xs)) - left + 1, math.ceil(max(ys)) - top + 1)
