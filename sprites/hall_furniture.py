"""What stands in the hall: a podium's steps and laurel, the dealer's counter, and the receipt's printer.

Sizes are in units, and `scale` is pixels to a unit.
"""

import pygame
from pygame import Surface

from sprites.cache import cached
from sprites.markup import Point, box, circle, line, linear, outlined, paired, path, placed, through
from sprites.raster import render, render_centred
from sprites.theme import BLACK, BRASS, GOLD, LACQUER, NIGHT, PAPER, WHITE, Colour, faded, mix

SILVER: Colour = (200, 212, 222)
BRONZE: Colour = (222, 156, 108)
STEP_TOP = 9
"""The depth of the surface that a player stands on."""
COUNTER_TOP = 46
TOOTH = 6
"""Half the width of a tooth of the paper's torn edge, and its height."""

_LAUREL_UNITS = 200
_STEM = "M96 178A78 78 0 0 1 36 55"
_INNER_LEAVES = (
    "M86 177Q82 162 67 163Q71 178 86 177M67 171Q67 156 53 153Q53 168 67 171"
    "M50 160Q53 146 41 140Q37 153 50 160M36 145Q43 133 33 124Q26 136 36 145"
    "M27 127Q20 116 29 107Q36 118 27 127M22 107Q19 95 29 89Q33 101 22 107"
    "M23 86Q23 75 34 72Q34 83 23 86M29 67Q32 56 43 56Q40 67 29 67"
    "M36 55Q35 41 49 37Q50 51 36 55"
)
_OUTER_LEAVES = (
    "M86 177Q70 172 61 187Q78 192 86 177M67 171Q53 162 41 174Q55 183 67 171"
    "M50 160Q39 148 25 156Q36 168 50 160M36 145Q29 131 14 135Q21 149 36 145"
    "M27 127Q23 112 8 112Q12 127 27 127M22 107Q23 92 9 89Q8 103 22 107"
    "M23 86Q27 73 15 66Q11 80 23 86M29 67Q36 56 27 46Q20 58 29 67"
)


@cached
def laurel(size: int) -> Surface:
    branch = line(_STEM, (184, 136, 60), 2) + path(_INNER_LEAVES, (200, 152, 68))
    wreath = paired(placed(branch + path(_OUTER_LEAVES, (244, 216, 136)), -100, -100))
    return render_centred(wreath, (size, size), size / _LAUREL_UNITS)


@cached
def step(size: Point, metal: Colour, tint: Colour, scale: float) -> Surface:
    wide, high = size
    flutes = "".join(
        f"M{x} {STEP_TOP + 20}V{high - 14}" for inset in (10, 15) for x in (inset, wide - inset) if wide > 110
    )
    stone = linear("stone", (0, 0), (0, high), (0, mix(mix(tint, NIGHT, 0.35), WHITE, 0.08)), (1, NIGHT))
    top = through([(11, 0), (wide - 11, 0), (wide, STEP_TOP), (0, STEP_TOP)]) + "Z"
    block = (
        stone
        + box(2, STEP_TOP, wide - 4, high - STEP_TOP, 0, "url(#stone)")
        + line(flutes, faded(metal, 0.45), 1)
    )
    trim = box(0, STEP_TOP, wide, 8, 1, "url(#metal)") + box(0, high - 5, wide, 5, 1, "url(#metal)")
    return _drawn(block + path(top, mix(metal, WHITE, 0.4)) + _sheen(metal, wide) + trim, size, scale)


@cached
def counter(size: Point, felt: Colour, leather: Colour, scale: float) -> Surface:
    """A desk with a felt top, seen from the front."""
    wide, high = size
    top = through([(34, 0), (wide - 34, 0), (wide - 4, COUNTER_TOP), (4, COUNTER_TOP)]) + "Z"
    baize = linear("baize", (0, 0), (0, COUNTER_TOP), (0, mix(felt, BLACK, 0.4)), (1, felt))
    wood = linear(
        "wood", (0, COUNTER_TOP), (0, high), (0, (30, 18, 14)), (0.25, (70, 42, 28)), (1, (34, 20, 16))
    )
    hide = (0, mix(leather, WHITE, 0.22)), (0.45, leather), (1, mix(leather, BLACK, 0.55))
    rail = linear("rail", (0, COUNTER_TOP - 2), (0, COUNTER_TOP + 14), *hide)
    front = wood + box(12, COUNTER_TOP, wide - 24, high - COUNTER_TOP, 0, "url(#wood)")
    front += outlined(
        box(26, COUNTER_TOP + 24, wide - 52, high - COUNTER_TOP - 40, 5, faded(BLACK, 0.3)), BRASS, 1
    )
    front += _sheen(BRASS, wide) + box(9, high - 6, wide - 18, 6, 1, "url(#metal)")
    surface = baize + outlined(path(top, "url(#baize)"), mix(leather, BLACK, 0.2), 3)
    return _drawn(front + surface + rail + box(0, COUNTER_TOP - 2, wide, 16, 8, "url(#rail)"), size, scale)


@cached
def printer(size: Point, scale: float) -> Surface:
    """The paper comes up from behind its brass lip."""
    wide, high = size
    case = linear("case", (0, 0), (0, high), (0, (58, 48, 46)), (1, LACQUER))
    body = case + outlined(box(1, 4, wide - 2, high - 5, 7, "url(#case)"), faded(GOLD, 0.4), 1)
    vents = "".join(f"M{wide / 2 + x} 16V{high - 9}" for x in range(-24, 25, 8))
    lamp = circle(wide - 20, high / 2 + 4, 2.6, (127, 214, 164))
    lip = _sheen(GOLD, wide) + box(5, 0, wide - 10, 8, 3, "url(#metal)")
    return _drawn(body + line(vents, faded(BLACK, 0.55), 2.4) + lamp + lip, size, scale)


@cached
def paper(size: Point, scale: float) -> Surface:
    """A slip with a torn top. Below the teeth it is all alike, so one row is drawn and repeated."""
    wide, high = size
    teeth = round(wide / TOOTH / 2) * 2
    edge = [(wide * tooth / teeth, TOOTH * (1 - tooth % 2)) for tooth in range(teeth + 1)]
    curl = linear(
        "curl", (0, 0), (wide, 0), (0, mix(PAPER, BRASS, 0.14)), (0.3, PAPER), (1, mix(PAPER, BRASS, 0.1))
    )
    outline = through([*edge, (wide, 4 * TOOTH), (0, 4 * TOOTH)]) + "Z"
    head = _drawn(curl + path(outline, "url(#curl)"), (wide, 2 * TOOTH), scale)
    slip = pygame.transform.scale(
        head.subsurface(0, head.height - 1, head.width, 1), (head.width, round(high * scale))
    )
    slip.fill((0, 0, 0, 0), head.get_rect())
    slip.blit(head)
    return slip


@cached
def torn_paper(size: Point, scale: float) -> Surface:
    """A slip that has been torn off at both ends."""
    slip = paper(size, scale).copy()
    slip.blit(pygame.transform.flip(slip, False, True), special_flags=pygame.BLEND_RGBA_MIN)
    return slip


def _sheen(metal: Colour, wide: float) -> str:
    stops = (0, mix(metal, BLACK, 0.35)), (0.35, mix(metal, WHITE, 0.45)), (1, mix(metal, BLACK, 0.4))
    return linear("metal", (0, 0), (wide, 0), *stops)


def _drawn(markup: str, size: Point, scale: float) -> Surface:
    return render(placed(markup, scale=scale), (round(size[0] * scale), round(size[1] * scale)))
