"""What is seen on each side of the dealer. Each is drawn for one `side`: -1 is the left, and 1 the right."""

import random
from collections.abc import Callable

from sprites.designs import Bay
from sprites.markup import around, box, circle, dots, ellipse, line, paired, path, placed, stretched
from sprites.shading import OLD_GOLD, dark, haze, neon, shaded, slab, twinkle
from sprites.theme import GOLD, IVORY, WHITE, Colour, faded

_OPENING = "M-62 84V30Q-62 10-40 10H40Q62 10 62 30V84Z"
_OAK: Colour = (128, 88, 44)
_SUN: Colour = (255, 240, 190)
_WHITEWASH: Colour = (250, 240, 220)


def _sky(*colours: Colour) -> str:
    return shaded(_OPENING, (0, 10), (0, 84), *colours)


def _framed(view: str, frame: Colour, bars: str = "") -> str:
    return view + line(bars, frame, 2.2) + line(_OPENING, dark(frame, 0.5), 6) + line(_OPENING, frame, 3.4)


def _back_bar(side: int) -> str:
    chance, bottles = random.Random(side + 2), ""
    glass = ((196, 110, 30), (40, 88, 52), (120, 30, 30), (226, 196, 140), (70, 36, 20), (44, 76, 104))
    for shelf in (47, 82):
        for x in range(-50, 56, 11):
            high, colour = chance.uniform(13, 19), chance.choice(glass)
            bottles += box(x - 4, shelf - high, 8, high, 2.5, colour)
            bottles += box(x - 1.4, shelf - high - 8, 2.8, 9, 1, colour)
            bottles += box(x - 3, shelf - high * 0.6, 6, 5, 0, faded(IVORY, 0.55))
        bottles += box(-62, shelf, 124, 2.5, 0, OLD_GOLD)
    return _framed(_sky((60, 30, 16), (190, 120, 50), (96, 50, 22), (204, 132, 56)) + bottles, _OAK)


def _river(side: int) -> str:
    bank = path("M-62 60Q-50 46-38 56Q-26 48-12 58Q20 54 34 57Q48 44 62 54V64H-62Z", (70, 40, 62))
    sun = haze(8, 50, 44, 34, (255, 236, 170), 0.9) + circle(8, 52, 12, _SUN)
    birds = line("M-24 32q4-4 7 0q3-4 7 0M4 24q3-3 5 0q2-3 5 0", (70, 40, 62), 1.3)
    water = slab(-62, 62, 124, 22, 0, (236, 146, 92), (92, 62, 104)) + line("M-8 66H24M-2 72H18", _SUN, 1.2)
    railing = "M-62 69H62" + "".join(f"M{x} 69V84" for x in range(-48, 60, 16))
    sky = _sky((96, 62, 128), (238, 124, 92), (255, 206, 120), GOLD)
    return _framed(sky + (sun if side < 0 else birds) + bank + water, (236, 222, 196), railing)


def _towers(side: int, wall: Colour, lights: tuple[Colour, ...], foot: int) -> str:
    chance, towers = random.Random(side + 2), ""
    for x in range(-60, 56, 15):
        top = chance.randrange(28, 56)
        towers += box(x, top, 14, foot - top, 0, wall)
        for y in range(top + 4, foot - 2, 6):
            towers += box(x + chance.choice((2, 8)), y, 3, 2.6, 0, chance.choice(lights))
    return towers


def _city(side: int) -> str:
    towers = _towers(side, (18, 12, 44), (GOLD, (90, 230, 255), (255, 110, 190)), 84)
    return _sky((26, 16, 76), (190, 50, 150)) + towers + neon(_OPENING, (70, 226, 255))


def _fountains(side: int) -> str:
    spray = (206, 226, 255)
    jet = paired(line("M0 0Q1-34 9-12M0 0Q4-20 14-4", faded(spray, 0.85), 1.5)) + line("M0 0V-28", WHITE, 1.8)
    jet = haze(0, -8, 20, 22, spray, 0.5) + jet
    jets = "".join(placed(jet, x, 76, size) for x, size in ((-36, 0.8), (0, 1.15), (36, 0.8)))
    spark = (255, 130, 170) if side < 0 else (140, 226, 236)
    firework = placed(
        haze(0, 0, 16, 16, spark, 0.5) + around(line("M0-4V-11", spark, 1.3), 12), side * 32, 27
    )
    view = _sky((22, 20, 76), (96, 60, 150), (190, 110, 160)) + _towers(side, (30, 26, 84), (GOLD,), 74)
    return _framed(view + firework + slab(-62, 72, 124, 12, 0, (84, 76, 170), (26, 26, 84)) + jets, GOLD)


