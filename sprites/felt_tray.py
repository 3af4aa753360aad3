"""A piece of felt in a wooden rail, for showing cards away from the table."""

import math

import pygame
from pygame import Surface

from sprites.cache import cached
from sprites.markup import box, outlined, radial
from sprites.raster import Size, blank, grained, render
from sprites.shapes import nine_slice, rounded
from sprites.theme import BLACK, GOLD, WHITE, Colour, faded, mix

RAIL = 6
_RADIUS = 13
_SWATCH_RADIUS = 5
_LIGHT_MAP = 48
_GRAIN = 6
_BANDS: tuple[tuple[float, float, Colour], ...] = (  # How far in each starts, and how wide it is, in units.
    (RAIL - 1, 5, faded(BLACK, 0.1)),
    (RAIL - 1, 3, faded(BLACK, 0.18)),
    (0, RAIL, (52, 30, 22)),
    (1, 3.6, (92, 54, 36)),
    (1.6, 1.4, (128, 78, 48)),
    (RAIL - 1, 1, mix(GOLD, BLACK, 0.12)),
)


@cached
def felt_tray(size: Size, felt: Colour, scale: float) -> Surface:
    def rail(small: Size) -> Surface:
        bands = ""
        for start, width, colour in _BANDS:
            inset = (start + width / 2) * scale
            band = box(
                inset, inset, small[0] - 2 * inset, small[1] - 2 * inset, _RADIUS * scale - inset, None
            )
            bands += outlined(band, colour, width * scale)
        return render(bands, small)

    tray, edge = blank(size), round((RAIL - 1) * scale)
    tray.blit(_cloth((max(1, size[0] - 2 * edge), max(1, size[1] - 2 * edge)), felt), (edge, edge))
    tray.blit(nine_slice(rail, size, math.ceil(_RADIUS * scale) + 1), (0, 0))
    return tray


@cached
def felt_swatch(size: Size, felts: tuple[Colour, ...], scale: float) -> Surface:
    """A sample of one cloth, or of several in stripes."""
    swatch = blank(size)
    for index, felt in enumerate(felts):
        left = size[0] * index // len(felts)
        swatch.fill(felt, (left, 0, size[0] - left, size[1]))
    radius = round(_SWATCH_RADIUS * scale)
    grained(swatch, _GRAIN).blit(rounded(size, radius, WHITE), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    swatch.blit(rounded(size, radius, None, faded(GOLD, 0.5), round(scale) or 1), (0, 0))
    return swatch


def _cloth(size: Size, felt: Colour) -> Surface:
    shades = ((at, mix(felt, (3, 9, 12), dark)) for at, dark in ((0, 0.17), (0.5, 0.28), (1, 0.56)))
    pool = radial("pool", (_LIGHT_MAP / 2, _LIGHT_MAP * 0.45), _LIGHT_MAP * 0.72, *shades)
    light = Surface((_LIGHT_MAP, _LIGHT_MAP), 0, 32)
    light.blit(render(pool + box(0, 0, *light.size, 0, "url(#pool)"), light.size), (0, 0))
    return grained(pygame.transform.smoothscale(light, size), _GRAIN)
