"""The designs for the back of a card, each the same either way up."""

import math
from functools import cache

from game.engine import Suit
from sprites import prize_backs
from sprites.markup import around, box, circle, ellipse, line, outlined, paired, path, placed, ring, through
from sprites.suits import pip
from sprites.theme import BLACK, GOLD, IVORY, Colour, mix

BACK_COLOURS: dict[str, Colour] = {
    "red": (142, 24, 36),
    "blue": (26, 58, 122),
    "black": (26, 27, 33),
    "boardwalk": (14, 68, 84),
    "peacock": (10, 78, 62),
    "starlight": (48, 30, 98),
    "laurel": (176, 126, 44),
}
_ACROSS, _DOWN = 80, 120  # Half the patterned field.
_FINE_FROM_WIDTH = 56  # On a narrower card, fine lines are only noise.


def back_design(back: str, width: int) -> str:
    return _design(back, width >= _FINE_FROM_WIDTH)


@cache
def _design(back: str, fine: bool) -> str:
    ground = BACK_COLOURS[back]
    field, emblem = _PATTERNS[back](ground)
    border = outlined(box(-_ACROSS, -_DOWN, 2 * _ACROSS, 2 * _DOWN, 2, None), GOLD, 1.6 if fine else 4)
    return box(-90, -130, 180, 260, 7, ground) + (field if fine else "") + border + emblem


def _lattice(ground: Colour) -> tuple[str, str]:
    """A trellis with fans in its corners, and an engine-turned rose."""
    dark, step = mix(ground, BLACK, 0.3), 20
    diagonals = ""
    for offset in range(-_ACROSS - _DOWN + step, _ACROSS + _DOWN, step):
        ends = (max(-_ACROSS, -_DOWN - offset), min(_ACROSS, _DOWN - offset))
        diagonals += through((x, x + offset) for x in ends)
    studs = "".join(
        f"M{x} {y - 3}l3 3l-3 3l-3-3Z"
        for x in range(-_ACROSS + 10, _ACROSS, 10)
        for y in range(-_DOWN + 10, _DOWN, 10)
        if (x + y) % step
    )
    fan = outlined(path("M-80-120H-50A30 30 0 0 1-80-90Z", dark), GOLD, 1.3)
    fan += path(
        "M-77-117Q-62-119-56-112Q-66-110-77-117Q-62-110-61-101Q-70-102-77-117Q-70-106-72-96Q-79-102-77-117Z",
        GOLD,
    )
    field = paired(line(diagonals, mix(ground, GOLD, 0.42), 1)) + path(studs, mix(ground, GOLD, 0.3))
    petals = "".join(placed(ellipse(0, 0, 39, 14, None), turn=turn) for turn in range(0, 180, 20))
    cartouche = "M0-82C12-58 54-48 54 0C54 48 12 58 0 82C-12 58-54 48-54 0C-54-48-12-58 0-82Z"
    emblem = (
        outlined(path(cartouche, dark), GOLD, 2)
        + around(path("M0-69L5-58L0-49L-5-58Z", GOLD), 2)
        + ring(44, GOLD, 1.6)
        + outlined(petals, GOLD, 0.9)
        + circle(0, 0, 7, GOLD)
    )
    return field + around(paired(fan), 2), emblem


def _scallops(ground: Colour) -> tuple[str, str]:
    """Rows of shells that open towards each end, and a compass rose."""
    shells = ""
    for row in range(11):
        y, starts = -10 * row - 5, range(-_ACROSS + 10 * (row % 2), _ACROSS - 19, 20)
        shells += "".join(f"M{x} {y}q2-10 10-10t10 10" for x in starts)
    point = path("M0-46L8-8L0 0Z", GOLD) + path("M0-46L-8-8L0 0Z", IVORY)
    emblem = (
        around(outlined(path("M0-86Q4-62 22-48H-22Q-4-62 0-86Z", GOLD), ground, 2), 2)
        + outlined(circle(0, 0, 54, mix(ground, BLACK, 0.35)), GOLD, 2)
        + ring(48, IVORY, 0.9)
        + ring(28, GOLD, 0.9)
        + placed(around(point, 4), scale=0.72, turn=45)
        + outlined(around(point, 4), ground, 0.8)
        + circle(0, 0, 4, ground)
    )
    return around(line(shells, mix(ground, IVORY, 0.45), 1.2), 2), emblem


def _sunburst(ground: Colour) -> tuple[str, str]:
    """Art deco rays behind a lozenge that holds spades and diamonds."""
    rays = ""
    for degrees in range(0, 360, 6):
        x, y = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        reach = 1 / max(abs(x) / _ACROSS, abs(y) / _DOWN)
        rays += through([(x * 40, y * 40), (x * reach, y * reach)])
    steps = outlined(path("M-80-120H-48V-112H-60V-100H-72V-88H-80Z", ground), GOLD, 1.3)
    suits = around(pip(Suit.SPADES, 0, -33, 32, GOLD) + pip(Suit.DIAMONDS, 25, 0, 20, GOLD), 2)
    emblem = (
        outlined(path("M0-92L62 0L0 92L-62 0Z", ground), GOLD, 2.4)
        + line("M0-79L53 0L0 79L-53 0Z", GOLD, 1)
        + suits
        + ring(7, GOLD, 1.6)
        + circle(0, 0, 3, GOLD)
    )
    return line(rays, mix(ground, GOLD, 0.5), 1) + around(paired(steps), 2), emblem


_PATTERNS = {
    "red": _lattice,
    "blue": _scallops,
    "black": _sunburst,
    "boardwalk": prize_backs.boardwalk,
    "peacock": prize_backs.peacock,
    "starlight": prize_backs.starlight,
    "laurel": prize_backs.laurel,
}
