"""What lies on the Tour's map and in its panel: medallions, the gold road, a pin, a banner and tickets."""

import math
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from sprites.cache import cached
from sprites.designs import Poster
from sprites.markup import Point, line, path, placed, through
from sprites.posters import print_art
from sprites.raster import Size, blank, blit_centred, multiply, render, render_centred
from sprites.shapes import disc, glow, rounded
from sprites.theme import BLACK, GOLD, IVORY, NIGHT, WHITE, Colour, faded

ROAD_WIDTH = 7
PIN_LENGTH = 30
"""From the middle of the portrait to the pin's point."""


class _Crop(NamedTuple):
    """The best parts of a poster, in shares of its width and height."""

    subject: Point = (0.5, 0.5)
    strip: float = 0.5
    """The middle of its banner."""


_CROPS = {
    "parlour": _Crop((0.5, 0.52), 0.52),
    "riverboat": _Crop((0.52, 0.53), 0.65),
    "downtown": _Crop((0.4, 0.37), 0.27),
    "tourist-trap": _Crop((0.6, 0.38), 0.21),
    "atlantic-city": _Crop((0.56, 0.39), 0.22),
    "riviera": _Crop((0.47, 0.52), 0.67),
    "london": _Crop((0.52, 0.49), 0.26),
    "la-terraza": _Crop((0.5, 0.42), 0.44),
    "lagoon": _Crop((0.46, 0.48), 0.38),
    "strip": _Crop((0.5, 0.46), 0.19),
}
_ENLARGED = 1.25
_RIM, _SHADOW = 0.045, 0.11  # In diameters.
_UNLIT, _GREYED = (166, 180, 198), 90
_NOTCH = 5


@cached
def place_medallion(poster: Poster, diameter: int, rim: Colour, lit: bool) -> Surface:
    """The poster's subject in a rim, over a shadow. One that is not `lit` has little colour."""
    inside = diameter - 2 * round(diameter * _RIM)
    picture = _detail(poster, round(inside * _ENLARGED), (inside, inside), _crop(poster).subject)
    if not lit:
        grey = pygame.transform.grayscale(picture)
        grey.set_alpha(_GREYED)
        picture.blit(grey)
        multiply(picture, _UNLIT)
    picture.blit(disc(inside, WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    spread = round(diameter * _SHADOW)
    whole = blank((diameter + 3 * spread + spread % 2,) * 2)
    blit_centred(whole, glow((diameter, diameter), spread, faded(BLACK, 0.55), diameter / 2), (0, spread / 3))
    for layer in (disc(diameter, rim), picture):
        blit_centred(whole, layer)
    return whole


@cached
def banner(poster: Poster, size: Size, band: int, radius: int) -> Surface:
    """A strip of the poster over a plain band, with its upper corners rounded."""
    wide, high = size
    sheet = blank(size)
    sheet.fill(poster.band)
    top = sheet.blit(_detail(poster, wide, (wide, high - band), (0.5, _crop(poster).strip))).bottom
    sheet.fill(poster.accent, (0, top, wide, max(1, wide // 220)))
    sheet.blit(rounded((wide, high + 2 * radius), radius, WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    return sheet


def draw_road(points: tuple[Point, ...], size: Size, scale: float) -> Surface:
    """Through points in pixels. It is not cached, since a road that is growing is never the same twice."""
    course = through(points)
    return render(
        line(course, faded(NIGHT, 0.6), ROAD_WIDTH * scale) + line(course, GOLD, ROAD_WIDTH * scale / 2), size
    )


road = cached(draw_road)


@cached
def pin(scale: float, lean: int) -> Surface:
    """The point under a token's portrait, which goes in the middle. It leans clockwise by some degrees."""
    side = 2 * math.ceil(PIN_LENGTH * scale) + 2
    point = f"M-13 11L0 {PIN_LENGTH}L13 11Z"
    return render_centred(path(point, IVORY), (side, side), scale, -lean)


@cached
def ticket(size: Size, stub: float, scale: float, paper: Colour, perforation: Colour) -> Surface:
    """With a stub at its right, `stub` units wide."""
    wide, high = size[0] / scale, size[1] / scale
    tear, notch = wide - stub, f"a{_NOTCH} {_NOTCH} 0 0 0"
    outline = (
        f"M3 0H{tear - _NOTCH}{notch} {2 * _NOTCH} 0H{wide - 3}q3 0 3 3V{high - 3}q0 3-3 3"
        f"H{tear + _NOTCH}{notch} {-2 * _NOTCH} 0H3q-3 0-3-3V3q0-3 3-3Z"
    )
    holes = line(f"M{tear} {2 * _NOTCH}V{high - 2 * _NOTCH}", faded(perforation, 0.6), 1, "2 4")
    return render(placed(path(outline, paper) + holes, scale=scale), size)


def _crop(poster: Poster) -> _Crop:
    return _CROPS.get(poster.art.stem, _Crop())


def _detail(poster: Poster, width: int, size: Size, middle: Point) -> Surface:
    """A part of a picture that is `width` wide."""
    picture = print_art(poster, width)
    across, down = middle
    window = Rect((0, 0), size).move_to(center=(across * picture.width, down * picture.height))
    return picture.subsurface(window.clamp(picture.get_rect())).copy()
