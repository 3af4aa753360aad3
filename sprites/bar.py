"""The lacquered bar along the foot of the table, and the wooden tray for its chips."""

import pygame
from pygame import Surface

from sprites.cache import cached
from sprites.markup import box, linear, outlined
from sprites.raster import Size, render
from sprites.theme import GOLD, LACQUER, Colour, faded

SOFT: Colour = (214, 204, 188)
"""Small print on lacquer."""
STONE: Colour = (58, 52, 52)
"""A little lighter than the lacquer, for the plain things on it."""
_OLD_BRASS: Colour = (96, 70, 34)


@cached
def bar_ground(size: Size, scale: float) -> Surface:
    """Opaque, with a brass edge along its top."""
    wide, high = size
    edge = round(1.5 * scale)
    shades = linear("shades", (0, 0), (0, high), (0, (40, 32, 31)), (0.5, LACQUER), (1, (13, 11, 12)))
    brass = linear("brass", (0, 0), (wide, 0), (0, _OLD_BRASS), (0.5, GOLD), (1, _OLD_BRASS))
    ground = Surface(size, 0, 32)
    ground.blit(
        pygame.transform.scale(render(shades + box(0, 0, 1, high, 0, "url(#shades)"), (1, high)), size)
    )
    ground.blit(render(brass + box(0, 0, wide, edge, 0, "url(#brass)"), (wide, edge)))
    return ground


@cached
def chip_tray(size: Size, scale: float) -> Surface:
    wide, high = size
    rim = 4 * scale
    wood = linear("wood", (0, 0), (0, high), (0, (132, 80, 42)), (1, (62, 34, 20)))
    well = linear("well", (0, rim), (0, high - rim), (0, (6, 5, 6)), (1, (34, 24, 22)))
    outer = box(scale, scale, wide - 2 * scale, high - 2 * scale, high, "url(#wood)")
    inner = box(
        scale + rim, scale + rim, wide - 2 * (scale + rim), high - 2 * (scale + rim), high, "url(#well)"
    )
    return render(wood + well + outlined(outer, faded(GOLD, 0.7), scale) + inner, size)
