"""The table's rules, printed in an arc on the felt."""

import math

import pygame
from pygame import Surface, Vector2

from sprites.cache import cached
from sprites.designs import LETTERING
from sprites.fonts import Face, text, text_width
from sprites.markup import Point, line, path, placed, through
from sprites.raster import render, stamp
from sprites.theme import BLACK, WHITE, faded

# In widths of the lettering, whose arcs share a centre far above it.
_LETTERING_HEIGHT = 0.2
_OUTER_RADIUS = 1.75
_RIBBON_DEPTH = 0.06
_RIBBON_LENGTH = 0.99
_RIBBON_EM = 0.033
_HEADLINE_EM = 0.06
_HEADLINE_LENGTH = 0.8
_SMALLEST_SERIF = 17  # Pixels. Below this, its hairlines fade into the cloth.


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


def rise_of_lettering(width: float, across: float) -> float:
    """How far above the picture's foot the small print ends, at this distance from its middle."""
    return width * _RIBBON_DEPTH / 3 + across**2 / (2 * width * _OUTER_RADIUS)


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
