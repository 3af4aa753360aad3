"""Markup for things with light on them: the rooms, the dealers and the table's furniture."""

from itertools import count

from sprites.markup import (
    Point,
    box,
    circle,
    ellipse,
    line,
    linear,
    outlined,
    path,
    placed,
    radial,
    stretched,
)
from sprites.theme import BLACK, GOLD, Colour, faded, mix

_WARM_BLACK: Colour = (14, 6, 10)
_WARM_WHITE: Colour = (255, 250, 238)
_gradients = count()  # Every gradient in a drawing needs a name of its own.


def dark(colour: Colour, share: float) -> Colour:
    return mix(colour, _WARM_BLACK, share)


def pale(colour: Colour, share: float) -> Colour:
    return mix(colour, _WARM_WHITE, share)


OLD_GOLD: Colour = (164, 120, 54)
POLISH = (pale(GOLD, 0.55), GOLD, OLD_GOLD)
"""Brass, from its highlight to its shade."""


def shaded(outline: str, start: Point, end: Point, *colours: Colour) -> str:
    """A path filled with evenly spaced colours from `start` to `end`."""
    name = f"g{next(_gradients)}"
    return linear(name, start, end, *_spread(colours)) + path(outline, f"url(#{name})")


def slab(
    x: float, y: float, wide: float, high: float, radius: float, *colours: Colour, across: bool = False
) -> str:
    """A rounded box shaded from top to bottom, or `across` from left to right."""
    name, end = f"g{next(_gradients)}", (x + wide, y) if across else (x, y + high)
    return linear(name, (x, y), end, *_spread(colours)) + box(x, y, wide, high, radius, f"url(#{name})")


def ball(x: float, y: float, across: float, down: float, *colours: Colour, lit: float = 0.35) -> str:
    """An ellipse shaded outwards from a highlight, which `lit` moves towards its upper left."""
    name = f"g{next(_gradients)}"
    paint = radial(name, (-50 * lit, -100 * lit), 100 + 100 * lit, *_spread(colours))
    return placed(stretched(paint + circle(0, 0, 100, f"url(#{name})"), across / 100, down / 100), x, y)


def haze(x: float, y: float, across: float, down: float, colour: Colour, strength: float) -> str:
    """A soft spot of light or shade."""
    falling = (faded(colour, strength * share) for share in (1, 0.75, 0.3, 0.07, 0))
    return ball(x, y, across, down, *falling, lit=0)


def footing(across: float) -> str:
    """The shadow of something that stands on the origin."""
    return haze(4, 2, across, across * 0.55, BLACK, 0.75)


def oval(x: float, y: float, across: float, down: float, colour: Colour, width: float) -> str:
    return outlined(ellipse(x, y, across, down, None), colour, width)


def neon(course: str, colour: Colour) -> str:
    halo = "".join(line(course, faded(colour, 0.12), width) for width in (15, 10, 6))
    return halo + line(course, colour, 3) + line(course, pale(colour, 0.8), 1.2)


def twinkle(x: float, y: float, radius: float, colour: Colour) -> str:
    return placed(path("M0-9Q1-1 9 0Q1 1 0 9Q-1 1-9 0Q-1-1 0-9Z", colour), x, y, radius / 9)


def _spread(colours: tuple[Colour, ...]) -> list[tuple[float, Colour]]:
    return [(place / (len(colours) - 1), colour) for place, colour in enumerate(colours)]
