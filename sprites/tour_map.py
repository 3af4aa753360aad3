"""The Tour's map: two shores, the sea between them, and islands.

It is drawn in units of its own. The places lie in `AREA`, and the land runs on far enough for any window.
"""

import random
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from pygame import Surface, Vector2

from sprites.markup import (
    Point,
    around,
    box,
    line,
    linear,
    outlined,
    paired,
    path,
    placed,
    radial,
    ring,
    through,
)
from sprites.raster import Size, grained, render
from sprites.theme import IVORY, NIGHT, Colour, faded

AREA = (-53, 54, 733, 546)
"""Its left, top, width and height. A stop's `map_x` and `map_y` are shares of it."""
SEA: Colour = (13, 54, 72)

_DEEP_SEA, _WARM_SEA = (12, 44, 64), (14, 64, 80)
_GRASS, _DARK_GRASS, _FOREST = (31, 108, 80), (26, 96, 72), (12, 64, 52)
_SAND, _DESERT, _FOAM, _SNOW = (216, 192, 136), (160, 108, 60), (140, 200, 208), (240, 236, 216)
_RIVER, _HULL, _FUNNEL = (32, 104, 124), (16, 20, 28), (216, 72, 60)
_SHALLOWS = ((46, faded((60, 152, 160), 0.1)), (28, faded((60, 152, 160), 0.14)), (13, (88, 184, 180, 56)))
_MIDDLE = (300, 320)
_FAR = 3000
_GRAIN_DEPTH = 3

# Each outline bends towards these points in turn.
_WEST = """
-3000,-3000 60,-3000 90,-700 170,-560 110,-430 190,-330 130,-240 176,-170 120,-110 150,-40 152,-19 167,13
170,40 184,53 197,65 215,70 225,78 252,83 262,92 250,108 250,130 258,140 269,156 284,170 281,187 271,200
262,220 242,231 232,246 252,263 262,282 266,299 279,318 280,330 268,346 272,366 262,386 248,396 228,401
214,410 205,430 196,452 197,472 214,488 214,505 200,518 186,520 172,524 150,535 133,536 111,539 96,540
87,557 77,570 60,580 47,599 28,624 20,660 56,710 -10,770 40,860 -60,960 -20,1100 -90,3000 -3000,3000"""
_EAST = """
560,-3000 3000,-3000 3000,380 1500,300 1380,390 1250,320 1140,372 1060,318 989,346 930,300 879,331 820,296
760,300 731,304 713,318 690,330 674,319 654,302 640,296 623,305 609,298 590,305 576,307 560,302 540,296
526,282 500,276 481,286 462,296 441,310 420,316 409,310 389,310 372,300 361,283 358,267 348,256 362,240
372,230 376,214 396,212 410,205 430,206 455,194 478,192 492,174 500,159 506,150 507,138 511,117 520,100
509,88 504,69 498,50 495,22 494,-5 470,-60 530,-130 480,-220 550,-320 500,-450 570,-700"""
_ISLANDS = (
    """392,78 409,71 430,62 442,80 466,90 476,114 474,138 462,151 446,172 422,177 398,176 388,164 372,150
    383,134 386,118 392,103""",
    """498,372 518,355 540,346 562,355 577,353 590,362 591,378 600,404 587,426 566,440 546,439 533,439 512,432
    509,414 503,388""",
    """356,478 372,469 383,455 392,436 415,436 433,429 446,432 461,444 469,451 490,466 499,480 504,498 506,520
    487,538 476,545 466,562 441,569 422,567 400,566 388,560 377,540 358,530 353,507 354,497""",
    "540,492 566,482 577,486 600,486 606,500 586,507 572,506 546,504",
    "338,96 358,88 354,100 360,118 340,124",
)
_DUNES = """
-3000,380 -900,430 -700,370 -520,420 -380,376 -250,416 -170,392 -124,399 -76,389 -20,384 4,391 21,393 50,400
76,393 94,390 120,392 140,405 156,414 176,420 179,443 176,455 178,480 163,496 149,510 140,518 120,520 97,521
84,524 70,533 56,557 40,566 22,584 8,597 -6,640 10,700 -60,760 -200,800 -420,740 -900,800 -3000,760"""

