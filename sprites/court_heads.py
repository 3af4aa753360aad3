"""Faces, hair and headwear for the court figures. The origin is between the eyes, and they look left."""

from collections.abc import Callable
from typing import TypeAlias

from game.engine import Suit
from sprites.court_palette import BLUSH, CRIMSON, GILT, GREEN, LINEN, NAVY, OUTLINE, SKIN, STEEL
from sprites.markup import around, circle, dots, ellipse, flat, line, paired, path, placed
from sprites.suits import pip
from sprites.theme import Colour, mix

Hair: TypeAlias = Callable[[Colour], tuple[str, str]]
"""From a colour to what is drawn behind the shoulders and what is drawn over the face."""

NECK = path("M-9 16V30L-22 36L0 54L20 36L9 30V16Z", SKIN)


def face(in_profile: bool, feminine: bool) -> str:
    eye = path("M-5 0Q0-5 5 0Q0 3.4-5 0Z", LINEN) + circle(-0.9, -0.6, 2.2, OUTLINE)
    eye = flat(eye) + line("M-5.4 0.2Q0-5 5.4 0", OUTLINE, 1.5 if feminine else 1.2)
    eye += line("M-5-6Q0-9.5 6-6", OUTLINE, 0.9 if feminine else 1.5)
    if in_profile:
        head = "M-14-18Q-17-9-15-4L-22 7Q-21 10-16 10L-17 14L-15 16L-16 19Q-17 27-7 26Q12 24 17 4V-18Z"
        lips = path("M-17 13L-9 15.5L-16 18.5Z", CRIMSON)
        return path(head, SKIN) + flat(circle(-2, 9, 5, BLUSH) + lips) + placed(eye, -7, -2, 0.95)
    head = "M-18-18C-20-4-19 8-15 15C-11 23-6 26-1 26C8 26 17 16 18 2V-18Z"
    lower_lip = 21.5 if feminine else 19
    lips = path(f"M-8 15.5Q-5 13-2.5 14.5Q0 13 4 15.5Q-2 {lower_lip}-8 15.5Z", CRIMSON)
    return (
        path(head, SKIN)
        + flat(circle(9, 9, 4.6, BLUSH) + ellipse(-13, 8, 3, 4, BLUSH) + lips)
        + placed(eye, -10.5, -2, 0.92)
        + placed(eye, 7, -2)
        + line("M-3.5-4Q-3.5 3-6.5 8Q-4 10.5 0 9", OUTLINE, 1)
    )


def _strands(course: str, colour: Colour) -> str:
    return line(course, mix(colour, OUTLINE, 0.55), 0.9)


def curls(colour: Colour) -> tuple[str, str]:
    mane = path("M0-22H20Q27-8 25 6Q36 12 32 22Q28 31 17 27L0 20Z", colour)
    scroll = _strands("M22-10Q23 4 21 12C19 25 31 25 29 18C28 14 23 16 25 19", colour)
    lock = path("M11-18H21Q24 0 18 12Q12 0 11-18Z", colour)
    return paired(mane + scroll), lock


def bob(colour: Colour) -> tuple[str, str]:
    mass = path("M0-22H20Q28-4 28 16Q27 26 14 24L0 20Z", colour) + _strands("M22-8Q25 6 23 20", colour)
    fringe = path("M-19-19H21Q25 0 22 20Q14 20 15 6Q15-6 11-13Q-4-10-19-13Z", colour)
    return paired(mass), fringe + _strands("M16-12Q20 0 18 14", colour)


def _parting(colour: Colour) -> str:
    return path("M-3-17Q-10-10-18-7L-21 2Q-25-22-2-25Q25-24 21 4L17-4Q6-9-3-17Z", colour)


def tresses(colour: Colour) -> tuple[str, str]:
    fall = path("M0-24Q24-24 26-4Q27 6 32 14Q37 22 34 30Q40 38 34 46H0Z", colour)
    return paired(fall + _strands("M22-2Q22 10 27 17Q31 24 28 32M18 14Q24 24 20 32", colour)), _parting(
        colour
    )


def veil(colour: Colour) -> tuple[str, str]:
    cloth = path("M0-26Q24-28 28-6Q31 18 42 42H0Z", NAVY) + line("M24-8Q27 18 36 38", GILT, 2.2)
    return paired(cloth + path("M0-20H19Q25 10 17 28H0Z", colour)), _parting(colour)


def plaits(colour: Colour) -> tuple[str, str]:
    links = "".join(placed(ellipse(0, 0, 6.5, 5, colour), 21 + n, 7 * n, turn=-25) for n in range(5, -1, -1))
    return "", paired(links) + _parting(colour)


MOUSTACHE = "M-3 10.5Q-10 9-13 13Q-16 15-18 11Q-17 19-9 16L-3 13.5L4 16Q13 19 14 11Q12 15 9 13Q4 9-3 10.5Z"
_JAW = "M18 2Q14 14 6 15Q-2 25-10 15Q-16 14-18 5"
LONG_BEARD = f"{_JAW}Q-21 26-2 45Q20 28 18 2Z"
ROUND_BEARD = f"{_JAW}Q-23 18-17 24Q-17 33-9 32Q-2 39 5 32Q15 33 15 24Q22 18 18 2Z"
FORKED_BEARD = f"{_JAW}Q-21 26-12 42L-2 32L8 42Q20 26 18 2Z"
PROFILE_BEARD = "M15 0Q8 14-4 12Q-12 8-18 12Q-12 16-7 16Q-10 21-16 20Q-21 30-20 38Q14 34 18 8Z"


def beard(outline: str, colour: Colour) -> str:
    whiskers = path(outline, colour)
    if outline.startswith(_JAW):
        whiskers += _strands("M-11 21L-9 29M-2 24V31M8 21L6 29", colour) + path(MOUSTACHE, colour)
    return whiskers