def _sea(side: int) -> str:
    cape = path("M-62 58V38Q-40 34-24 48Q-10 52 2 58Z", (72, 138, 108))
    for x, y in ((-54, 42), (-43, 46), (-31, 50)):
        cape += box(x, y, 8, 6, 0, IVORY) + box(x - 0.5, y - 2, 9, 2.4, 0, (214, 90, 60))
    yacht = path("M20 66V40L8 66ZM8 68H38L34 72H12Z", WHITE) + path("M22 66V42Q34 52 36 66Z", (226, 70, 60))
    view = _sky((90, 166, 226), (236, 234, 216), WHITE) + slab(
        -62, 57, 124, 27, 0, (36, 130, 186), (70, 196, 206)
    )
    return _framed(view + stretched(cape + yacht, -side, 1), (250, 244, 228), "M0 10V84")


def _desert(side: int) -> str:
    rock, green = (198, 84, 40), (28, 110, 84)
    mesas = path("M-62 70V44H-46L-42 56L-32 58L-26 70ZM20 70L28 58L31 46H50L53 57L62 60V70Z", rock)
    sand = slab(-62, 68, 124, 16, 0, (232, 146, 58), (176, 86, 40))
    saguaro = line("M0 0V-30M0-10H-6Q-8-10-8-12V-21M0-15H6Q8-15 8-17V-25", green, 4.4)
    caravan = box(-17, -17, 34, 16, 7, _WHITEWASH) + box(-17, -8, 34, 3, 0, (40, 160, 160))
    caravan += (
        box(-10, -14, 8, 5, 1, (60, 44, 44)) + box(4, -14, 6, 12, 1, rock) + circle(-5, -1, 3.4, (50, 30, 26))
    )
    sun = haze(-4, 42, 40, 30, _SUN, 0.9) + circle(-4, 42, 13, (255, 250, 220))
    sky = _sky((244, 164, 36), (255, 214, 96), (255, 236, 170))
    if side < 0:
        return _framed(sky + sun + mesas + sand + placed(saguaro, 30, 80), (30, 150, 146))
    return _framed(
        sky + mesas + sand + placed(saguaro, -34, 80, 1.2) + placed(caravan, 12, 78), (30, 150, 146)
    )


