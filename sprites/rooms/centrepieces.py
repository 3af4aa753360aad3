"""What stands behind the dealer. The origin is the top of the wall, and its foot is at y = 108."""

import random
from collections.abc import Callable

from pygame import Vector2

from sprites.designs import Centrepiece
from sprites.markup import (
    Point,
    around,
    box,
    circle,
    dots,
    line,
    outlined,
    paired,
    path,
    placed,
    ring,
    through,
)
from sprites.shading import OLD_GOLD, POLISH, dark, haze, neon, shaded, slab, twinkle
from sprites.theme import GOLD, IVORY, Colour, faded

_MOON: Colour = (253, 243, 208)
_LAMPLIGHT: Colour = (255, 200, 116)
_ARCH = "M-84 108V76A84 80 0 0 1 84 76V108"


def _on_circle(centre: Point, radius: float, degrees: float) -> Point:
    x, y = Vector2(radius, 0).rotate(-degrees) + centre
    return x, y


def _moon_window() -> str:
    window = "M-70 104V62A70 62 0 0 1 70 62V104Z"
    sky = shaded(window, (0, 0), (0, 104), (16, 52, 74), (47, 138, 140), (143, 208, 176))
    moon = haze(0, 52, 68, 56, _MOON, 0.6) + circle(0, 50, 41, _MOON)
    stars = dots([(-52, 40), (-44, 24), (47, 28), (56, 48), (-58, 58)], 1, _MOON)
    roofs = paired(
        path("M70 104V80l-8-7l-4 3v-6h-4v10l-8 6v8H0v10Z", (23, 74, 88)) + box(58, 85, 4, 5, 0, GOLD)
    )
    velvet = ((194, 52, 58), (128, 26, 40)) * 4
    curtain = shaded("M104-4H44Q52 44 86 66Q74 84 74 108H104Z", (44, 0), (104, 0), *velvet)
    curtain += line("M84 66Q94 71 104 66", GOLD, 3.4) + line("M44-4Q52 44 86 66", faded(GOLD, 0.7), 1.2)
    pelmet = slab(-108, -10, 216, 9, 3, *POLISH)
    return sky + moon + stars + roofs + line(window, (233, 184, 102), 4) + paired(curtain) + pelmet


def _sunburst() -> str:
    rays = "".join(through([(0, 84), _on_circle((0, 76), 80, turn)]) for turn in range(0, 181, 9))
    niche = path(_ARCH, (62, 14, 58)) + haze(0, 60, 100, 90, (176, 40, 124), 0.8)
    steps = "".join(
        slab(x, top, 9, 108 - top, 1, *POLISH, across=True) for x, top in ((86, 40), (96, 58), (106, 76))
    )
    bulbs = dots([_on_circle((0, 78), 83, turn) for turn in range(-18, 199, 9)], 1.9, _MOON)
    frame = line(_ARCH, (40, 22, 14), 11) + line(_ARCH, OLD_GOLD, 7)
    return niche + line(rays, faded(GOLD, 0.5), 1.1) + paired(steps) + frame + bulbs


def _helm() -> str:
    """A ship's wheel, before a round window on the river."""
    oak = (128, 72, 34)
    sky = shaded(
        "M-56 70A56 56 0 1 1 56 70A56 56 0 1 1-56 70Z", (0, 14), (0, 108), (160, 222, 226), (58, 150, 176)
    )
    spokes = around(line("M0 0V-66", oak, 2.6) + line("M0-68V-77", OLD_GOLD, 7.5), 8)
    wheel = spokes + ring(58, dark(oak, 0.35), 11) + ring(58, GOLD, 1.6)
    return haze(0, 60, 110, 80, (255, 190, 110), 0.5) + sky + placed(wheel, 0, 70, turn=22.5)


def _neon_diamond() -> str:
    inner, outer = "M-28 106L-74 62L0-8L74 62L28 106", "M-47 106L-94 62L0-26L94 62L47 106"
    glow = haze(0, 56, 110, 80, (255, 60, 170), 0.6)
    return glow + neon(inner, (255, 84, 180)) + neon(outer, (150, 110, 255))


def _gilt_mirror() -> str:
    arch = "M-70 108V46Q-70 16-36 12Q0-12 36 12Q70 16 70 46V108Z"
    glass = shaded(arch, (-70, 0), (70, 108), (110, 156, 176), (50, 90, 122), (92, 136, 160))
    gleam = path("M-68 62L-30 12H-16L-68 82ZM68 60V70L40 106H32Z", faded(IVORY, 0.16))
    return (
        glass + gleam + line(arch, OLD_GOLD, 8) + line(arch, GOLD, 4.5) + line(arch, POLISH[0], 2.4, "0.1 6")
    )


def _marquee() -> str:
    """A roadside sign, with an arrow of bulbs that points at the dealer from each side."""
    red, board = (222, 48, 40), "M-72 108L-80 8H80L72 108Z"
    rays = "".join(
        through([(0, 96), _on_circle((0, 96), 72, turn), _on_circle((0, 96), 72, turn + 10)]) + "Z"
        for turn in range(5, 175, 20)
    )
    sign = shaded(board, (0, 8), (0, 108), (22, 140, 140), (96, 204, 186)) + path(rays, faded(_MOON, 0.45))
    bend = "M40 8H76Q94 8 94 26V56Q94 72 78 72H70"
    arrow = (
        line(bend, dark(red, 0.5), 15)
        + line(bend, red, 12)
        + outlined(path("M72 56L50 72L72 88Z", red), red, 2)
    )
    bulbs = [(42, 8), (53, 8), (64, 8), (75, 8), (86, 11), (93, 20), (94, 31), (94, 42), (94, 53), (91, 64)]
    bulbs += [(82, 71), (71, 72), (61, 72)]
    lights = "".join(haze(x, y, 7, 7, _LAMPLIGHT, 0.9) for x, y in bulbs) + dots(bulbs, 2.2, _MOON)
    return sign + line(board, (74, 28, 20), 5) + paired(arrow + lights + twinkle(56, 32, 8, _MOON))


