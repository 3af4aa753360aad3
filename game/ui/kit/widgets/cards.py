"""Cards lying still: one at a time, or fanned in a row."""

from collections.abc import Sequence

from game.engine import Card
from game.ui.kit import Box, Canvas, Point
from game.ui.kit.motion import OPAQUE
from sprites import poses
from sprites.cards import CARD_ASPECT, index_share

COMPACT_BELOW = 44
"""Narrower cards than this show only a large index, since pips would be specks."""
SIDEWAYS = 90


def draw_card(
    canvas: Canvas,
    card: Card | None,
    centre: Point,
    width: float,
    angle: float = 0,
    dimmed: bool = False,
    alpha: int = OPAQUE,
    compact: bool = False,
) -> None:
    """None is a card face down. `compact` gives even a wide card the large index of a narrow one."""
    if not alpha:
        return
    compact = compact or width < COMPACT_BELOW
    sprite = poses.lying_card(card, canvas.px(width), canvas.card_style, angle, dimmed, compact)
    canvas.sprite(sprite, centre, alpha)


def draw_fan(
    canvas: Canvas,
    cards: Sequence[Card | None],
    box: Box,
    doubled: bool = False,
    spread: float = 0,
    compact: bool = False,
    alpha: int = OPAQUE,
) -> None:
    """Cards in the middle of a box, as large as fit with every index on show.

    `spread` is the step from card to card, in card widths, where more than the index should show.
    """
    last_width = CARD_ASPECT if doubled else 1
    for large_index in (compact, True):
        step = max(spread, index_share(canvas.card_style, large_index) + 0.04)
        width = int(min(box.h / CARD_ASPECT, box.w / (step * (len(cards) - 1) + last_width)))
        if width >= COMPACT_BELOW:
            break
    else:
        width = min(width, COMPACT_BELOW - 1)
    left = box.centre[0] - width * (step * (len(cards) - 1) + last_width) / 2
    for index, card in enumerate(cards):
        sideways = doubled and index == len(cards) - 1
        x = left + width * (step * index + (CARD_ASPECT if sideways else 1) / 2)
        y = box.centre[1] + (width * (CARD_ASPECT - 1) / 2 if sideways else 0)
        draw_card(canvas, card, (x, y), width, SIDEWAYS if sideways else 0, alpha=alpha, compact=compact)
