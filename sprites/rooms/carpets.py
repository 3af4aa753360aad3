"""Floors. Each motif is one square tile, which must repeat without a seam."""

from collections.abc import Callable

from pygame import Surface, Vector2

from sprites.designs import Carpet, Motif
from sprites.markup import (
    around,
    box,
    circle,
    dots,
    ellipse,
    line,
    outlined,
    path,
    placed,
    ring,
    stretched,
    through,
)
from sprites.raster import render
from sprites.shading import dark, oval, pale, twinkle
from sprites.theme import BLACK, Colour, faded, mix

_SIDE = 48
_ON_THE_FLOOR = (44, 32)  # A tile's size in the room, where it is seen at a slant.
_CORNERS = ((0, 0), (48, 0), (0, 48), (48, 48))


def carpet_tile(carpet: Carpet, scale: float) -> Surface:
    wide, high = (max(1, round(side * scale)) for side in _ON_THE_FLOOR)
    tile = Surface((wide, high), 0, 32)
    tile.fill(carpet.ground)
    pattern = MOTIFS[carpet.motif](carpet.ground, carpet.figure, carpet.thread)
    tile.blit(render(stretched(pattern, wide / _SIDE, high / _SIDE), (wide, high)))
    return tile


def _at_corners(markup: str) -> str:
    return "".join(placed(markup, *corner) for corner in _CORNERS)


def _fans(ground: Colour, figure: Colour, thread: Colour) -> str:
    tips = (Vector2(0, -19).rotate(turn) for turn in (-52, -26, 0, 26, 52))
    ribs = "".join(through([(0, 24), (x, y)]) for x, y in tips)
    fan = outlined(circle(0, 0, 24, ground), thread, 1.1) + ring(20.5, figure, 3) + line(ribs, figure, 1.5)
    fan += circle(0, -12, 1.7, thread)
    rows = ((0, (0, 48)), (24, (-24, 24, 72)), (48, (0, 48)), (72, (24,)))
    return "".join(placed(fan, x, y) for y, xs in rows for x in xs)


def _rosettes(ground: Colour, figure: Colour, thread: Colour) -> str:
    rose = around(path("M0-4Q8-11 0-19Q-8-11 0-4Z", figure), 8) + circle(0, 0, 3, thread)
    return placed(rose, 24, 24) + _at_corners(around(line("M0-3C7-9 3-14 0-15C-3-14-7-9 0-3", thread, 1), 4))


def _orbits(ground: Colour, figure: Colour, thread: Colour) -> str:
    atom = around(oval(0, 0, 11, 4, figure, 1.3), 3) + circle(0, 0, 2, thread)
    scatter = twinkle(37, 35, 7, thread) + line("M5 39l5-5l4 6l5-5", figure, 1.4) + circle(39, 10, 2, figure)
    return placed(atom, 15, 15) + scatter


def _trellis(ground: Colour, figure: Colour, thread: Colour) -> str:
    diamond = outlined(path("M0-24L24 0L0 24L-24 0Z", figure), thread, 1)
    return placed(diamond + around(ellipse(0, -5, 2.2, 4.4, ground), 4), 24, 24)


def _chequers(ground: Colour, figure: Colour, thread: Colour) -> str:
    flecks = dots([(6, 4), (41, 7), (4, 39), (44, 43), (9, 45)], 0.8, faded(thread, 0.35))
    diamond = outlined(path("M24 0L48 24L24 48L0 24Z", figure), faded(thread, 0.6), 0.8)
    return diamond + flecks + twinkle(24, 24, 6, mix(figure, ground, 0.55))


def _planks(ground: Colour, figure: Colour, thread: Colour) -> str:
    """Boards laid in chevrons."""
    boards = ""
    for row, y in enumerate(range(-24, 48, 12)):
        tones = (ground, figure, mix(ground, figure, 0.5), pale(ground, 0.08))
        left, right = f"M0 {y}l24 24v12l-24-24Z", f"M48 {y}l-24 24v12l24-24Z"
        boards += path(left, tones[row % 4]) + path(right, dark(tones[(row + 1) % 4], 0.1))
    grain = "".join(f"M3 {y + 8}l14 14M45 {y + 10}l-12 12" for y in range(-24, 48, 12))
    return outlined(boards, faded(thread, 0.8), 0.8) + line(grain, faded(thread, 0.2), 0.7)


def _tartan(ground: Colour, figure: Colour, thread: Colour) -> str:
    sett = ((3, 18, faded(figure, 0.65)), (0, 3, faded(BLACK, 0.3)), (21, 3, faded(BLACK, 0.3)))
    lines = ((35, 2, faded(thread, 0.7)), (11.5, 1, faded((226, 190, 110), 0.4)))
    return "".join(
        box(at, 0, wide, 48, 0, colour) + box(0, at, 48, wide, 0, colour) for at, wide, colour in sett + lines
    )


def _tiles(ground: Colour, figure: Colour, thread: Colour) -> str:
    """Eight-pointed stars, with terracotta between them."""
    star = box(-13, -13, 26, 26, 0, figure) + placed(box(-13, -13, 26, 26, 0, figure), turn=45)
    star += around(path("M0-2Q4.5-7 0-12.5Q-4.5-7 0-2Z", ground), 8) + circle(0, 0, 3, thread)
    corner = path("M0-15L15 0L0 15L-15 0Z", thread) + around(ellipse(0, -4.6, 2, 3.6, ground), 4)
    return _at_corners(corner) + placed(star, 24, 24) + line("M0 0H48V48H0Z", faded(BLACK, 0.25), 1)


def _matting(ground: Colour, figure: Colour, thread: Colour) -> str:
    def reeds(colour: Colour) -> str:
        return "".join(
            box(-11.6, y, 23.2, 7, 2, colour) + box(-9, y + 1.4, 18, 1.2, 0, pale(colour, 0.16))
            for y in (-11.5, -3.5, 4.5)
        )

    warp, weft = reeds(ground), placed(reeds(figure), turn=90)
    squares = placed(warp, 12, 12) + placed(weft, 36, 12) + placed(weft, 12, 36) + placed(warp, 36, 36)
    return box(-1, -1, 50, 50, 0, thread) + squares


def _starbursts(ground: Colour, figure: Colour, thread: Colour) -> str:
    rays = around(path("M0-5L2.2-14L0-19L-2.2-14Z", figure), 12)
    lattice = line("M24 0L48 24L24 48L0 24Z", faded(thread, 0.55), 0.9)
    return (
        lattice
        + placed(rays, 24, 24, 0.85)
        + twinkle(24, 24, 8, thread)
        + _at_corners(twinkle(0, 0, 11, figure))
    )


MOTIFS: dict[Motif, Callable[[Colour, Colour, Colour], str]] = {
    "chequers": _chequers,
    "fans": _fans,
    "matting": _matting,
    "orbits": _orbits,
    "planks": _planks,
    "rosettes": _rosettes,
    "starbursts": _starbursts,
    "tartan": _tartan,
    "tiles": _tiles,
    "trellis": _trellis,
}
