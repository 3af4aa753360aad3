"""The felt: lit from above, with its grain, its rail and its lettering."""

import math
import random

import pygame
from pygame import Surface, Vector2

from sprites.cache import cached
from sprites.designs import LETTERING
from sprites.fonts import Face, text, text_width
from sprites.markup import Point, box, line, path, placed, radial, stretched, through
from sprites.rail import lay_rail
from sprites.raster import Size, blank, render, stamp
from sprites.shapes import rounded
from sprites.theme import BLACK, FELT, SURROUND, WHITE, Colour, faded, mix

_FELTS: dict[str, Colour] = {"green": FELT, "blue": (28, 90, 142), "burgundy": (128, 36, 56)}
_LIGHT_MAP = (192, 108)
_GRAIN_TILE = 256
_GRAIN_DEPTH = 7  # Levels of brightness.

# In widths of the lettering, whose arcs share a centre far above it.
_LETTERING_HEIGHT = 0.2
_OUTER_RADIUS = 1.75
_RIBBON_DEPTH = 0.06
_RIBBON_LENGTH = 0.99
_RIBBON_EM = 0.033
_HEADLINE_EM = 0.06
_HEADLINE_LENGTH = 0.8
_SMALLEST_SERIF = 17  # Pixels. Below this, its hairlines fade into the cloth.


def felt_colour(felt: str) -> Colour:
    """The colour of the cloth where the light is brightest."""
    return _FELTS[felt]


@cached
def room(size: Size, felt: str = "green") -> Surface:
    """A backdrop for menus: a pool of light on felt in a dark room."""
    cloth = felt_colour(felt)
    falloff = ((0, 0.34), (0.25, 0.42), (0.55, 0.66), (0.8, 0.88), (1, 0.97))
    return _lit_cloth(
        size, (0.5, 0.46), (0.72, 0.82), [(at, mix(cloth, SURROUND, dark)) for at, dark in falloff]
    )


@cached
def table_top(size: Size, outline: tuple[Point, ...], rail_width: int, felt: str) -> Surface:
    """The whole window. `outline` is the felt's edge: a U from the top left to the top right."""
    cloth = felt_colour(felt)
    left, right = min(x for x, _ in outline) / size[0], max(x for x, _ in outline) / size[0]
    bottom = max(y for _, y in outline) / size[1]
    falloff = ((0, 0), (0.3, 0.04), (0.55, 0.17), (0.8, 0.4), (1, 0.6))
    shades = [(at, mix(cloth, (3, 9, 12), dark)) for at, dark in falloff]
    surface = _lit_cloth(
        size, ((left + right) / 2, bottom * 0.5), ((right - left) * 0.62, bottom * 0.92), shades
    )
    lay_rail(surface, outline, rail_width)
    return surface


@cached
def felt_patch(size: Size, radius: int, felt: str) -> Surface:
    """A piece of the same cloth with rounded corners, for showing cards away from the table."""
    shades = [(at, mix(felt_colour(felt), SURROUND, dark)) for at, dark in ((0, 0.2), (0.6, 0.3), (1, 0.5))]
    patch = blank(size)
    patch.blit(_lit_cloth(size, (0.5, 0.45), (0.75, 0.9), shades), (0, 0))
    patch.blit(rounded(size, radius, WHITE), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return patch


def _lit_cloth(size: Size, centre: Point, reach: Point, shades: list[tuple[float, Colour]]) -> Surface:
    """An opaque surface. The light's `centre` and `reach` are in shares of its size."""
    across, down = _LIGHT_MAP[0] * reach[0] / 100, _LIGHT_MAP[1] * reach[1] / 100
    middle = (centre[0] / reach[0] * 100, centre[1] / reach[1] * 100)
    pool = radial("pool", middle, 100, *shades) + box(0, 0, 101 / reach[0], 101 / reach[1], 0, "url(#pool)")
    light = Surface(_LIGHT_MAP, 0, 32)
    light.blit(render(stretched(pool, across, down), _LIGHT_MAP), (0, 0))
    surface = pygame.transform.smoothscale(light, size)
    for x in range(0, size[0], _GRAIN_TILE):
        for y in range(0, size[1], _GRAIN_TILE):
            surface.blit(_grain(), (x, y), special_flags=pygame.BLEND_RGB_SUB)
    return surface


@cached
def _grain() -> Surface:
    """Grey noise, which also hides the steps in the light's gradient."""
    size = (_GRAIN_TILE, _GRAIN_TILE)
    noise = pygame.image.frombytes(random.Random(0).randbytes(size[0] * size[1]), size, "P")
    noise.set_palette([(level * _GRAIN_DEPTH // 256,) * 3 for level in range(256)])
    tile = Surface(size, 0, 32)
    tile.blit(noise, (0, 0))
    return tile


@cached
def felt_lettering(width: int, headline: str, ribbon: str) -> Surface:
    """The arced headline, and under it a ribbon of smaller print."""
    size = (width, round(width * _LETTERING_HEIGHT))
    outer, inner = width * _OUTER_RADIUS, width * (_OUTER_RADIUS - _RIBBON_DEPTH)
    middle = (outer + inner) / 2
    centre = Vector2(width / 2, size[1] - 2 - outer)
    half_turn = math.degrees(width * _RIBBON_LENGTH / 2 / outer)

    def arc(radius: float, direction: int) -> list[Point]:
        points = (Vector2(0, radius).rotate(direction * half_turn * step / 24) for step in range(-24, 25))
        return [(point.x, point.y) for point in points]

    def notch(direction: int) -> Point:
        point = Vector2(0, middle).rotate(direction * half_turn * 0.965)
        return point.x, point.y

    band = through([*arc(outer, 1), notch(1), *arc(inner, -1), notch(-1)]) + "Z"
    banner = path(band, faded(BLACK, 0.14)) + line(band, faded(LETTERING, 0.62), max(1, width * 0.0022))
    surface = render(placed(banner if ribbon else "", centre.x, centre.y), size)
    em = width * _HEADLINE_EM
    _print_on_arc(surface, headline, Face.SERIF_BOLD, em, 0.13, centre, inner - em * 0.72, _HEADLINE_LENGTH)
    em = width * _RIBBON_EM
    face = Face.SERIF if em >= _SMALLEST_SERIF else Face.SANS_SEMIBOLD
    _print_on_arc(surface, ribbon, face, em, 0.03, centre, middle, 0.91)
    return surface


def _print_on_arc(
    surface: Surface,
    words: str,
    face: Face,
    em: float,
    tracking: float,
    centre: Vector2,
    radius: float,
    share: float,
) -> None:
    """Set words along the bottom of a circle. To fit `share` of the width they close up, and then narrow."""
    factor = 3 if em < 40 else 2
    size, room_left = max(1, round(em * factor)), surface.get_width() * share * factor
    ends = [text_width(words[: count + 1], face, size) for count in range(len(words))]
    if not ends or not ends[-1]:
        return
    gap = max(0, min(tracking * size, (room_left - ends[-1]) / len(words)))
    narrowing = min(1, room_left / ends[-1])
    length = ends[-1] + gap * (len(words) - 1)
    for number, (letter, end) in enumerate(zip(words, ends, strict=True)):
        shape = text(letter, face, size, WHITE)
        along = (end - shape.get_width() / 2 + gap * number - length / 2) * narrowing / factor
        degrees = math.degrees(along / radius)
        x, y = centre + Vector2(0, radius).rotate(-degrees)
        narrowed = pygame.transform.smoothscale_by(shape, (narrowing, 1))
        stamp(surface, narrowed, factor, LETTERING, (x, y), degrees)
