"""The shapes of trophies, which run from -50 to 50 across and stand on y = 60.

Each is given its emblem, and is drawn in the paints `METAL` and `ENAMEL` and in its enamel's plain colour.
"""

from collections.abc import Callable

from sprites.markup import around, box, circle, line, linear, outlined, paired, path, placed, ring
from sprites.theme import BLACK, IVORY, WHITE, Colour, faded, mix
from sprites.trophies.design import Body
from sprites.trophies.emblems import EMBLEMS, ENAMEL

METAL = "url(#metal)"
_WOOD = "url(#wood)"
_GRAIN = linear("wood", (-36, 0), (36, 0), (0, (70, 32, 24)), (0.35, (132, 68, 46)), (1, (62, 28, 22)))
_PLINTH = (
    _GRAIN
    + box(-22, 43, 44, 12, 1, _WOOD)
    + box(-28, 54, 56, 6, 1.5, _WOOD)
    + box(-28, 53.5, 56, 1.6, 0.5, METAL)
    + box(-11, 46, 22, 5.5, 0.8, METAL)
)
_STEM = path("M-4 10H4Q2 20 6 24Q2 27 4 30Q6 36 16 38V43H-16V38Q-6 36-4 30Q-2 27-6 24Q-2 20-4 10Z", METAL)
_SHADE, _GLINT = faded(BLACK, 0.25), faded(WHITE, 0.55)
_CABINS: tuple[Colour, Colour] = (238, 92, 112), (88, 208, 204)


def _roundel(emblem: str, radius: float) -> str:
    """The emblem on a disc of enamel."""
    return (
        circle(0, 0, radius + 1.4, _SHADE) + circle(0, 0, radius, ENAMEL) + placed(emblem, scale=radius / 25)
    )


def _cup(emblem: str, colour: Colour) -> str:
    return (
        paired(line("M28-38H43Q46-8 16-1", METAL, 4.6))
        + _STEM
        + path("M-30-48H30Q33 6 0 15Q-33 6-30-48Z", METAL)
        + box(-30, -47, 60, 3, 0, _SHADE)
        + box(-34, -53, 68, 6.5, 2.5, METAL)
        + placed(_roundel(emblem, 20), 0, -20)
        + _PLINTH
    )


def _grand_cup(emblem: str, colour: Colour) -> str:
    streamer = path("M43-22L49 18L44 14L40 20L39-18Z", colour) + path(
        "M42-20L35 12L32 7L27 10L39-22Z", ENAMEL
    )
    return (
        paired(streamer + line("M25-26C30-48 52-42 44-22Q38-6 18 6", METAL, 4))
        + placed(_STEM, 0, 8.6, 0.8)
        + path("M-27-32H27Q34 14 0 22Q-34 14-27-32Z", METAL)
        + path("M-25-35Q-20-46-4-47V-50H4V-47Q20-46 25-35Z", METAL)
        + placed(EMBLEMS["crown"], 0, -53, 0.34)
        + box(-27, -31, 54, 2.5, 0, _SHADE)
        + box(-30, -36, 60, 5.5, 2.5, METAL)
        + placed(_roundel(emblem, 18), 0, -7)
        + _PLINTH
    )


def _figure(emblem: str, colour: Colour) -> str:
    foot = path("M-9 27H9Q10 35 18 38V43H-18V38Q-10 35-9 27Z", METAL) + box(-18, 38, 36, 1, 0, _SHADE)
    return foot + box(-20, 25, 40, 4, 2, METAL) + placed(emblem, 0, -16, 2) + _PLINTH


def _medal(emblem: str, colour: Colour) -> str:
    ribbon = (
        path("M-30-56H-8L10-10H-10Z", mix(colour, BLACK, 0.3))
        + path("M30-56H8L-10-10H10Z", mix(colour, WHITE, 0.1))
        + path("M21-56H17L-2-10H2Z", IVORY)
        + box(-33, -59, 66, 5, 2, METAL)
    )
    disc = circle(0, 0, 36, METAL) + around(circle(0, -32.3, 1.1, _SHADE), 28) + _roundel(emblem, 27.5)
    return ribbon + box(-11, -16, 22, 7, 2, METAL) + placed(disc, 0, 24)


def _rosette(emblem: str, colour: Colour) -> str:
    tail = path("M2 8H22L33 56L21 49L13 60Z", mix(colour, BLACK, 0.15)) + line("M12 12L20.5 47", IVORY, 2.2)
    pleat = path("M0 0L-7.5-37L0-42V0Z", mix(colour, WHITE, 0.22)) + path("M0 0V-42L7.5-37Z", colour)
    head = around(pleat, 16) + circle(0, 0, 32, _SHADE) + circle(0, 0, 30, METAL) + _roundel(emblem, 25)
    return paired(tail) + placed(head, 0, -16)


def _shield(emblem: str, colour: Colour) -> str:
    outline = "M0-52Q18-42 40-46Q46 20 0 48Q-46 20-40-46Q-18-42 0-52Z"
    return (
        _GRAIN
        + path("M-12 30H12L18 55H-18Z", _WOOD)
        + box(-28, 54, 56, 6, 1.5, _WOOD)
        + box(-28, 53.5, 56, 1.6, 0.5, METAL)
        + path(outline, METAL)
        + placed(outlined(path(outline, ENAMEL), _SHADE, 2.5), 0, -1, 0.84)
        + path("M0-44.5Q-15-36-33.5-39.5Q-38 16 0 39Z", faded(WHITE, 0.07))
        + placed(emblem, 0, -8, 1.2)
    )


def _plaque(emblem: str, colour: Colour) -> str:
    screws = paired(circle(31, -29, 1.8, METAL) + circle(31, 49, 1.8, METAL))
    return (
        _GRAIN
        + path("M-38-36H-24Q0-60 24-36H38V56H-38Z", _WOOD)
        + box(-42, 55, 84, 5, 1.5, _WOOD)
        + line("M-37-35H-23.5Q0-58.5 23.5-35H37", faded(WHITE, 0.18), 1.2)
        + screws
        + placed(circle(0, 0, 31, METAL) + _roundel(emblem, 26.5), 0, -2)
        + box(-22, 36, 44, 12, 1.5, METAL)
        + line("M-15 40H15M-10 44H10", _SHADE, 1.4)
    )


def _wheel(emblem: str, colour: Colour) -> str:
    cabins = "".join(
        placed(
            placed(path("M-4.5-1H4.5V1Q4.5 6.5 0 6.5T-4.5 1Z", _CABINS[step % 2]), 0, -37, 1, -turn),
            turn=turn,
        )
        for step, turn in enumerate(range(0, 360, 30))
    )
    wheel = around(line("M0 0V-35", METAL, 1.3), 12) + ring(36, METAL, 3.4) + ring(29, _GLINT, 1) + cabins
    legs = path("M-3-18H3L20 38H13L0-8L-13 38H-20ZM-14 26H14V29H-14ZM-24 37H24V43H-24Z", METAL)
    return (
        placed(wheel, 0, -18) + legs + placed(circle(0, 0, 12, METAL) + _roundel(emblem, 9), 0, -18) + _PLINTH
    )


BODIES: dict[Body, Callable[[str, Colour], str]] = {
    "cup": _cup,
    "figure": _figure,
    "grand-cup": _grand_cup,
    "medal": _medal,
    "plaque": _plaque,
    "rosette": _rosette,
    "shield": _shield,
    "wheel": _wheel,
}