def _boardwalk(side: int) -> str:
    navy, red = (16, 62, 80), (216, 52, 76)
    tent = box(-17, -11, 34, 11, 0, _WHITEWASH) + path("M-21-11Q-5-16 0-28Q5-16 21-11Z", red)
    tent += paired(path("M0-28Q2-16 4-11H11Q3-18 0-28Z", _WHITEWASH) + box(6, -8, 4, 8, 0, navy))
    tent += line("M0-28V-34", navy, 1) + path("M0-35l7 2l-7 2Z", GOLD)
    pier = line("M-62 65H62" + "".join(f"M{x} 65v9" for x in range(-56, 62, 8)), navy, 2.2)
    sea = slab(-62, 64, 124, 20, 0, (46, 160, 164), (130, 210, 196)) + line("M-40 79h22M8 78h30", IVORY, 1.2)
    gulls = line("M16 42q5-5 8 0q3-5 8 0M36 50q3-3 5 0q2-3 5 0", WHITE, 1.5)
    view = _sky((240, 110, 134), (255, 176, 156), (255, 226, 176), IVORY) + sea + pier
    view += stretched(placed(tent, -22, 64, 0.95) + gulls, -side, 1)
    awning = "".join(
        path(f"M{x * 0.92} 4h{14 * 0.92}L{x + 14} 20a7 6 0 0 1-14 0Z", _WHITEWASH if x // 14 % 2 else red)
        for x in range(-70, 70, 14)
    )
    return _framed(view, _WHITEWASH) + awning


def _thames(side: int) -> str:
    night, stone, lit = (24, 34, 52), (206, 166, 96), (255, 226, 150)
    tower = box(-7, -34, 14, 34, 0, stone) + box(-9, -44, 18, 16, 1, stone) + circle(0, -36, 6, _SUN)
    tower += path("M-9-44L-4-52L0-62L4-52L9-44Z", night) + line("M0-40V-36H-3M-3-25V0M3-25V0", night, 1.1)
    bus = box(-24, -27, 48, 24, 3.5, (214, 40, 44)) + dots([(-14, -3), (14, -3)], 3.8, night)
    bus += "".join(box(x, y, 6.5, 5.5, 1, lit) for x in range(-21, 20, 9) for y in (-24, -14))
    roofs = path("M-62 84V58h8l4-9l4 9h14v6h20V56l5-8l5 8v8h30v-5h10l4-8l4 8h16V84Z", (58, 72, 92))
    chance = random.Random(side + 2)
    rain = "".join(f"M{chance.randrange(-52, 58)} {chance.randrange(15, 66)}l-2 7" for _ in range(22))
    moon = haze(-22, 36, 34, 24, _SUN, 0.5) + circle(-22, 36, 14, (236, 226, 190))
    sight = moon + roofs + placed(tower, 22, 76) if side < 0 else roofs + placed(bus, 0, 76, 1.1)
    view = _sky((52, 68, 92), (128, 138, 146), (176, 166, 146)) + sight + box(-62, 76, 124, 8, 0, night)
    return _framed(view + line(rain, faded(WHITE, 0.3), 0.8), _OAK)


def _village(side: int) -> str:
    tile, green = (204, 76, 40), (30, 78, 48)
    houses = (
        (-8, 38, 10),
        (-30, 52, 20),
        (4, 50, 22),
        (-50, 66, 22),
        (-20, 66, 24),
        (14, 64, 20),
        (38, 68, 18),
    )
    town = path("M-62 84V68Q-10 36 62 66V84Z", (150, 140, 70)) + ellipse(33, 52, 3.4, 12, green)
    for x, y, wide in houses:
        town += box(x, y, wide, 84 - y, 0, _WHITEWASH) + box(x + wide - 4, y, 4, 84 - y, 0, (214, 184, 164))
        town += path(f"M{x - 1.5} {y}l3-5h{wide - 3}l3 5Z", tile) + box(
            x + 3, y + 4, 3, 4.5, 0, (36, 76, 130)
        )
    sun = haze(-36, 32, 22, 20, _SUN, 0.8) + circle(-36, 32, 9, _SUN) if side < 0 else ""
    view = _sky((58, 132, 190), (150, 196, 206), (255, 214, 150)) + sun + stretched(town, -side, 1)
    chance, bough = random.Random(side + 2), ""
    for x in range(-66, 68, 6):
        leaf = path("M-8 0Q0-6 8 0Q0 6-8 0Z", chance.choice((green, (58, 116, 56))))
        bough += placed(leaf, x, chance.uniform(5, 12) + x * x / 400, turn=chance.uniform(20, 160))
    oranges = dots([(-56, 24), (-34, 14), (-4, 13), (26, 14), (52, 21)], 3.8, (255, 164, 36))
    return _framed(view, (240, 216, 170)) + bough + oranges


def _lagoon(side: int) -> str:
    shade = (10, 64, 58)
    peak = path("M-62 62V56Q-40 54-28 34L-20 28L-12 38Q0 56 24 62Z", (26, 128, 112))
    hut = box(-11, -11, 22, 11, 0, (240, 184, 100)) + path("M-18-10L0-26L18-10Z", (190, 136, 64))
    hut += box(-3, -8, 6, 8, 0, shade) + line("M-18 0H26M-14 0v8M-2 0v8M10 0v8M22 0v8", shade, 1.8)
    canoe = path("M-16 0H18Q12 5 0 5T-16 0Z", shade) + path("M-2-2Q-8-20 10-28Q4-14 12-2Z", (255, 140, 150))
    water = slab(-62, 61, 124, 23, 0, (140, 226, 186), (18, 130, 116)) + line(
        "M-44 68h26M-34 74h22", _SUN, 1.1
    )
    view = _sky((16, 112, 100), (110, 204, 160), (240, 240, 180), _SUN) + twinkle(34, 24, 4, _SUN)
    view = stretched(view + peak + water + placed(hut if side < 0 else canoe, 30, 67), -side, 1)
    thatch = "M-72 2H72" + "".join(f"L{x} {22 - x % 5}L{x - 4} 13" for x in range(72, -72, -8)) + "L-73 21Z"
    return _framed(view, (196, 156, 84)) + shaded(thatch, (0, 2), (0, 22), (120, 84, 36), (226, 184, 104))


BAYS: dict[Bay, Callable[[int], str]] = {
    "back-bar": _back_bar,
    "boardwalk": _boardwalk,
    "city": _city,
    "desert": _desert,
    "fountains": _fountains,
    "lagoon": _lagoon,
    "river": _river,
    "sea": _sea,
    "thames": _thames,
    "village": _village,
}
