"""What stands on the felt beside the dealer: the shoe, the discard tray and the deck's wax seal.

Each is drawn in the floor plan's units, with its origin in the middle of the sprite.
"""

import math

from pygame import Surface, Vector2

from sprites.backs import back_design
from sprites.cache import cached
from sprites.cards import CARD_ASPECT, CARD_UNITS, blank_card
from sprites.markup import Point, box, circle, line, outlined, paired, path, placed, ring, stretched, through
from sprites.raster import render_centred
from sprites.shading import OLD_GOLD, POLISH, ball, dark, haze, pale, shaded, slab
from sprites.theme import BLACK, GOLD, INK, IVORY, WHITE, CardStyle, Colour, faded

SHOE_MOUTH: Point = (-38, -6)
"""The middle of the card that will be dealt next."""
SEAL_ON_SHOE: Point = (24, 7)
FULLNESS_STEPS = 16

_SHOE_SIZE, _TRAY_SIZE, _SEAL_SIZE = (172, 96), (132, 100), (44, 52)
_WALNUT: Colour = (112, 62, 34)
_GLASS: Colour = (200, 232, 240)
_BACK_WIDTH = 40  # Of the card backs, in units. It decides whether their fine lines are drawn.


def dealing_shoe(scale: float, fullness: float, style: CardStyle) -> Surface:
    """A walnut wedge with its mouth on the left, from empty (0) to full (1)."""
    return _shoe(scale, _stepped(fullness), style.back)


def discard_holder(scale: float, fullness: float, style: CardStyle) -> Surface:
    """Clear acrylic on a walnut foot, from empty (0) to full (1)."""
    return _holder(scale, _stepped(fullness), style.back)


@cached
def wax_seal(scale: float, lit: bool = False) -> Surface:
    """A padlock pressed into wax, on two ribbons. It is `lit` under the pointer."""
    lumps = (Vector2(14 + math.sin(turn * 0.157) * 0.9, 0).rotate(turn) for turn in range(0, 360, 6))
    wax = (pale(colour, 0.2 * lit) for colour in ((222, 66, 62), (128, 18, 28)))
    hollow, stamp = (124, 16, 26), (255, 226, 186)
    seal = (
        paired(path("M2 4L11 2L16 22L10.5 19.5L7.5 24Z", (206, 166, 88)))
        + haze(1, 3, 20, 20, BLACK, 0.7)
        + shaded(through((x, y) for x, y in lumps) + "Z", (-8, -12), (8, 14), *wax)
        + ball(0, 0, 10.4, 10.4, hollow, pale((176, 34, 40), 0.12 * lit))
        + ring(10.4, faded((255, 160, 140), 0.4), 0.8)
        + line("M-2.4-.6V-2.6C-2.4-5.6 2.4-5.6 2.4-2.6V-.6", stamp, 1.3)
        + box(-4.2, -1, 8.4, 6.4, 1, stamp)
        + circle(0, 2, 1.1, hollow)
    )
    return _sprite(seal, _SEAL_SIZE, scale)


def _stepped(fullness: float) -> float:
    """Rounded up, so that the last card still shows."""
    return math.ceil(min(1, max(0, fullness)) * FULLNESS_STEPS) / FULLNESS_STEPS


@cached
def _shoe(scale: float, fullness: float, back: str) -> Surface:
    end = -14 + 54 * fullness
    side = "M-58 23V17L-20-8H52V23Z"
    plate = "M0 0H1V1H0V0.8H0.1C0.72 0.8 0.72 0.2 0.1 0.2H0Z"
    edges = "".join(f"M{x / 10:.1f}-37l-5 29" for x in range(-130, int(end * 10), 16))
    stack = shaded(f"M-15-37H{end:.1f}l-5 29H-20Z", (0, -37), (0, -9), (206, 196, 176), IVORY, IVORY)
    stack += line(edges, faded((110, 96, 76), 0.55), 0.5)
    front = _slanted(_card_back(back, scale), (-36, -11), (-5, 28), (36, -23.5))
    shoe = (
        haze(2, 16, 84, 32, BLACK, 0.85)
        + outlined(placed(path(side, dark(_WALNUT, 0.35)), 6, -32), pale(_WALNUT, 0.15), 1.6)
        + path("M-58 17L-52-15L-14-37H57L52-8V17Z", (22, 14, 12))
        + (stack if fullness else "")
        + shaded(f"M{end:.1f}-36h9l-5 28h-9Z", (end - 3, 0), (end + 9, 0), OLD_GOLD, POLISH[0], (96, 66, 26))
        + path("M52-8L58.5-40V-9L52 23Z", dark(_WALNUT, 0.55))
        + shaded("M53-40H58.5L52-8H46.5Z", (0, -40), (0, -8), _WALNUT, pale(_WALNUT, 0.2))
        + (front if fullness else "")
        + _slanted(outlined(path(plate, (34, 30, 34)), GOLD, 0.03), (-40, 5), (20, -13), (6, -31))
        + shaded(side, (0, -10), (0, 23), pale(_WALNUT, 0.08), _WALNUT, dark(_WALNUT, 0.5))
        + line("M-10 0Q14-3 44 1M-26 7Q4 3 47 8M-42 13Q0 10 40 14", faded(BLACK, 0.14), 0.9)
        + line("M-52-15L-58 17L-20-8H52", GOLD, 1.3)
        + line("M-55 20H49", faded(GOLD, 0.45), 0.7)
    )
    return _sprite(shoe, _SHOE_SIZE, scale)


@cached
def _holder(scale: float, fullness: float, back: str) -> Surface:
    rise, rim = 26 * fullness, faded(_GLASS, 0.75)
    edges = "".join(f"M-29 {15 - y / 10:.1f}H29" for y in range(15, int(rise * 10), 17))
    cards = slab(-29.5, 12 - rise, 59, rise + 3, 2, IVORY, (186, 176, 156)) + line(
        edges, faded(INK, 0.3), 0.5
    )
    cards += _slanted(_card_back(back, scale), (0, 1 - rise), (0, 27), (-59, 0))
    foot = shaded("M-34-17H34L39 20H-39Z", (0, -17), (0, 20), (66, 36, 22), (122, 70, 40))
    holder = (
        haze(4, 14, 62, 36, BLACK, 0.8)
        + box(-39, 10, 78, 15, 4, (50, 28, 18))
        + outlined(foot, faded(GOLD, 0.7), 0.9)
        + outlined(slab(-30.5, -42, 61, 28, 1, faded(_GLASS, 0.26), faded(_GLASS, 0.08)), rim, 0.8)
        + path("M-18-42h9l-12 28h-7Z", faded(WHITE, 0.16))
        + (cards if fullness else "")
        + paired(outlined(path("M34 17V-3L30.5-42V-14Z", faded(_GLASS, 0.22)), rim, 0.8))
    )
    return _sprite(holder, _TRAY_SIZE, scale)


def _card_back(back: str, scale: float) -> str:
    """One unit each way."""
    width = round(_BACK_WIDTH * scale)
    return stretched(
        blank_card(width) + back_design(back, width), 1 / CARD_UNITS, 1 / CARD_UNITS / CARD_ASPECT
    )


def _slanted(markup: str, origin: Point, across: Point, down: Point) -> str:
    """Markup laid on a plane, with its x along `across` and its y along `down`."""
    numbers = " ".join(f"{number:.4f}" for number in (*across, *down, *origin))
    return f'<g transform="matrix({numbers})">{markup}</g>'


def _sprite(markup: str, size: Point, scale: float) -> Surface:
    return render_centred(markup, (round(size[0] * scale), round(size[1] * scale)), scale)
