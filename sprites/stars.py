"""The Tour's star: cut gold once it is won, and an outline until then."""

from pygame import Surface, Vector2

from sprites.cache import cached
from sprites.markup import Point, linear, outlined, path, placed, through
from sprites.raster import render_centred
from sprites.theme import BLACK, Colour, faded

_UNITS = 100
_TIP, _NOTCH = 47, 22.5  # How far each is from the middle.
_DROP = 3  # A star stands on two points and so looks too high when it is centred exactly.
_LIGHT, _DEEP, _EDGE = (255, 242, 184), (240, 184, 64), (140, 90, 28)
_FACET = faded((184, 108, 20), 0.5)


def _corner(number: int) -> Point:
    corner = Vector2(0, -(_NOTCH if number % 2 else _TIP)).rotate(36 * number)
    return corner.x, corner.y


_CORNERS = [_corner(number) for number in range(10)]
_OUTLINE = through(_CORNERS) + "Z"
_FACETS = "".join(through([(0, 0), *_CORNERS[tip : tip + 2]]) + "Z" for tip in range(0, 10, 2))


@cached
def gold_star(size: int, tilt: float = 0) -> Surface:
    """In a square, turned counter-clockwise by `tilt` degrees."""
    gold = linear("gold", (0, -_TIP), (0, _TIP), (0, _LIGHT), (1, _DEEP))
    body = outlined(path(_OUTLINE, _DEEP), _EDGE, 3) + path(_OUTLINE, "url(#gold)") + path(_FACETS, _FACET)
    return _drawn(gold + body, size, tilt)


@cached
def empty_star(size: int, colour: Colour, tilt: float = 0) -> Surface:
    return _drawn(placed(outlined(path(_OUTLINE, faded(BLACK, 0.22)), colour, 6.5), scale=0.94), size, tilt)


def _drawn(markup: str, size: int, tilt: float) -> Surface:
    return render_centred(placed(markup, 0, _DROP, 0.96, -tilt), (size, size), size / _UNITS)
