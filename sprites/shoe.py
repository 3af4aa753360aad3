"""The dealing shoe and the discard tray."""

from pygame import Surface

from sprites.backs import BACK_COLOURS, back_design
from sprites.cache import cached
from sprites.cards import CARD_UNITS, PAPER, PAPER_EDGE, blank_card
from sprites.markup import box, circle, line, linear, outlined, paired, path, placed, stretched
from sprites.raster import render, render_centred, turned_size
from sprites.theme import BLACK, GOLD, WHITE, CardStyle, Colour, faded, mix

_WALNUT: Colour = (92, 52, 32)
_LACQUER: Colour = (24, 24, 29)
_ACRYLIC: Colour = (190, 220, 230)
_SLANT = 20  # Degrees by which the mouth points below the left.
_LENGTH, _BREADTH = 396, 250  # With the shadow, in card units.
_FRONT_CARD = -66
_LONGEST_STACK = 176
_FULLNESS_STEPS = 64


def shoe(width: int, fullness: float, style: CardStyle, angle: float) -> Surface:
    """A shoe from above, for cards of `width`, from empty (0) to full (1). Its mouth is at the lower left."""
    steps = max(1, round(min(1, fullness) * _FULLNESS_STEPS)) if fullness > 0 else 0
    return _shoe(width, steps / _FULLNESS_STEPS, style, angle)


@cached
def _shoe(width: int, fullness: float, style: CardStyle, angle: float) -> Surface:
    scale, turn = width / CARD_UNITS, angle + _SLANT
    shadow = "".join(
        box(-186 - blur, -107 - blur, 366 + 2 * blur, 222 + 2 * blur, 18 + blur, faded(BLACK, 0.11))
        for blur in (0, 3, 6, 9)
    )
    body = (
        linear(
            "wood",
            (0, -112),
            (0, 112),
            (0, mix(_WALNUT, GOLD, 0.22)),
            (0.2, _WALNUT),
            (1, mix(_WALNUT, BLACK, 0.3)),
        )
        + outlined(box(-182, -112, 364, 224, 18, "url(#wood)"), mix(_WALNUT, BLACK, 0.6), 2)
        + outlined(box(-172, -95, 336, 190, 6, (10, 10, 13)), GOLD, 1.6)
        + line("M-150-104H160M-150 104H160", faded(GOLD, 0.22), 2)
    )
    stack_end = _FRONT_CARD + _LONGEST_STACK * fullness
    cards = _leaning_cards(stack_end, width, style) if fullness else ""
    markup = shadow + body + _wedge(stack_end) + cards + _faceplate()
    return render_centred(markup, turned_size((_LENGTH * scale, _BREADTH * scale), turn), scale, turn)


def _leaning_cards(stack_end: float, width: int, style: CardStyle) -> str:
    """The top edges of the stack, and the back of the card that will be dealt next."""
    gap = max(4, round(2.4 * CARD_UNITS / max(1, width)))
    edges = "".join(f"M{x}-87V87" for x in range(_FRONT_CARD + gap, round(stack_end), gap))
    front = stretched(blank_card(width // 2) + back_design(style.back, width), 0.56, 0.63)
    return (
        box(_FRONT_CARD - 8, -88, stack_end - _FRONT_CARD + 8, 176, 2, PAPER)
        + line(edges, PAPER_EDGE, gap * 0.36)
        + box(_FRONT_CARD, -88, stack_end - _FRONT_CARD, 10, 0, faded(BLACK, 0.16))
        + placed(front, _FRONT_CARD - 56)
    )


def _wedge(left: float) -> str:
    """The weighted roller that presses the cards towards the mouth."""
    roller = ((0, mix(GOLD, BLACK, 0.5)), (0.35, mix(GOLD, WHITE, 0.5)), (1, mix(GOLD, BLACK, 0.6)))
    wedge = (
        linear("roller", (18, 0), (40, 0), *roller)
        + box(0, -86, 48, 172, 5, mix(_LACQUER, WHITE, 0.13))
        + box(18, -62, 22, 124, 4, "url(#roller)")
    )
    return placed(wedge, left)


def _faceplate() -> str:
    """A lacquered plate with a notch for the dealer's finger."""
    notch = "V58Q-150 48-138 48C-74 48-74-48-138-48Q-150-48-150-58"
    plate = f"M-150-100H-70Q-62-100-62-92V92Q-62 100-70 100H-150{notch}Z"
    screws = circle(-76, -85, 3.6, GOLD) + circle(-136, -85, 3.6, GOLD)
    return (
        linear(
            "lacquer",
            (-62, -100),
            (-150, 60),
            (0, mix(_LACQUER, WHITE, 0.24)),
            (0.5, _LACQUER),
            (1, _LACQUER),
        )
        + placed(path(plate, faded(BLACK, 0.35)), -5)
        + outlined(path(plate, "url(#lacquer)"), GOLD, 2)
        + screws
        + stretched(screws, 1, -1)
    )


@cached
def discard_tray(count: int, capacity: int, height: int, style: CardStyle) -> Surface:
    """A clear tray from the side, 0.8 as wide as it is high. The stack is to scale with `capacity`."""
    floor, room, scale = 184, 168, height / 200
    stack = room * min(1, count / max(1, capacity))
    gap = max(1.4, 2.5 / max(scale, 0.1))
    edges = "".join(f"M-60 {floor - gap * n:.2f}H60" for n in range(1, int(stack / gap) + 1))
    back = box(-61, floor - stack, 122, min(stack, 1.6), 0, BACK_COLOURS[style.back])
    cards = box(-61, floor - stack, 122, stack, 0, PAPER) + line(edges, PAPER_EDGE, gap * 0.35) + back
    wall = outlined(box(63, 6, 7, floor - 6, 2, faded(_ACRYLIC, 0.3)), faded(_ACRYLIC, 0.6), 0.8)
    tray = (
        box(-64, 6, 128, floor - 6, 2, faded(_ACRYLIC, 0.1))
        + (cards if count > 0 else "")
        + paired(wall)
        + path(f"M-52 6H-36L-48 {floor}H-58Z", faded(WHITE, 0.08))
        + box(-77, floor, 154, 13, 3, _WALNUT)
        + box(-77, floor, 154, 2, 1, GOLD)
    )
    width = round(height * 0.8)
    return render(placed(tray, width / 2, 0, scale), (width, height))
