"""The grounds of buttons and panels: a shaded face with an edge, over a shadow or a glow."""

import math
from typing import NamedTuple

from pygame import Surface

from sprites.cache import cached
from sprites.markup import box, linear, outlined, placed
from sprites.raster import Size, blank, render
from sprites.shapes import glow, widened
from sprites.theme import BLACK, Colour, faded, mix

_INLAY_INSET = 3.5
_LIP_SHADE = 0.55


class Finish(NamedTuple):
    """Lengths are in layout units."""

    shades: tuple[Colour, ...]
    """Two or more, from the top down."""
    edge: Colour | None = None
    edge_width: float = 1
    halo: Colour = faded(BLACK, 0.4)
    spread: float = 0
    """How far the halo fades out. With none, it is a crisp shadow."""
    drop: float = 0
    inlay: Colour | None = None
    """A fine line inside the edge."""
    lip: float = 0
    """The thickness that shows under the face."""


@cached
def plate(size: Size, radius: float, finish: Finish, scale: float) -> Surface:
    """A plate of `size` pixels in the middle of its halo. Only its ends are drawn, and the rest repeated."""
    radius = min(radius * scale, size[0] / 2, size[1] / 2)
    spread, drop = round(finish.spread * scale), round(finish.drop * scale)
    margin = spread + drop + 1
    end = math.ceil(max(radius, spread, _INLAY_INSET * scale)) + 2
    wide, high = min(size[0], 2 * end + 1), size[1]
    ends = blank((wide + 2 * margin, high + 2 * margin))
    if spread:
        ends.blit(glow((wide, high), spread, finish.halo, radius), (margin - spread, margin - spread + drop))
    shadow = box(0, drop, wide, high, radius, finish.halo) if drop and not spread else ""
    body = placed(shadow + _body(wide, high, radius, finish, scale), 1, 1)
    ends.blit(render(body, (wide + 2, high + drop + 2)), (margin - 1, margin - 1))
    return widened(ends, size[0] + 2 * margin)


def _body(wide: int, high: int, radius: float, finish: Finish, scale: float) -> str:
    def frame(inset: float, paint: str | None) -> str:
        return box(inset, inset, wide - 2 * inset, max(0, face - 2 * inset), max(0, radius - inset), paint)

    face, edge = high - round(finish.lip * scale), max(1, round(finish.edge_width * scale))
    stops = ((index / (len(finish.shades) - 1), shade) for index, shade in enumerate(finish.shades))
    drawn = linear("face", (0, 0), (0, face), *stops)
    if finish.lip:
        drawn += box(0, 1, wide, high - 1, radius, mix(finish.shades[-1], BLACK, _LIP_SHADE))
    drawn += frame(0, "url(#face)") + outlined(frame(edge / 2, None), finish.edge, edge)
    if finish.inlay:
        drawn += outlined(frame(round(_INLAY_INSET * scale) + 0.5, None), finish.inlay, max(1, 0.8 * scale))
    return drawn
