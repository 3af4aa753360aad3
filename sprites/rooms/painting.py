"""Puts a room together: the floor and the wall, the light on them, the props, and then the table."""

from itertools import product

import pygame
from pygame import Surface

from sprites.designs import Room
from sprites.floorplan import Floorplan
from sprites.markup import Point
from sprites.raster import grained, tiled
from sprites.rooms import walls
from sprites.rooms.carpets import carpet_tile
from sprites.rooms.lighting import Lighting
from sprites.rooms.measures import half_window, pixel, wall_foot
from sprites.rooms.props import arrange_props, stand_props
from sprites.rooms.table import paint_table, table_outline
from sprites.shading import dark
from sprites.theme import BLACK, WHITE, Colour, contrast, mix

_GRAIN_DEPTH = 5
_SHADOW_DROP, _SHADOW_BLUR, _IN_SHADOW = 18, 15, 0.25
_SKIRTING_SHADE = 10
_CORNER_DEPTH, _CORNER_BLUR = 118.0, 40
_BRIGHTEST_CORNER = 1.45  # Its contrast with black. Muted small print then has over 4.5 to 1.
_FAR_OFF, _FAR_OFF_LIGHT = 700, 0.62  # In a very wide window, the light falls away from the table.
_OUTSIDE = 200  # Shadows run on past the window, so that blurring does not fade them at its edges.


def paint_room(room: Room, plan: Floorplan) -> Surface:
    """The whole window, opaque."""
    picture = tiled(Surface(plan.pixels, 0, 32), carpet_tile(room.carpet, plan.scale))
    walls.paint_wall(picture, room, plan)
    _lighting(room, plan).shine_on(picture)
    stand_props(picture, room, plan)
    paint_table(picture, room, plan)
    return grained(picture, _GRAIN_DEPTH)


def sketch_room(room: Room, plan: Floorplan) -> Surface:
    """The same room in a few flat colours, as if its lamps were not yet lit. It takes a few milliseconds."""
    picture = Surface(plan.pixels, 0, 32)
    picture.fill(mix(BLACK, mix(room.carpet.ground, room.carpet.figure, 0.4), 0.7 * room.ambient))
    foot = pixel(plan, 0, wall_foot(plan))[1]
    picture.fill(mix(BLACK, room.wall.colour, _most_light(room.wall.colour)), (0, 0, picture.width, foot))
    for share, colour in (
        (1, dark(room.leather, 0.35)),
        (0.25, dark(room.trim, 0.3)),
        (0, dark(room.felt, 0.25)),
    ):
        pygame.draw.polygon(picture, colour, [pixel(plan, *point) for point in table_outline(plan, share)])
    return picture


def _lighting(room: Room, plan: Floorplan) -> Lighting:
    lighting = Lighting(plan, room.ambient)
    lamp, strength, foot = mix(room.lamp, WHITE, 0.25), _lamp_strength(room), wall_foot(plan)
    if not walls.only_the_foot_shows(plan):
        lighting.add_pool((0, foot - 58), (130, 100), 0.55 * strength, lamp)
        for bay, side in product(walls.bay_places(plan), (-1, 1)):
            lighting.add_pool((side * (bay - 30), foot - 58), (140, 100), 0.75 * strength, lamp)
    for chandelier in walls.chandelier_places(plan):
        lighting.add_pool((chandelier, foot - walls.CHANDELIER_HEIGHT), (110, 70), 0.9 * strength, lamp)
    lighting.add_pool((0, plan.near_edge + 40), (420, 150), 0.3 * strength, lamp)
    for _, x, y, size in arrange_props(room, plan):
        lighting.add_pool((x, y - 30 * size), (115 * size, 100 * size), 0.75 * strength * size**2, lamp)
    _cast_shadows(lighting, room, plan)
    return lighting


def _cast_shadows(lighting: Lighting, room: Room, plan: Floorplan) -> None:
    edge, foot = half_window(plan) + _OUTSIDE, wall_foot(plan)
    above, below = -plan.top / plan.scale - _OUTSIDE, plan.pixels[1] / plan.scale + _OUTSIDE
    skirting = _box(-edge, foot, edge, foot + _SKIRTING_SHADE)
    lighting.cast([(skirting, _IN_SHADOW), (table_outline(plan, 1, _SHADOW_DROP), _IN_SHADOW)], _SHADOW_BLUR)

    inner, outer = walls.bare_stretch(plan)
    depth, grounds = _CORNER_DEPTH, [room.wall.colour]
    if walls.only_the_foot_shows(plan):  # The lettering then runs along the dado and the floor.
        inner, outer, depth = 0, edge, _CORNER_DEPTH + foot - walls.HEIGHT / 2
        grounds += room.wall.dado, room.carpet.ground, room.carpet.figure
    dimming = min(1, min(map(_most_light, grounds)) / (room.ambient + 0.2 * _lamp_strength(room)))
    far_off = [
        (_box(side * _FAR_OFF, above, side * (edge + _FAR_OFF), below), _FAR_OFF_LIGHT) for side in (-1, 1)
    ]
    corners = [(_box(side * inner, above, side * min(outer, edge), depth), dimming) for side in (-1, 1)]
    lighting.cast(far_off + corners, _CORNER_BLUR)


def _lamp_strength(room: Room) -> float:
    """Lamps count for less in a room that is already light."""
    return 1.6 - 1.5 * room.ambient


def _most_light(ground: Colour) -> float:
    """The most that this colour can take, with pale lettering still easy to read on it."""
    shares = (percent / 100 for percent in range(100, 0, -2))
    return next(share for share in shares if contrast(mix(BLACK, ground, share), BLACK) <= _BRIGHTEST_CORNER)


def _box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]
