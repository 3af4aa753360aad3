"""The title's picture: a harbour at sunset, seen over the edge of a card table.

Markup is in units from the middle of the sun. The rays, the big wheel and the glints on the water are
pictures of their own, since they move.
"""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from sprites.cache import cached
from sprites.markup import (
    Point,
    around,
    box,
    circle,
    dots,
    ellipse,
    line,
    linear,
    outlined,
    path,
    placed,
    radial,
    ring,
    through,
)
from sprites.raster import Size, blank, grained, render, render_centred
from sprites.theme import BLACK, GOLD, NIGHT, WHITE, Colour, faded

HORIZON = 92
WHEEL_HUB = (-232, 12)
RAY_COUNT = 24
GONDOLAS = 10

_SUN_RADIUS = 194
_RAY_REACH = 520
_WHEEL_SIZE = 138
_DUSK_DEPTH = ((0, 0.93), (0.6, 0.8), (0.82, 0.3), (1, 0))
_DUSK_WIDTH = 500
_GRAIN_DEPTH = 4
_SKY_PER_STAR = 4000  # Square units.

_SILHOUETTE: Colour = (13, 42, 52)
_LAMP: Colour = (255, 208, 120)
_RAY: Colour = (255, 224, 160)
_STARLIGHT: Colour = (253, 243, 208)
_GLINT: Colour = (255, 216, 140)

_SUN = f"M-170 {HORIZON + 1}a{_SUN_RADIUS} {_SUN_RADIUS} 0 1 1 340 0z"
_LANDMARKS = (
    "M190 93v-62h9v-30h9v-28h6v-18h4l4-34 4 34h4v18h6v28h9v30h9v62z"
    "M276 93v-92l-3-3v-24l7-12v-7l7-20 7 20v7l7 12v24l-3 3v92z"
    "M-380 93v-50h8a18 20 0 0 1 16-20v-12h3v12a18 20 0 0 1 16 20h8v50z"
)
_CLOUDS = (
    "M-340-86q16-18 40-11 16-20 44-8 22-4 32 10 34-2 70 9z"
    "M140-122q24-12 50-9 14-18 40-9 24-8 38 8 30 0 52 10z"
)


class View(NamedTuple):
    """How the harbour lies in a window."""

    size: Size
    scale: float
    """Pixels to a unit."""
    sun: Point
    """In pixels."""
    dusk: float
    """To the left of this, in units from the sun, the picture darkens so that a menu can be read on it."""

    @property
    def seen(self) -> FRect:
        """The window, in units from the sun."""
        return FRect(-Vector2(self.sun) / self.scale, Vector2(self.size) / self.scale)


def paint_harbour(view: View) -> Surface:
    """All that stands still. It is slow and touches no cache, so it can be made away from the frame."""
    seen = view.seen
    markup = _sky(seen) + _city(seen) + _water(seen) + _table(seen) + _dusk(view, NIGHT)
    picture = Surface(view.size, 0, 32)
    picture.blit(render(placed(markup, *view.sun, view.scale), view.size))
    return grained(picture, _GRAIN_DEPTH)


def paint_sunlight(view: View) -> Surface:
    """The light that `rays` are cut from, wherever the sky shows. It is slow too."""
    area = sunlit_area(view)
    x, y = view.sun[0] - area.left, view.sun[1] - area.top
    glow = radial("glow", (0, 0), _RAY_REACH, (0.2, faded(_RAY, 0.16)), (1, faded(_RAY, 0)))
    light = render(placed(glow + circle(0, 0, _RAY_REACH, "url(#glow)"), x, y, view.scale), area.size)
    skyline = _roofs(_far_blocks(view.seen))
    in_front = "".join(path(outline, BLACK) for outline in (_SUN, _LANDMARKS, skyline)) + _dusk(view, BLACK)
    shade = render(placed(in_front, x, y, view.scale), area.size)
    open_sky = blank(area.size)
    open_sky.fill(WHITE)
    open_sky.blit(shade, special_flags=pygame.BLEND_RGBA_SUB)
    light.blit(open_sky, special_flags=pygame.BLEND_RGBA_MULT)
    return light


def sunlit_area(view: View) -> pygame.Rect:
    """The part of the window that the rays reach, in pixels."""
    reach = _RAY_REACH * view.scale
    x, y = view.sun
    return pygame.Rect(x - reach, y - reach, 2 * reach, reach + HORIZON * view.scale).clip((0, 0), view.size)


