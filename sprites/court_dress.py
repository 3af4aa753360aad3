"""Robes for the court figures, from the shoulders down to the middle of the card."""

from collections.abc import Callable
from typing import TypeAlias

from sprites.court_palette import CRIMSON, GILT, LINEN, OUTLINE
from sprites.markup import Point, around, box, circle, dots, flat, line, paired, path
from sprites.theme import Colour

Robe: TypeAlias = Callable[[Colour, Colour], str]
"""From the colours of the cloth and the lining to markup."""

_SHOULDERS = "M-79 0Q-78-26-56-32Q-34-36-15-42Q0-26 15-42Q34-36 56-32Q78-26 79 0Z"


def _lozenges(centres: list[Point], colour: Colour) -> str:
    return flat(path("".join(f"M{x} {y - 4}l3 4l-3 4l-3-4Z" for x, y in centres), colour))


BELT = (
    box(-80, -4, 160, 8, 1, GILT)
    + flat(dots([(x, 0) for x in range(-72, 73, 12)], 1.7, CRIMSON))
    + around(path("M0-6L9 0L0 6Z", LINEN), 2)
)


def ermine(cloth: Colour, lining: Colour) -> str:
    """A cloak trimmed with fur, and a chain of office."""
    fur = path("M15-43Q34-40 48-35Q38-22 38 0H20Q22-24 15-43Z", LINEN)
    tails = "".join(f"M{x} {y}l2 6l-2-1l-2 1Z" for x, y in [(25, -37), (37, -34), (29, -26), (29, -14)])
    brocade = _lozenges([(55, -23), (48, -12), (60, -12), (66, -21), (71, -11)], GILT)
    return (
        path(_SHOULDERS, cloth)
        + path("M-22 0L-15-42Q0-26 15-42L22 0Z", lining)
        + paired(dots([(17, -30), (13, -24)], 2.8, GILT) + fur + flat(path(tails, OUTLINE)) + brocade)
    )


def stole(cloth: Colour, lining: Colour) -> str:
    """A broad jewelled band over each shoulder."""
    band = path("M15-43L33-38L30 0H13Z", GILT) + _lozenges([(23, -33), (22.5, -22), (22, -11)], lining)
    sleeve = path("M48-33Q58-18 54 0H66Q69-18 59-31Z", lining) + line(
        "M40-34Q46-18 42-2", LINEN, 1.6, "0.1 4"
    )
    return path(_SHOULDERS, cloth) + path("M-14 0L-15-42Q0-26 15-42L14 0Z", lining) + paired(band + sleeve)


def bodice(cloth: Colour, lining: Colour) -> str:
    """A low neckline with pearls, and slashed sleeves."""
    sleeve = path("M38-35Q78-38 79 0H40Z", lining)
    sleeve += flat(path("M48-31Q58-20 51-6Q48-20 48-31ZM59-29Q71-20 65-6Q62-20 59-29Z", LINEN))
    trim = path("M20-39L29-38Q25-18 12 0H0V-22Q18-24 20-39Z", GILT)
    return (
        path("M-46 0L-42-35L-20-39Q0-10 20-39L42-35L46 0Z", cloth)
        + paired(sleeve + trim + _lozenges([(34, -24), (27, -11), (36, -10)], GILT))
        + dots([(-9, -38), (-4, -35), (2, -34), (8, -35), (12, -39)], 2.3, LINEN)
    )


def sash(cloth: Colour, lining: Colour) -> str:
    """Plated shoulders, and a sash across the chest."""
    plates = path("M44-34Q78-32 79 0H66Q64-20 44-20Z", GILT) + line("M56-31L52-19M68-24L60-14", OUTLINE, 1)
    return (
        path(_SHOULDERS, cloth)
        + _lozenges([(-52, -11), (-40, -11), (-28, -11), (26, -28), (37, -26)], GILT)
        + path("M-42-35L-22-40L48 0H10Z", lining)
        + line("M-39-35L15-3M-22-38L41-2", GILT, 1.8)
        + paired(plates + path("M0-32L13-45L23-39L12-27Z", LINEN))
    )


def doublet(cloth: Colour, lining: Colour) -> str:
    """Stripes under a pleated collar."""
    stripes = path("M20-40L29-37L27 0H17ZM39-35L48-33L49 0H38ZM58-31Q63-30 67-26L70 0H60Z", lining)
    piping = line("M33-34L32.5-3M53-30L54.5-3", GILT, 1.8)
    ruff = path("M0-38L14-46Q24-47 22-41Q28-37 20-34Q21-28 12-30Q8-25 0-29Z", LINEN)
    return path(_SHOULDERS, cloth) + paired(stripes + piping + ruff + circle(14, -12, 1.5, GILT))
