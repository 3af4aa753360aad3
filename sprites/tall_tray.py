"""The cards played from a shoe, seen from the side so that their depth can be judged by eye."""

from pygame import Surface

from sprites.backs import BACK_COLOURS
from sprites.cache import cached
from sprites.cards import PAPER, PAPER_EDGE
from sprites.markup import box, line, outlined, paired, path, placed
from sprites.raster import render
from sprites.theme import GOLD, WHITE, CardStyle, Colour, faded

_WALNUT: Colour = (92, 52, 32)
_ACRYLIC: Colour = (190, 220, 230)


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
