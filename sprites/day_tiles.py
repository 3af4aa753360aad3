"""A day of the calendar: a glimpse of its place's poster, over a band for its caption."""

import pygame
from pygame import Surface

from sprites.cache import cached
from sprites.designs import Poster
from sprites.raster import Size
from sprites.shapes import rounded
from sprites.theme import WHITE, Colour
from sprites.tour_pieces import banner

_UNLIT: Colour = (150, 160, 176)


@cached
def day_tile(poster: Poster, size: Size, band: int, radius: int, ground: Colour, lit: bool) -> Surface:
    """The band has the colour `ground`. A picture that is not `lit` lies in the shade."""
    tile = banner(poster, size, band, radius).copy()
    top = size[1] - band
    if not lit:
        tile.fill(_UNLIT, (0, 0, size[0], top), pygame.BLEND_RGB_MULT)
    tile.fill(ground, (0, top, size[0], band))
    tile.blit(rounded(size, radius, WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    return tile
