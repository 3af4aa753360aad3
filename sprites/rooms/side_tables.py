"""Small tables with something on them, and the stools at the rail."""

import math

from sprites.markup import around, box, circle, dots, ellipse, line, outlined, paired, path, placed, stretched
from sprites.shading import OLD_GOLD, POLISH, ball, dark, footing, haze, oval, pale, shaded, slab
from sprites.theme import BLACK, GOLD, IVORY, WHITE, Colour, faded

_WALNUT: Colour = (96, 54, 32)
_CHINA = (WHITE, (226, 222, 214), (140, 146, 166))


def lamp_table() -> str:
    lamp = haze(0, 2, 32, 17, (255, 214, 140), 0.8) + ball(0, 0, 9, 4.5, *POLISH) + ball(0, -7, 5, 8, *POLISH)
    return _table(_WALNUT) + placed(lamp + _lampshade(), -9, -35) + placed(_tumbler(), 20, -23)


def floor_lamp() -> str:
    stem = ball(0, 0, 18, 9, *POLISH) + slab(-2, -72, 4, 72, 1, *POLISH, across=True)
    return footing(36) + stem + placed(_lampshade(), 0, -50, 1.25)


def cocktails() -> str:
    glass = (
        line("M0 0V-13M-6 0H6", faded(WHITE, 0.8), 1.3)
        + path("M-10-24L0-12L10-24Z", (255, 96, 170))
        + outlined(ellipse(0, -24, 10, 3.4, (255, 170, 210)), WHITE, 0.7)
        + line("M1-20L8-32", IVORY, 0.8)
    )
    top = _table((34, 30, 60)) + oval(0, -31, 35, 19, (80, 236, 255), 1.6)
    return top + placed(glass, -13, -30, 1.2) + placed(_tumbler(), 16, -25, 1.1)


def champagne() -> str:
    bottle = slab(-5, -26, 10, 28, 4, (50, 110, 66), (14, 46, 30), across=True)
    bottle += slab(-2.6, -42, 5.2, 18, 2, *POLISH)
    steel = (104, 110, 124), (222, 226, 234), (60, 66, 82)
    cooler = outlined(ellipse(0, -20, 14, 6, (96, 116, 134)), steel[1], 1.2) + placed(bottle, 0, -8, turn=16)
    cooler += shaded("M-14-20L-10 2Q0 7 10 2L14-20Q0-12-14-20Z", (-14, 0), (14, 0), *steel)
    flute = line("M0 0V-9M-4 0H4", (206, 200, 186), 1) + path(
        "M-3.5-24Q-4-9 0-9Q4-9 3.5-24Z", (224, 192, 110)
    )
    return _table(_WALNUT) + placed(cooler, -10, -31) + placed(flute, 15, -22) + placed(flute, 26, -30)


def tea() -> str:
    blue = (52, 88, 160)
    pot = ellipse(2, 1, 16, 6, faded(BLACK, 0.35)) + line("M-11-18C-24-22-23-5-11-6", _CHINA[1], 2.6)
    pot += path("M10-6Q19-7 20-15L24-22L19-21Q16-14 11-15Z", _CHINA[1]) + ball(0, -12, 14, 13, *_CHINA)
    pot += line("M-13-13Q0-6 13-13", blue, 2.6, "0.1 4.3") + line("M-8-22Q0-18 8-22", blue, 1.2)
    pot += circle(0, -26, 2.4, GOLD)
    cup = ball(0, 0, 11, 5.4, *_CHINA) + line("M6-7C12-8 11-2 5-2", _CHINA[1], 1.4)
    cup += shaded("M-7-9Q-6 1 0 1T7-9Z", (-7, 0), (7, 0), *_CHINA)
    cup += outlined(ellipse(0, -9, 6.6, 2.8, (170, 100, 44)), WHITE, 1)
    steam = line("M-1-14q-3-4 0-7t0-7", faded(WHITE, 0.35), 1.3)
    return _table(_WALNUT) + placed(pot, -12, -32) + placed(cup + steam, 19, -22)


def ice_creams() -> str:
    def sundae(*scoops: Colour) -> str:
        heap = "".join(
            ball(x, y, 6.4, 6, pale(colour, 0.4), colour)
            for colour, (x, y) in zip(scoops, ((-5, -21), (5, -21), (0, -28)), strict=True)
        )
        dish = shaded(
            "M-11-19Q-9-8-1.4-7V-2L-6 1H6L1.4-2V-7Q9-8 11-19Q0-14-11-19Z", (-11, 0), (11, 0), *_CHINA
        )
        wafer = placed(box(-2, -12, 4, 14, 0.5, (226, 170, 90)), 6, -28, turn=28)
        return (
            ellipse(1, 1, 9, 4, faded(BLACK, 0.3)) + wafer + heap + dish + circle(0, -35, 2.4, (214, 30, 50))
        )

    pink, mint, cream, cocoa = (248, 130, 156), (130, 214, 176), (250, 226, 170), (130, 78, 50)
    pair = placed(sundae(mint, cocoa, cream), -14, -32) + placed(sundae(cream, mint, pink), 15, -24)
    return _table((30, 128, 140)) + pair


