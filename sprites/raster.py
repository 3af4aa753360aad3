"""Turns markup and lettering into new, uncached surfaces."""

import io
import math
import random
from functools import cache
from typing import TypeAlias

import pygame
from pygame import Surface

from sprites.markup import Point, placed
from sprites.theme import WHITE, Colour, faded

Size: TypeAlias = tuple[int, int]
_GRAIN_TILE = 256


def blank(size: Size) -> Surface:
    return Surface((max(0, size[0]), max(0, size[1])), pygame.SRCALPHA, 32)


def render(markup: str, size: Size) -> Surface:
    """Draw markup whose units are pixels."""
    if min(size) < 1:
        return blank(size)
    document = f'<svg width="{size[0]}" height="{size[1]}">{markup}</svg>'
    drawn = pygame.image.load_sized_svg(io.BytesIO(document.encode()), size)
    # The loader's byte order blits forty times slower than this one, and convert_alpha needs a display.
    return drawn.convert(blank((1, 1)))


def render_centred(markup: str, size: Size, scale: float, angle: float = 0) -> Surface:
    """Draw markup with its origin in the middle, turned counter-clockwise by `angle` degrees."""
    return render(placed(markup, size[0] / 2, size[1] / 2, scale, -angle), size)


def turned_size(size: Point, angle: float) -> Size:
    """Room for a turned rectangle. Each side stays odd or even, so that straight edges fall on pixels."""
    cosine, sine = abs(math.cos(math.radians(angle))), abs(math.sin(math.radians(angle)))
    wide, high = size
    base_wide, base_high = (round(wide), round(high)) if cosine >= sine else (round(high), round(wide))
    return (
        base_wide + 2 * math.ceil(round((wide * cosine + high * sine - base_wide) / 2, 6)),
        base_high + 2 * math.ceil(round((wide * sine + high * cosine - base_high) / 2, 6)),
    )


def padded(surface: Surface, margin: int) -> Surface:
    result = blank((surface.get_width() + 2 * margin, surface.get_height() + 2 * margin))
    result.blit(surface, (margin, margin))
    return result


def blit_centred(target: Surface, source: Surface, offset: Point = (0, 0)) -> None:
    left = (target.get_width() - source.get_width()) / 2 + offset[0]
    top = (target.get_height() - source.get_height()) / 2 + offset[1]
    target.blit(source, (round(left), round(top)))


def stamp(
    target: Surface, enlarged: Surface, factor: int, colour: Colour, centre: Point, angle: float
) -> None:
    """Print a shape that was drawn `factor` times too large, so that it is sharp at any place and angle."""
    if angle:
        enlarged = pygame.transform.rotozoom(padded(enlarged, 2), angle, 1)
    wide, high = enlarged.get_size()
    left, nudge_x = divmod(round(centre[0] * factor - wide / 2), factor)
    top, nudge_y = divmod(round(centre[1] * factor - high / 2), factor)
    size = (wide // factor + 2, high // factor + 2)
    aligned = blank((size[0] * factor, size[1] * factor))
    aligned.blit(enlarged, (nudge_x, nudge_y))
    target.blit(inked(pygame.transform.smoothscale(aligned, size), colour), (left, top))


def inked(shape: Surface, colour: Colour) -> Surface:
    """The same outline in one colour. Scaling mixes the black of empty pixels into edges; this mends it."""
    result = blank(shape.get_size())
    result.fill(faded(WHITE, 0))
    result.blit(shape, (0, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return multiply(result, colour)


def multiply(surface: Surface, colour: Colour) -> Surface:
    """Tint the surface in place, and return it."""
    surface.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def grained(surface: Surface, depth: int) -> Surface:
    """Darken each pixel by up to `depth` levels, in place. Grain also hides the steps in a gradient."""
    tile = Surface((_GRAIN_TILE, _GRAIN_TILE), 0, 32)
    noise = pygame.image.frombytes(_noise(), tile.get_size(), "P")
    noise.set_palette([(level * depth // 256,) * 3 for level in range(256)])
    tile.blit(noise, (0, 0))
    return tiled(surface, tile, pygame.BLEND_RGB_SUB)


def tiled(surface: Surface, tile: Surface, blend: int = 0) -> Surface:
    """Cover the surface with a tile, in place."""
    for x in range(0, surface.get_width(), tile.get_width()):
        for y in range(0, surface.get_height(), tile.get_height()):
            surface.blit(tile, (x, y), special_flags=blend)
    return surface


@cache
def _noise() -> bytes:
    return random.Random(0).randbytes(_GRAIN_TILE**2)