_PEAKS = (
    *((-40, 300, 1), (-14, 330, 1.2), (-50, 360, 0.9), (10, 96, 0.7), (-20, 78, 0.9), (565, 84, 0.6)),
    *((590, 96, 0.9), (650, 94, 0.75), (620, 108, 1.1), (680, 170, 1), (650, 180, 0.7)),
)
_WOODS = ((216, 98), (-30, 120), (12, 206), (146, 318), (560, 120), (602, 150), (660, 240))
_CACTI = ((26, 470, 1), (-20, 510, 0.9), (166, 486, 0.7), (-120, 460, 1), (-170, 540, 0.8))
_MESAS = ((-34, 450, 1.2), (32, 530, 0.85), (-130, 580, 1.1), (-260, 480, 1.3))
_RIPPLES = (
    *((296, 150), (306, 160), (290, 426), (530, 530), (544, 540), (300, 70), (640, 380), (440, 350)),
    *((650, 540), (250, 640), (520, 680), (330, -40), (320, 780), (1010, 440), (1090, 520), (1104, 530)),
)


class View(NamedTuple):
    size: Size
    origin: Point
    """Where the map's own origin is, in pixels."""
    scale: float


def paint_map(view: View, route: str) -> Surface:
    """With the `route`, which is path data, as a dotted line. It is slow, and touches no cache."""
    fading = radial("dusk", _MIDDLE, 680, (0.4, faded(NIGHT, 0)), (1, faded(NIGHT, 0.78)))
    markup = _sea() + _land() + _country() + _shipping() + line(route, faded(IVORY, 0.8), 3, ".1 8")
    picture = Surface(view.size, 0, 32)
    picture.blit(
        render(placed(markup + fading + _everywhere("url(#dusk)"), *view.origin, view.scale), view.size)
    )
    return grained(picture, _GRAIN_DEPTH)


def _everywhere(paint: str) -> str:
    return box(-_FAR, -_FAR, 2 * _FAR, 2 * _FAR, 0, paint)


def _outline(points: str) -> str:
    corners = [Vector2(*map(float, point.split(","))) for point in points.split()]
    halfway = [(one + other) / 2 for one, other in pairwise([*corners, corners[0]])]
    bends = (f"Q{at.x} {at.y} {to.x} {to.y}" for at, to in zip(corners, halfway, strict=True))
    return f"M{halfway[-1].x} {halfway[-1].y}{''.join(bends)}Z"


def _sea() -> str:
    meridians = "".join(f"M{x} -700q{(x - 310) * 0.3} 1000 0 2000" for x in range(-90, 1500, 100))
    parallels = "".join(f"M-600 {y}q910 80 2100-20" for y in range(-660, 1300, 100))
    ripples = "".join(f"M{x} {y}" + "q4 4 8 0" * 3 for x, y in _RIPPLES)
    return (
        linear("sea", (0, 0), (0, 600), (0, _DEEP_SEA), (1, _WARM_SEA))
        + _everywhere("url(#sea)")
        + line(meridians + parallels, faded(_FOAM, 0.14), 0.7)
        + line(ripples, faded(_FOAM, 0.45), 1)
    )


def _land() -> str:
    coast = "".join(map(_outline, (_WEST, _EAST, *_ISLANDS)))
    return (
        "".join(line(coast, colour, width) for width, colour in _SHALLOWS)
        + placed(path(coast, faded((6, 32, 44), 0.7)), 0, 3)
        + linear("land", (0, 0), (0, 600), (0, _GRASS), (1, _DARK_GRASS))
        + path(coast, "url(#land)")
        + path(_outline(_DUNES), _DESERT)
        + line("M96-30q50 10 54 70q-24 40 10 60t44 60 70 38", _RIVER, 5)
        + line(coast, _SAND, 1.6)
        + placed(_searchlights(), 430, 488)
    )


