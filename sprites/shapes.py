"""Anti-aliased panels, discs, halos, lines and symbols for the interface."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Surface

from game.engine import Suit
from sprites.cache import cached
from sprites.glyphs import GLYPHS, GRID
from sprites.markup import Point, box, line, outlined, path, stretched, through
from sprites.raster import Size, blank, inked, render, render_centred
from sprites.suits import pip
from sprites.theme import WHITE, Colour, faded

_HALO_RINGS = 16
_HALO_DETAIL = 10  # The widest spread, in pixels, that is drawn as it is; a wider halo is enlarged.


@cached
def svg(markup_body: str, view_size: Point, size: Size) -> Surface:
    """Markup drawn on a sheet of `view_size` units, stretched to `size` pixels."""
    return render(stretched(markup_body, size[0] / view_size[0], size[1] / view_size[1]), size)


@cached
def rounded(
    size: Size, radius: int, fill: Colour | None, border: Colour | None = None, border_width: int = 1
) -> Surface:
    """A rounded rectangle whose border lies inside its size."""

    def draw(small: Size) -> Surface:
        # A fill that ran to the very edge would show through the border's anti-aliasing.
        inset = border_width / 2 if border else 0
        shape = (inset, inset, small[0] - 2 * inset, small[1] - 2 * inset, max(0, radius - inset))
        return render(outlined(box(*shape, fill), border, border_width), small)

    return nine_slice(draw, size, math.ceil(max(radius, border_width)) + 1)


def disc(diameter: int, fill: Colour | None, border: Colour | None = None, border_width: int = 1) -> Surface:
    return rounded((diameter, diameter), diameter, fill, border, border_width)


@cached
def glow(size: Size, spread: int, colour: Colour, radius: float = 0) -> Surface:
    """A soft halo for a rounded rectangle of `size`, larger than it by `spread` on each side."""
    inset = min(spread * 0.5, min(size) / 2)
    reach = spread + inset
    bend = max(reach * 1.2, radius + spread)
    corners = partial(_halo, spread=spread, reach=reach, bend=bend, colour=colour)
    return nine_slice(
        corners, (size[0] + 2 * spread, size[1] + 2 * spread), math.ceil(bend + reach * 0.1) + 1
    )


@cached
def _halo(size: Size, spread: int, reach: float, bend: float, colour: Colour) -> Surface:
    """It darkens over `reach` pixels from its edge, whose corners have the radius `bend`."""
    scale = min(1, _HALO_DETAIL / max(1, spread))
    rings, covered = "", 0.0
    for number in range(1, _HALO_RINGS + 1):
        depth = number / _HALO_RINGS
        wanted = depth**2 * (3 - 2 * depth)
        edge = reach * (depth - 0.5 / _HALO_RINGS)
        paint = faded(WHITE, (wanted - covered) / (1 - covered))
        rings += box(edge, edge, size[0] - 2 * edge, size[1] - 2 * edge, bend - edge, paint)
        covered = wanted
    rough = (math.ceil(size[0] * scale), math.ceil(size[1] * scale))
    halo = render(stretched(rings, rough[0] / size[0], rough[1] / size[1]), rough)
    return inked(pygame.transform.smoothscale(halo, size), colour)


@cached
def polyline(
    size: Size, points: tuple[Point, ...], colour: Colour, width: float, dashed: bool = False
) -> Surface:
    dashes = f"{width * 2 + 2} {width * 3 + 2}" if dashed else ""
    return render(line(through(points), colour, width, dashes), size)


@cached
def polygon(size: Size, points: tuple[Point, ...], fill: Colour) -> Surface:
    return render(path(through(points) + "Z", fill), size)


@cached
def suit_symbol(suit: Suit, size: int, colour: Colour) -> Surface:
    return render_centred(pip(suit, 0, 0, size, colour), (size, size), 1)


@cached
def glyph(name: str, size: int, colour: Colour) -> Surface:
    """One of the `GLYPHS`, in a square."""
    stroked, filled, stroke = GLYPHS[name]
    scale = size / GRID
    shape = line(stroked, WHITE, stroke) + path(filled, WHITE)
    return inked(render(stretched(shape, scale, scale), (size, size)), colour)


def widened(surface: Surface, width: int) -> Surface:
    """The surface with its middle column repeated. Pre: its width is odd, or is already `width`."""
    return _repeat_middle(surface, (width, surface.height), surface.width // 2)


def nine_slice(draw: Callable[[Size], Surface], size: Size, corner: int) -> Surface:
    """Draw a shape only as large as its corners need, then repeat its middle row and column."""
    if min(size) < 1:
        return blank(size)
    return _repeat_middle(draw((min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1))), size, corner)


def _repeat_middle(small: Surface, size: Size, corner: int) -> Surface:
    if small.get_size() == size:
        return small
    whole = blank(size)
    for left, wide, new_left, new_wide in _slices(small.get_width(), size[0], corner):
        for top, high, new_top, new_high in _slices(small.get_height(), size[1], corner):
            piece = small.subsurface(left, top, wide, high)
            place = whole.subsurface(new_left, new_top, new_wide, new_high)
            if wide == high == 1:
                place.fill(piece.get_at((0, 0)))
            else:
                pygame.transform.scale(piece, place.get_size(), place)
    return whole


def _slices(drawn: int, wanted: int, corner: int) -> list[tuple[int, int, int, int]]:
    """Along one axis: where each slice starts and how long it is, before and after stretching."""
    if drawn == wanted:
        return [(0, drawn, 0, drawn)]
    middle = (corner, 1, corner, wanted - 2 * corner)
    return [(0, corner, 0, corner), middle, (corner + 1, corner, wanted - corner, corner)]