def rays(view: View, sunlight: Surface, turn: float) -> Surface:
    """The sunlight with gaps cut in it, turned clockwise. To turn so large a picture would be slow."""
    cut, gap = sunlight.copy(), faded(_RAY, 0)
    sun = Vector2(view.sun) - sunlit_area(view).topleft
    reach, step = Vector2(_RAY_REACH * view.scale * 1.1, 0), 360 / RAY_COUNT
    for ray in range(RAY_COUNT):
        wedge = [sun, *(sun + reach.rotate(turn + step * (ray + side)) for side in (-0.3, 0.3))]
        pygame.draw.polygon(cut, gap, wedge)
        pygame.draw.aalines(cut, gap, True, wedge)
    return cut


def big_wheel(scale: float, turn: float) -> Surface:
    """To be centred on `WHEEL_HUB`. A turning wheel has too many pictures for the cache."""
    spokes = around(line("M0 0H60", _SILHOUETTE, 1), 2 * GONDOLAS)
    rims = ring(60, _SILHOUETTE, 3) + ring(52, _SILHOUETTE, 1) + ring(24, _SILHOUETTE, 1.4)
    gondolas = around(circle(0, -62, 5.5, _SILHOUETTE) + circle(0, -62, 2, _LAMP), GONDOLAS)
    side = round(_WHEEL_SIZE * scale)
    return render_centred(spokes + rims + gondolas + circle(0, 0, 6, _SILHOUETTE), (side, side), scale, -turn)


@cached
def glint(size: Size) -> Surface:
    """A streak of sunlight on the water."""
    return render(box(0, 0, *size, size[1] / 2, _GLINT), size)


@cached
def sparkle(size: int) -> Surface:
    return render_centred(_sparkle(0, 0, 1, WHITE), (size, size), size / 2)


def _sparkle(x: float, y: float, radius: float, colour: Colour) -> str:
    return placed(path("M0-9Q0 0 9 0Q0 0 0 9Q0 0-9 0Q0 0 0-9Z", colour), x, y, radius / 9)


def _sky(seen: FRect) -> str:
    air = (0, (7, 24, 32)), (0.35, (12, 58, 68)), (0.66, (35, 112, 108)), (0.86, (192, 144, 92))
    heat = (0, (255, 233, 168)), (0.4, (248, 188, 92)), (1, (232, 116, 60))
    halo = ((at, faded((255, 200, 112), opacity)) for at, opacity in ((0, 0.75), (0.45, 0.26), (1, 0)))
    luck, count = Random(0), round(seen.w * max(0, -100 - seen.top) / _SKY_PER_STAR)
    stars = ((luck.uniform(seen.left, seen.right), luck.uniform(seen.top, -100)) for _ in range(count))
    bright_stars = (-260, -200, 6), (190, -218, 7), (315, -170, 4), (-165, -234, 4)
    return (
        linear("air", (0, -300), (0, HORIZON), *air, (1, (248, 184, 96)))
        + box(seen.left - 1, seen.top - 1, seen.w + 2, HORIZON + 2 - seen.top, 0, "url(#air)")
        + dots(stars, 0.8, faded(_STARLIGHT, 0.6))
        + "".join(_sparkle(*star, _STARLIGHT) for star in bright_stars)
        + radial("halo", (0, 0), 380, *halo)
        + circle(0, 0, 380, "url(#halo)")
        + ring(216, faded((248, 220, 152), 0.4), 1)
        + around(line("M202 0h7", faded((248, 220, 152), 0.55), 1.1), 120)
        + linear("sun", (0, -_SUN_RADIUS), (0, HORIZON), *heat)
        + path(_SUN, "url(#sun)")
        + path(_CLOUDS, faded((244, 216, 160), 0.22))
    )


def _city(seen: FRect) -> str:
    near = list(_blocks(seen, "near", 10, 44))
    beam = (255, 240, 192)
    hub_x, hub_y = WHEEL_HUB
    return (
        path(_roofs(_far_blocks(seen)), faded((44, 92, 96), 0.85))
        + linear("beam", (0, -215), (0, HORIZON), (0, faded(beam, 0)), (1, faded(beam, 0.4)))
        + path("M258 92L230-230h40zM258 92l90-290 36 22z", "url(#beam)")
        + line(f"M{hub_x - 24} {HORIZON}L{hub_x} {hub_y}L{hub_x + 24} {HORIZON}", _SILHOUETTE, 4)
        + path(_LANDMARKS, _SILHOUETTE)
        + circle(287, -14, 8, (255, 232, 168))
        + line("M287-20v6h-4", _SILHOUETTE, 1.2)
        + line("M216-20v100M222-38v118M228-20v100M206 8v72M238 8v72", faded(_LAMP, 0.85), 1.5, "7.5 4.5")
        + _sparkle(222, -81, 9, (255, 246, 216))
        + path(_roofs(iter(near)), _SILHOUETTE)
        + path("".join(map(_lit_windows, near)), faded(_LAMP, 0.8))
    )