def _band(colour: Colour, jewel: Colour) -> str:
    band = path("M-22-23Q0-27 22-23L21-15Q0-19-21-15Z", colour)
    return band + flat(dots([(-15, -20), (-7.5, -20.8), (0, -21), (7.5, -20.8), (15, -20)], 1.9, jewel))


_CROSS = path("M-1.8-5H1.8V-1.8H5V1.8H1.8V5H-1.8V1.8H-5V-1.8H-1.8Z", GILT)
_FLOWER = around(circle(0, -4, 3.2, LINEN), 5) + circle(0, 0, 2.2, CRIMSON)
_STAR = path("M0-6L1.8-1.8L6 0L1.8 1.8L0 6L-1.8 1.8L-6 0L-1.8-1.8Z", LINEN)
_PLUME = path("M0 0Q2-20 28-20Q26-15 22-13L25-11Q20-6 14-6L16-3Q8 1 0 0Z", LINEN)
_PLUME += line("M0 0Q9-13 22-17", OUTLINE, 0.7)

SPIKED_CROWN = (
    path("M-22-22Q-22-40 0-40Q22-40 22-22Z", CRIMSON)
    + path("M-22-22L-28-43L-18-32L-14-44L-7-32L0-46L7-32L14-44L18-32L28-43L22-22Z", GILT)
    + _band(NAVY, GILT)
)
ARCHED_CROWN = (
    path("M-21-22C-36-42-12-45 0-39C12-45 36-42 21-22Z", CRIMSON)
    + paired(path("M21-22C36-42 12-45 0-39V-35C12-41 28-38 16-22Z", GILT))
    + path("M-3-40H3L4-22H-4Z", GILT)
    + placed(_CROSS, 0, -44)
    + _band(LINEN, OUTLINE)
)
LEAFY_CROWN = (
    path("M-21-22L-24-37Q0-44 24-37L21-22Z", NAVY)
    + paired(path("M0-47Q8-41 3-35Q11-39 10-31Q14-26 18-32Q15-39 21-37Q21-44 29-44L22-22H0Z", GILT))
    + flat(path("M0-44L2.5-35L0-24L-2.5-35Z", GILT))
    + _band(GILT, CRIMSON)
)
TOWERED_CROWN = (
    path("M-22-22L-26-44H-17L-16-36H-6V-46H6V-36H16L17-44H26L22-22Z", GILT)
    + path("M0-39L4-33L0-27L-4-33Z", GREEN)
    + flat(dots([(-18, -30), (18, -30)], 2.4, CRIMSON))
    + _band(CRIMSON, LINEN)
)
STARRY_TIARA = (
    path("M-19-21L-24-35Q-12-26-8-29L0-39L8-29Q12-26 24-35L19-21Z", GILT)
    + paired(placed(_STAR, 24, -38, 0.9))
    + placed(_STAR, 0, -42, 1.2)
    + _band(NAVY, LINEN)
)
HEART_TIARA = (
    path("M-20-21L-25-37Q-17-28-13-38Q-8-28 0-31Q8-28 13-38Q17-28 25-37L20-21Z", GILT)
    + dots([(-25, -39), (-13, -40), (13, -40), (25, -39)], 2.6, LINEN)
    + flat(pip(Suit.HEARTS, 0, -38, 17, CRIMSON))
    + _band(GILT, CRIMSON)
)
PEARL_TIARA = (
    path("M-22-20Q-28-38 0-46Q28-38 22-20Z", CRIMSON)
    + dots([(-24, -28), (-19, -37), (-10, -43), (0, -46), (10, -43), (19, -37), (24, -28)], 3, LINEN)
    + path("M0-40L6-33L0-26L-6-33Z", GILT)
    + _band(GILT, NAVY)
)
FLOWER_CROWN = (
    path("M-20-21L-22-37L-11-30L0-45L11-30L22-37L20-21Z", GILT)
    + dots([(-22, -39), (0, -46), (22, -39)], 2.8, GREEN)
    + "".join(placed(_FLOWER, x, y) for x, y in [(-19, -20), (19, -20), (-7, -24), (7, -24)])
)
HELMET = (
    path("M-2-38Q8-54 26-45Q38-37 33-18Q28-36 8-34Z", CRIMSON)
    + path("M-20-17Q-20-41 1-41Q22-41 22-15Z", STEEL)
    + line("M-13-24Q-11-34-3-36", LINEN, 2)
    + path("M-31-20Q-4-18 22-20L31-10Q-6-8-31-20Z", GILT)
)
BERET = (
    placed(_PLUME, 8, -29)
    + path("M-20-20C-42-26-26-43 0-41C24-40 34-26 20-19Z", CRIMSON)
    + line("M-16-25Q-21-31-15-36M-3-27V-37M10-26Q15-30 12-35", GILT, 1.5)
    + _band(NAVY, GILT)
)
TOQUE = (
    path("M-19-22Q-24-44 0-44Q24-44 19-22Z", NAVY)
    + circle(0, -46, 3, GILT)
    + path("M-21-15L-28-31L-16-35L-13-28L-9-37H9L13-28L16-35L28-31L21-15Q0-19-21-15Z", CRIMSON)
    + path("M0-34L5-27L0-20L-5-27Z", GILT)
    + flat(dots([(-19, -25), (19, -25)], 2, GILT))
)
ARCHERS_CAP = (
    path("M-22-18Q-8-44 12-44Q22-36 22-16Z", GREEN)
    + placed(_PLUME, 9, -24, 1, -14)
    + path("M-33-14Q-4-20 22-30L25-14Q0-12-33-14Z", CRIMSON)
    + circle(12, -20, 2.6, GILT)
)
