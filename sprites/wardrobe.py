"""Hair, hats, clothes and trimmings for the portraits, which run from -50 to 50 each way."""

from collections.abc import Callable
from typing import TypeAlias

from sprites.expressions import EYE_SPACING
from sprites.markup import around, circle, dots, line, paired, path, placed, ring
from sprites.theme import BLACK, GOLD, INK, IVORY, RED, WHITE, Colour, faded, mix

Hair: TypeAlias = Callable[[Colour], tuple[str, str]]
"""From a colour to what is drawn behind the head and what is drawn over it."""
Clothes: TypeAlias = Callable[[Colour], str]

_WARM_SHADOW: Colour = (48, 10, 16)
_SHOULDERS = "M-46 52Q-44 36-26 32L-11 27Q0 42 11 27L26 32Q44 36 46 52Z"


def _sheen(course: str, colour: Colour) -> str:
    return line(course, mix(colour, WHITE, 0.22), 1.6)


def _dark(colour: Colour) -> Colour:
    return mix(colour, _WARM_SHADOW, 0.26)


def side_parting(colour: Colour) -> tuple[str, str]:
    top = "M-23 0C-29-18-24-31-14-33C-6-43 18-41 23-29Q29-18 23 0L20-12Q18-18 17-22Q2-17-13-24Q-19-20-20-12Z"
    return "", path(top, colour) + _sheen("M-10-30Q4-37 16-31M-4-26Q6-27 15-26", colour)


def tousled(colour: Colour) -> tuple[str, str]:
    top = (
        "M-23 0Q-28-14-25-24L-30-28L-21-31L-21-39L-11-36L-5-45L3-38L14-43L15-35L26-35L24-27Q29-16 23 0L19-17"
        "L12-21L8-16L2-22L-6-16L-9-22L-19-16Z"
    )
    return "", path(top, colour) + _sheen("M-12-29L-6-36M2-29L9-35", colour)


def cropped(colour: Colour) -> tuple[str, str]:
    return "", path("M-23-1C-28-28-16-37 0-37C16-37 28-28 23-1L20-12L18-22Q0-26-18-22L-20-12Z", colour)


def shaven(colour: Colour) -> tuple[str, str]:
    return "", paired(path("M23-1Q25-12 21-20L20-4Z", colour)) + line(
        "M-12-24Q-7-29 0-29", faded(WHITE, 0.3), 2.5
    )


def afro(colour: Colour) -> tuple[str, str]:
    cloud = placed(circle(0, 0, 28, colour) + around(circle(0, -25, 9, colour), 13), 0, -12)
    return cloud, dots([(-20, -18), (-14, -25), (-5, -28), (5, -28), (14, -25), (20, -18)], 6.5, colour)


def bun(colour: Colour) -> tuple[str, str]:
    knot = circle(0, -38, 10.5, _dark(colour)) + circle(0, -39, 8.5, colour)
    wave = path("M0-35Q18-37 24-24Q31-19 28-10Q30-2 22 2Q21-12 16-17Q5-18-0.5-25Z", colour)
    return knot, paired(wave + line("M4-30Q14-29 20-22M23-16Q26-12 24-7", _dark(colour), 1.2))


def fringed_bob(colour: Colour) -> tuple[str, str]:
    back = path("M-29 22C-36-16-26-38 0-38C26-38 36-16 29 22Q0 32-29 22Z", _dark(colour))
    front = "M-27 23C-35-16-24-38 0-38C24-38 35-16 27 23L19 25Q23 4 19-16Q0-19-19-16Q-23 4-19 25Z"
    return back, path(front, colour) + _sheen("M-17-26Q-10-33 2-32", colour)


def swept_up(colour: Colour) -> tuple[str, str]:
    knot = circle(13, -36, 12, _dark(colour)) + line("M3-38Q15-40 22-28", GOLD, 2.6)
    top = "M-23 0C-31-24-16-38 0-37C16-38 30-24 23 0Q21-16 10-24Q-2-16-19-14Z"
    return knot, path(top, colour) + _sheen("M-19-21Q-8-22 4-30", colour)


def flowing(colour: Colour) -> tuple[str, str]:
    back = paired(path("M-1-38C22-39 31-22 30-2Q30 8 35 16Q40 28 30 40H-1Z", _dark(colour)))
    top = "M-25 12C-34-24-18-38 0-38C20-38 33-22 25 12Q23-6 18-14Q2-16-8-25Q-22-16-25 12Z"
    return back, path(top, colour) + _sheen("M-2-31Q8-23 20-21", colour)


