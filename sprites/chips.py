"""Clay chips: alone, in a stack and in the dealer's rack. A chip's artwork has a radius of 50 units."""

import math
from typing import NamedTuple

import pygame
from pygame import Surface

from sprites.cache import cached
from sprites.fonts import Face, text
from sprites.markup import around, box, circle, ellipse, line, linear, outlined, path, placed, ring, stretched
from sprites.raster import Size, render, render_centred, stamp
from sprites.theme import BLACK, GOLD, INK, IVORY, RED, WHITE, Colour, faded, mix


class _Clay(NamedTuple):
    body: Colour
    spots: Colour


_SMALL_CHANGE = 0  # Stands for any part of a dollar.
_CLAYS = {
    _SMALL_CHANGE: _Clay((226, 140, 160), IVORY),
    1: _Clay((232, 229, 220), (44, 92, 178)),
    5: _Clay(RED, IVORY),
    25: _Clay((28, 142, 72), IVORY),
    100: _Clay((38, 40, 50), IVORY),
    500: _Clay((116, 60, 168), IVORY),
    1_000: _Clay((238, 186, 48), (110, 58, 24)),
    5_000: _Clay((222, 108, 36), IVORY),
    25_000: _Clay((44, 130, 204), IVORY),
    100_000: _Clay((122, 26, 62), GOLD),
    500_000: _Clay((168, 178, 188), INK),
}
DENOMINATIONS = tuple(dollars for dollars in _CLAYS if dollars != _SMALL_CHANGE)

_UNITS = 100
_SPOTS = 6
_TALLEST_STACK = 8
_TILT = 0.8  # How much a stack's chips are foreshortened.
_THICKNESS = 6.4
_OVERSAMPLING = 3


@cached
def chip(dollars: int, diameter: int) -> Surface:
    surface = render_centred(_face(dollars), (diameter, diameter), diameter / _UNITS)
    _print_value(surface, dollars, diameter, diameter / 2, 1)
    return surface


def chips_for(cents: int) -> tuple[int, ...]:
    """The fewest chips for an amount, largest first, up to a full stack. Odd cents are a chip of 0."""
    dollars, change = divmod(max(0, cents), 100)
    chips: list[int] = []
    for denomination in reversed(DENOMINATIONS):
        count, dollars = divmod(dollars, denomination)
        chips += [denomination] * min(count, _TALLEST_STACK)
    if change:
        chips.append(_SMALL_CHANGE)
    return tuple(chips[:_TALLEST_STACK])


def chip_stack(cents: int, diameter: int) -> Surface:
    """An amount as one stack with the largest chips lowest, and the bottom chip centred in the surface."""
    # Odd cents go underneath, so that the chip on show is a real denomination.
    return _stack(tuple(sorted(chips_for(cents), key=lambda chip: chip != _SMALL_CHANGE)), diameter)


@cached
def _stack(chips: tuple[int, ...], diameter: int) -> Surface:
    scale, rise = diameter / _UNITS, _THICKNESS * max(0, len(chips) - 1)
    size = (diameter + 2 * math.ceil(7 * scale), 2 * math.ceil((55 + rise) * scale))
    if not chips:
        return render("", size)
    markup = "".join(ellipse(0, 7, radius, radius * _TILT, faded(BLACK, 0.15)) for radius in (56, 53.5, 51))
    for level, dollars in enumerate(chips):
        markup += placed(_edge(_CLAYS[dollars], level * 23), 0, -level * _THICKNESS - _THICKNESS / 2)
    top = -rise - _THICKNESS / 2
    markup += placed(stretched(placed(_face(chips[-1]), turn=(len(chips) - 1) * 23), 1, _TILT), 0, top)
    surface = render_centred(markup, size, scale)
    _print_value(surface, chips[-1], diameter, size[1] / 2 + top * scale, 0.88)
    return surface


def _face(dollars: int) -> str:
    body, spots = _CLAYS[dollars]
    spot = path("M-9-49Q0-50.6 9-49L7.4-37Q0-38.4-7.4-37Z", spots) + placed(circle(0, -43, 2, spots), turn=30)
    return (
        circle(0, 0, 50, body)
        + around(spot, _SPOTS)
        + ring(49, faded(BLACK, 0.22), 2)
        + ring(46.8, faded(WHITE, 0.16), 1.6)
        + circle(0, 0, 34, mix(body, BLACK, 0.3))
        + circle(0, 0, 32, IVORY)
        + ring(29, mix(body, GOLD, 0.4), 1.2)
    )