def coconuts() -> str:
    def drink(parasol: Colour) -> str:
        shell = ellipse(2, 0, 13, 5, faded(BLACK, 0.35)) + ball(0, -9, 12, 11, (140, 88, 48), (62, 36, 22))
        milk = outlined(ellipse(0, -16, 8.4, 3.6, (255, 226, 170)), WHITE, 1.8)
        shade = line("M0 0V-16", IVORY, 0.9) + path("M-11-13L0-20L11-13Q0-10-11-13Z", parasol)
        return shell + milk + line("M-3-16L-7-30l-5-1", (120, 226, 200), 1.6) + placed(shade, 2, -16, turn=24)

    hibiscus = around(ellipse(0, -4, 3.2, 4, (255, 214, 70)), 5) + circle(0, 0, 2, (226, 60, 80))
    pair = placed(drink((255, 110, 140)), -14, -33) + placed(drink((255, 190, 60)), 16, -25)
    return _table((22, 96, 84)) + pair + placed(stretched(hibiscus, 1, 0.7), -12, -19)


def barrel() -> str:
    oak = (132, 84, 44)
    tones = dark(oak, 0.3), pale(oak, 0.15), dark(oak, 0.65)
    staves = shaded("M-27-52Q-35-24-27 0Q0 16 27 0Q35-24 27-52Z", (-32, 0), (32, 0), *tones)
    seams = paired(line("M16-42Q20-18 16 5M0-38V8", faded(BLACK, 0.25), 0.9))
    hoops = line("M-30-38Q0-20 30-38M-30-13Q0 5 30-13", (44, 40, 42), 3.6)
    lid = outlined(ellipse(0, -52, 27, 14, pale(oak, 0.12)), dark(oak, 0.45), 2.4)
    return footing(56) + staves + seams + hoops + lid + placed(_tumbler(), 6, -50, 1.1)


def stool(leather: Colour) -> str:
    """From its middle. The table shades its far half."""
    studs = ((32 * math.cos(n / 5), 6 + 24 * math.sin(n / 5)) for n in range(1, 16))
    return (
        haze(3, 20, 54, 38, BLACK, 0.8)
        + ellipse(0, 9, 33, 25, dark(leather, 0.5))
        + dots(studs, 1, GOLD)
        + ball(0, 0, 33, 25, pale(leather, 0.1), leather, dark(leather, 0.3))
        + stretched(around(line("M0 0V-29", faded(BLACK, 0.25), 0.9), 8), 1, 0.76)
        + ellipse(0, 0, 2.6, 2, OLD_GOLD)
        + oval(0, 0, 32.5, 24.5, dark(leather, 0.5), 1.2)
        + shaded(
            "M-33 0a33 25 0 1 0 66 0a33 25 0 1 0-66 0Z", (0, -25), (0, 22), faded(BLACK, 0.7), faded(BLACK, 0)
        )
    )


def _table(top: Colour) -> str:
    return (
        footing(56)
        + ball(0, 0, 17, 8, GOLD, OLD_GOLD, (60, 40, 16))
        + slab(-3, -26, 6, 26, 1, OLD_GOLD, GOLD, (60, 40, 16), across=True)
        + ellipse(0, -27, 40, 23, dark(OLD_GOLD, 0.3))
        + ball(0, -31, 40, 23, pale(top, 0.2), top, dark(top, 0.35))
        + oval(0, -31, 39.5, 22.5, GOLD, 1.3)
    )


def _tumbler() -> str:
    return (
        ellipse(1, 1, 10, 5, faded(BLACK, 0.35))
        + shaded("M-6.5-9L-6 0Q0 4 6 0L6.5-9Z", (-6, 0), (6, 0), (240, 164, 54), (150, 72, 16))
        + ellipse(0, -9, 6.5, 3, (246, 190, 96))
        + placed(box(-2.5, -2.5, 5, 5, 1, faded(WHITE, 0.7)), -1, -9.5, turn=20)
        + outlined(path("M-7-14L-6 1Q0 5 6 1L7-14", faded(WHITE, 0.1)), faded(WHITE, 0.5), 0.7)
        + oval(0, -14, 7, 3.2, faded(WHITE, 0.8), 0.7)
    )


def _lampshade() -> str:
    silk = (255, 206, 128)
    pleats = "".join(f"M{n * 3.4:.1f} -42L{n * 6.6:.1f} {-12 - n * n * 0.62:.1f}" for n in range(-3, 4))
    tones = (232, 140, 50), silk, (255, 244, 196), silk, (222, 126, 44)
    return (
        haze(0, -26, 62, 54, (255, 176, 80), 0.5)
        + shaded("M-12-45L-23-19C-18-8 18-8 23-19L12-45Z", (-23, 0), (23, 0), *tones)
        + line(pleats, faded((150, 84, 30), 0.3), 0.7)
        + line("M-23-19C-18-8 18-8 23-19", OLD_GOLD, 1.3)
        + outlined(ellipse(0, -45, 12, 5, (255, 252, 232)), OLD_GOLD, 1)
    )