def headscarf(colour: Colour) -> tuple[str, str]:
    hood = "M0-38C30-38 33-6 28 14Q26 28 32 36Q0 54-32 36Q-26 28-28 14C-33-6-30-38 0-38Z"
    opening = "M0-23C-14-22-21-14-21-2C-21 16-10 27 0 27C10 27 21 16 21-2C21-14 14-22 0-23Z"
    return "", path(hood + opening, colour) + line("M24 16Q12 38-22 33M-18-22Q0-36 18-22", _dark(colour), 1.5)


def stetson(colour: Colour) -> tuple[str, str]:
    hat: Colour = (198, 152, 96)
    return "", (
        paired(path("M24-18L23 8L19 6L18-18Z", colour))
        + path("M-21-24Q-21-48-9-46Q0-41 9-46Q21-48 21-24Z", hat)
        + path("M-21-31Q0-26 21-31V-22H-21Z", (80, 44, 28))
        + path("M-42-32Q-30-22 0-25Q30-22 42-32Q44-14 22-15Q0-20-22-15Q-44-14-42-32Z", mix(hat, BLACK, 0.12))
        + line("M-41-31Q-30-21 0-24Q30-21 41-31", mix(hat, WHITE, 0.25), 1.5)
        + circle(0, -28, 2.2, GOLD)
    )


def waistcoat(colour: Colour) -> str:
    tie = paired(path("M0 37L11 32V44L0 40Z", RED)) + circle(0, 38.5, 2.8, _dark(RED))
    return path(_SHOULDERS, IVORY) + paired(path("M13 28L28 32L36 36V52H3Z", colour)) + tie


def cardigan(colour: Colour) -> str:
    pearls = dots([(-11, 31), (-8, 35), (-4.2, 37.5), (0, 38.5), (4.2, 37.5), (8, 35), (11, 31)], 2.3, IVORY)
    return path(_SHOULDERS, _dark(colour)) + paired(path("M13 28L26 32Q44 36 46 52H6Z", colour)) + pearls


def hoodie(colour: Colour) -> str:
    hood = path("M-25 27Q-18 20-11 26Q0 39 11 26Q18 20 25 27Q22 41 0 43Q-22 41-25 27Z", _dark(colour))
    return path(_SHOULDERS, colour) + hood + paired(line("M7 40V49", IVORY, 1.6))


def neckerchief(colour: Colour) -> str:
    scarf = path("M-14 26Q0 35 14 26L17 32L0 49L-17 32Z", RED) + dots(
        [(-7, 35), (0, 41), (7, 35)], 1.2, IVORY
    )
    return path(_SHOULDERS, colour) + scarf


def collared(colour: Colour) -> str:
    return path(_SHOULDERS, colour) + paired(path("M0 35L11 25L17 30L10 42Z", IVORY))


def roll_neck(colour: Colour) -> str:
    return path(_SHOULDERS, colour) + path("M-12 25Q0 31 12 25L13 35Q0 41-13 35Z", _dark(colour))


def blazer(colour: Colour) -> str:
    lapel = path("M11 27L26 32Q44 36 46 52H1Z", colour) + path(
        "M11 27L21 33L16 38L19 41L5 52H1Z", _dark(colour)
    )
    return path(_SHOULDERS, IVORY) + paired(lapel)


def _spectacles(colour: Colour, width: float) -> str:
    lens = placed(circle(0, 0, 7.6, faded(WHITE, 0.16)) + ring(7.6, colour, width), EYE_SPACING + 0.5, -1.5)
    return paired(lens + line("M0-3.5L3-3M18-3L23-5", colour, width))


SPECTACLES = _spectacles(INK, 1.9)
READING_GLASSES = _spectacles((170, 118, 44), 1.3) + paired(
    line("M9 10Q12 13 11.5 17", faded(BLACK, 0.16), 1.1)
)
FRECKLES = paired(dots([(11, 6), (14.5, 7.5), (17, 5.5), (12, 9.5)], 0.8, (186, 106, 62)))
EARRINGS = paired(path("M23.5 6L27 13L23.5 19L20 13Z", GOLD))
HAIR_SLIDE = line("M17-23L25-16M15-20L23-13", GOLD, 1.8)


def moustache(colour: Colour) -> str:
    return paired(path("M-0.3 9Q7 6 12 12Q15 16 19 12Q18 21 9 16Q4 13.5-0.3 12.5Z", colour))


def beard(colour: Colour) -> str:
    jaw = "M-23 0Q-24 31 0 32Q24 31 23 0Q19 11 12 12Q12 24 0 24.5Q-12 24-12 12Q-19 11-23 0Z"
    return path(jaw, colour) + line("M-11 13Q-6 9.5 0 10.5Q6 9.5 11 13", colour, 2.6)