def _country() -> str:
    peak = (
        path("M-20 0L0-24L20 0Z", (92, 156, 120))
        + path("M0-24L20 0H4Z", (14, 68, 56))
        + path("M0-24l6 8-6-1-7 2Z", _SNOW)
    )
    wood = "".join(
        placed(path("M0-14l6 14h-5v3h-2v-3h-5Z", _FOREST), *at) for at in ((-12, 0), (0, 8), (10, -1))
    )
    cactus = line("M0 0v-20M0-7q-6 0-6-8M0-10q6 0 6-8", _FOREST, 3)
    mesa = path("M-15 0l5-15h15l3 8 7 7Z", (116, 56, 28)) + path("M-10-15h15l1.2 3h-17.2Z", (196, 132, 76))
    features = (
        (peak, sorted((*_PEAKS, *_hinterland(random.Random(1).uniform)), key=lambda each: each[1])),
        (wood, (*_WOODS, *_hinterland(random.Random(2).uniform))),
        (cactus, _CACTI),
        (mesa, _MESAS),
    )
    return "".join(placed(shape, *where) for shape, places in features for where in places)


def _hinterland(uniform: Callable[[float, float], float]) -> Iterator[tuple[float, float, float]]:
    """Places and sizes for scenery on the land that only a wide or a tall window shows."""
    for left, right, top, bottom, count in (
        (-700, -90, 60, 360, 22),
        (-300, 60, -500, 30, 16),
        (720, 1500, 60, 260, 22),
        (600, 1000, -500, 30, 16),
    ):
        for _ in range(count):
            yield uniform(left, right), uniform(top, bottom), uniform(0.75, 1.2)


def _searchlights() -> str:
    tips = [Vector2(-130, 0).rotate(step * 14 - 1) for step in range(14)]
    beams = "".join(
        through([(0, 0), (a.x, a.y), (b.x, b.y)]) + "Z" for a, b in zip(tips[::2], tips[1::2], strict=True)
    )
    light: Colour = (255, 232, 168)
    return radial("beams", (0, 0), 120, (0.2, faded(light, 0.45)), (1, faded(light, 0))) + path(
        beams, "url(#beams)"
    )


def _shipping() -> str:
    """The liner, the compass and a desert island's palms."""
    liner = (
        path("M22 6q-14-10-30-5 8-8 18-7t14 10z", faded(_SNOW, 0.35))
        + path("M22 6h8l1 10h-9zM36 6h8l1 10h-9z", _FUNNEL)
        + path("M14 15h40v5h6v6H8v-6h6z", IVORY)
        + path("M22 5h8v3h-8zM36 5h8v3h-8zM0 25h68l8-3-9 14H5z", _HULL)
        + line("M12 22h46", _HULL, 1.6, ".1 3.5")
        + path("M4 33h65l-2 3H5z", _FUNNEL)
        + line("M-18 37h92M-8 41h40", faded((188, 228, 228), 0.7), 1.2, "22 5")
    )
    point = path("M0 0L5.7-5.7L0-38Z", (168, 128, 60)) + path("M0 0L-5.7-5.7L0-38Z", (240, 220, 168))
    compass = (
        ring(27, faded(_SAND, 0.8), 1)
        + around(line("M0-22v-2.5", faded(_SAND, 0.6), 1), 32)
        + placed(around(path("M0 0L5-5L0-22L-5-5Z", (140, 140, 108)), 4), turn=45)
        + around(point, 4)
    )
    fronds = paired(
        "".join(placed(path("M0 0Q7-8 15-2Q7-4 0 0Z", (92, 192, 136)), turn=turn) for turn in (-48, -8, 34))
    )
    palm = line("M0 0q6-12 5-24", _SAND, 1.8) + placed(outlined(fronds, (92, 192, 136), 0.5), 5, -24)
    return (
        placed(liner, 318, 362, 0.9)
        + placed(compass, 284, 492)
        + placed(palm, 578, 495)
        + placed(palm, 567, 496, 0.72, -28)
    )