def _edge(clay: _Clay, turn: float) -> str:
    """The side of a chip whose face has been turned by `turn` degrees."""

    def arc(start: float, end: float, colour: Colour) -> str:
        (x1, y1), (x2, y2) = (pygame.Vector2(50, 0).rotate(degrees) for degrees in (start, end))
        radii = f"A50 {50 * _TILT} 0 0"
        outline = f"M{x1:.2f} {y1 * _TILT:.2f}{radii} 1 {x2:.2f} {y2 * _TILT:.2f}v{_THICKNESS}"
        return path(f"{outline}{radii} 0 {x1:.2f} {y1 * _TILT + _THICKNESS:.2f}Z", colour)

    markup = placed(arc(0, 180, mix(clay.body, BLACK, 0.7)), 0, 1.2) + arc(
        0, 180, mix(clay.body, BLACK, 0.22)
    )
    for spot in range(_SPOTS):
        middle = (turn + 30 + spot * 360 / _SPOTS) % 360
        if middle < 180:
            markup += arc(max(0, middle - 10), min(180, middle + 10), mix(clay.spots, BLACK, 0.18))
    return markup


def _print_value(surface: Surface, dollars: int, diameter: int, y: float, squash: float) -> None:
    label = f"{dollars // 1000}K" if dollars >= 1000 else str(dollars or "¢")
    enlarged = diameter * _OVERSAMPLING
    drawn = text(label, Face.SANS_BOLD, max(4, round(enlarged * (0.42 if len(label) < 3 else 0.35))), WHITE)
    ink = drawn.subsurface(drawn.get_bounding_rect())
    size = (min(ink.get_width(), round(enlarged * 0.5)), round(ink.get_height() * squash))
    stamp(
        surface, pygame.transform.smoothscale(ink, size), _OVERSAMPLING, INK, (surface.get_width() / 2, y), 0
    )


@cached
def chip_rack(size: Size, denominations: tuple[int, ...]) -> Surface:
    """The dealer's tray from above, with a roll of chips on edge for each denomination."""
    wide, high = size
    rim = max(2, min(high * 0.09, wide * 0.04))
    groove = (wide - 2 * rim) / max(1, len(denominations))
    brass = ((0, mix(GOLD, BLACK, 0.55)), (1, mix(GOLD, BLACK, 0.15)))
    rounding = ((0, 0.7), (0.2, 0.16), (0.38, 0), (0.7, 0.2), (1, 0.75))
    markup = (
        linear("brass", (0, 0), (0, high), *brass)
        + linear("round", (0, 0), (groove * 0.9, 0), *((at, faded(BLACK, dark)) for at, dark in rounding))
        + outlined(
            box(rim / 4, rim / 4, wide - rim / 2, high - rim / 2, rim * 1.3, (26, 21, 19)),
            "url(#brass)",
            rim / 2.6,
        )
    )
    for place, dollars in enumerate(denominations):
        roll = _roll(_CLAYS[dollars], groove * 0.9, high - 2 * rim, place)
        markup += placed(roll, rim + groove * (place + 0.05), rim)
    return render(markup, size)


def _roll(clay: _Clay, wide: float, high: float, place: int) -> str:
    thickness = max(3, round(wide * 0.11))
    count = int(high / thickness * (0.95, 0.8, 1, 0.72, 0.88)[place % 5])
    spots = seams = ""
    for number in range(count):
        y = number * thickness
        seams += f"M0.5 {y + thickness}H{wide - 0.5:.2f}"
        for middle in range((number * number * 7 + place * 17) % 60, 180, 60):
            left, right = (wide / 2 * (1 - math.cos(math.radians(middle + side))) for side in (-8, 8))
            spots += f"M{left:.2f} {y}H{right:.2f}v{thickness}H{left:.2f}Z"
    return (
        box(0, 0, wide, high, wide * 0.08, (46, 39, 36))
        + box(0, 0, wide, count * thickness, 1, clay.body)
        + path(spots, mix(clay.spots, clay.body, 0.15))
        + line(seams, faded(BLACK, 0.5), thickness * 0.2)
        + box(0, 0, wide, high, 1, "url(#round)")
    )