def _far_blocks(seen: FRect) -> Iterator[FRect]:
    return _blocks(seen, "far", 26, 74)


def _blocks(seen: FRect, row: str, lowest: int, tallest: int) -> Iterator[FRect]:
    """A row of buildings, built outwards from the sun so that any window sees the same ones."""
    for side, end in ((1, seen.right), (-1, -seen.left)):
        luck, built = Random(f"{row} {side}"), 0
        while built < end:
            width, height = luck.randint(19, 34), luck.randint(lowest, tallest)
            yield FRect(built if side > 0 else -built - width, HORIZON - height, width, height + 1)
            built += width


def _roofs(blocks: Iterator[FRect]) -> str:
    """Those of an even width have a smaller storey on top. They overlap a little, so that no seam shows."""
    shapes = (
        shape
        for block in blocks
        for shape in (block.inflate(1, 0), block.inflate(-8, 0).move(0, 0 if block.w % 2 else -6))
    )
    return "".join(through((s.topleft, s.topright, s.bottomright, s.bottomleft)) + "Z" for s in shapes)


def _lit_windows(block: FRect) -> str:
    luck = Random(block.left)
    return "".join(
        f"M{x} {y}h2v2.4h-2z"
        for x in range(math.ceil(block.left) + 4, int(block.right) - 4, 6)
        for y in range(math.ceil(block.top) + 6, HORIZON - 4, 7)
        if luck.random() < 0.42
    )


def _water(seen: FRect) -> str:
    hull = "M0 36l8 8h84v-8zM12 24h70v12H12zM20 14h56v10H20zM42 6h14v8H42zM24 14v-24h4v24zM33 14V-7h4v21z"
    cabins = "".join(f"M{x} 28h3v4h-3z" for x in range(16, 78, 6))
    cabins += "".join(f"M{x} 17h3v4h-3z" for x in range(24, 72, 6))
    paddle = around(line("M0 0H12", (216, 72, 60), 1.4), 10) + ring(10, (216, 72, 60), 1.6)
    return (
        linear("water", (0, HORIZON), (0, HORIZON + 70), (0, (60, 112, 104)), (1, (12, 48, 56)))
        + box(seen.left - 1, HORIZON, seen.w + 2, seen.bottom - HORIZON + 1, 0, "url(#water)")
        + placed(path(hull, (8, 28, 36)) + path(cabins, _LAMP) + placed(paddle, 92, 32), -294, 88, 0.8)
    )


def _table(seen: FRect) -> str:
    """An oval whose far end is in view. In a tall window its sides run straight on down."""

    def oval(top: float, across: float, down: float) -> str:
        bottom = max(seen.bottom, top + down) + 10
        return f"M{-across} {bottom}V{top + down}a{across} {down} 0 0 1 {2 * across} 0V{bottom}z"

    wood = (0, (128, 78, 48)), (0.5, (58, 32, 24)), (1, (34, 20, 18))
    return (
        linear("rail", (0, 130), (0, 170), *wood)
        + radial("felt", (0, 204), 470, (0, (36, 142, 98)), (0.45, (18, 98, 72)), (1, (7, 44, 38)))
        + outlined(path(oval(132, 900, 330), "url(#rail)"), (214, 152, 88, 150), 1.2)
        + outlined(path(oval(149, 880, 320), "url(#felt)"), GOLD, 1.6)
        + outlined(path(oval(160, 850, 316), None), faded(GOLD, 0.3), 1)
        + "".join(ellipse(0, 174, 90 + 9 * step, 6 + 2.4 * step, faded(BLACK, 0.04)) for step in range(8))
    )


def _dusk(view: View, colour: Colour) -> str:
    seen, stops = view.seen, ((at, faded(colour, depth)) for at, depth in _DUSK_DEPTH)
    shade = box(seen.left - 1, seen.top - 1, view.dusk - seen.left + 1, seen.h + 2, 0, "url(#dusk)")
    return linear("dusk", (view.dusk - _DUSK_WIDTH, 0), (view.dusk, 0), *stops) + shade