def _big_wheel() -> str:
    navy, hub = (16, 62, 80), (0, 80)
    sky = circle(0, 0, 76, (22, 124, 150)) + haze(0, -26, 72, 66, (120, 220, 220), 0.9)
    wheel = sky + around(line("M0 0V-76", faded(navy, 0.6), 1.1), 20)
    wheel += (
        ring(76, navy, 3.4)
        + ring(68, navy, 1.2)
        + ring(44, navy, 1.2)
        + around(circle(0, -72, 1.8, IVORY), 40)
    )
    cars = ""
    for number, turn in enumerate(range(-18, 199, 24)):
        car = path("M-7 0H7V6Q7 12 0 12T-7 6Z", (216, 52, 76) if number % 2 else (20, 134, 146))
        cars += placed(car + line("M-7-4H7M0-4V0", navy, 1.6), *_on_circle(hub, 79, turn))
    return haze(0, 70, 124, 96, _MOON, 0.7) + placed(wheel, *hub) + cars


def _clock() -> str:
    """A tower's dial in blue and gilt, between two cases of books."""
    iron, gilt = (26, 32, 44), (214, 176, 100)
    hours = around(line("M-2.4-60V-49M2.4-60V-49", gilt, 1.9), 12) + around(line("M0-66V-63", gilt, 1), 60)
    dial = circle(0, 0, 68, (18, 36, 78)) + haze(0, 0, 70, 70, (52, 96, 170), 0.9) + hours
    dial += ring(63, gilt, 1.2) + ring(45, gilt, 1.2) + line("M0 0L-52-18M0 0L38-22", gilt, 2.6)
    dial += ring(71, iron, 8) + ring(71, OLD_GOLD, 3.4)
    chance, books = random.Random(2), ""
    bindings = ((150, 50, 40), (52, 84, 110), (186, 146, 76), (60, 100, 62))
    for shelf in (32, 62, 92):
        for x in range(-96, 94, 6):
            high = chance.uniform(17, 25)
            books += box(x, shelf - high, 5.3, high, 1, dark(chance.choice(bindings), 0.2))
        books += box(-98, shelf, 196, 3.5, 0, (110, 70, 40))
    case = outlined(box(-99, 0, 198, 108, 2, (34, 22, 16)), (110, 70, 40), 5)
    return case + books + placed(dial, 0, 62, 0.86)


def _striped_arch() -> str:
    centre, cream = (0, 66), (250, 234, 200)
    opening = "M-56 108V92A62 62 0 1 1 56 92V108Z"
    view = shaded(opening, (0, 4), (0, 108), (52, 126, 186), (140, 190, 204), (255, 208, 140))
    hills = path("M-56 108V92Q-44 78-26 88T20 86T58 88L56 108Z", (150, 120, 140))
    stones = ""
    for number, turn in enumerate(range(-22, 200, 15)):
        corners = ((60, turn), (79, turn), (79, turn + 15), (60, turn + 15))
        stone = through(_on_circle(centre, radius, degrees) for radius, degrees in corners)
        stones += path(stone + "Z", (150, 34, 26) if number % 2 else cream)
    column = slab(57, 94, 15, 14, 0, cream, (196, 156, 110), across=True) + box(52, 89, 25, 7, 1.5, GOLD)
    return view + hills + stones + paired(column)


def _palm_moon() -> str:
    """A round opening on the lagoon, between two palms."""
    leaf, cane = (10, 66, 54), (206, 166, 92)
    night = shaded("M-66 108A78 78 0 1 1 66 108Z", (0, -10), (0, 108), (12, 92, 86), (110, 208, 166))
    moon = haze(0, 54, 74, 62, _MOON, 0.7) + circle(0, 52, 42, _MOON)
    water = shaded("M-75 88H75L66 108H-66Z", (0, 88), (0, 108), (150, 230, 190), (22, 136, 120))
    frond = path("M0 0Q22-15 48 6L40 2L39 9L32 0L29 8L23-2L19 6L14-2L9 4Z", leaf)
    crown = "".join(placed(frond, turn=turn) for turn in (-150, -100, -50, -5, 40))
    crown += placed(paired(placed(frond, turn=20)) + paired(placed(frond, turn=-20)), scale=0.9)
    palm = line("M96 108Q100 60 82 24", (58, 44, 24), 7) + placed(crown, 82, 24, 0.85)
    rim = line("M-66 108A78 78 0 1 1 66 108", cane, 6)
    return night + moon + water + rim + paired(palm + dots([(79, 29), (86, 30)], 3.6, (110, 72, 34)))


CENTREPIECES: dict[Centrepiece, Callable[[], str]] = {
    "big-wheel": _big_wheel,
    "clock": _clock,
    "gilt-mirror": _gilt_mirror,
    "helm": _helm,
    "marquee": _marquee,
    "moon-window": _moon_window,
    "neon-diamond": _neon_diamond,
    "palm-moon": _palm_moon,
    "striped-arch": _striped_arch,
    "sunburst": _sunburst,
}
