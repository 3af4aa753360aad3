"""Cards lying still: one at a time, or fanned in a row."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.engine import Card
from game.ui.kit import Box, Canvas, Point
from game.ui.kit.motion import OPAQUE
from sprites import poses
from sprites.cards import CARD_ASPECT, index_share
from sprites.theme import CardStyle

COMPACT_BELOW = 44
"""On the table, narrower cards than this show only a large index, since pips would be specks."""
SIDEWAYS = 90
_LARGE_INDEX_FROM = 30  # The width at which a full face's large index is as tall as the smallest text.
_PIPS_FROM_PIXELS = 38
_INDEX_MARGIN = 0.04  # In card widths.


class _Face(NamedTuple):
    style: CardStyle
    compact: bool
    narrowest: float
    """The least width at which it can be read."""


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


def draw_loose_card(
    canvas: Canvas,
    card: Card | None,
    centre: Point,
    width: float,
    angle: float = 0,
    alpha: int = OPAQUE,
    covered: bool = False,
) -> None:
    """A card away from the table, with the fullest face that can be read, even if it is partly `covered`."""
    face = next(face for face in _faces(canvas) if width >= face.narrowest)
    _lay(canvas, card, centre, width, angle, alpha, face, not covered)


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

    `spread` is the step from card to card, in card widths, where more than the index should show. A `compact`
    fan looks like a cramped hand on the table. Any other has the fullest faces that can be read.
    """
    last_width = CARD_ASPECT if doubled else 1
    for face in _faces(canvas)[-1 if compact else 0 :]:
        step = max(spread, index_share(face.style, face.compact) + _INDEX_MARGIN)
        width = int(min(box.h / CARD_ASPECT, box.w / (step * (len(cards) - 1) + last_width)))
        if width >= face.narrowest:
            break
    left = box.centre[0] - width * (step * (len(cards) - 1) + last_width) / 2
    for index, card in enumerate(cards):
        on_top = index == len(cards) - 1
        sideways, uncovered = doubled and on_top, not compact and (on_top or step >= 1)
        x = left + width * (step * index + (CARD_ASPECT if sideways else 1) / 2)
        y = box.centre[1] + (width * (CARD_ASPECT - 1) / 2 if sideways else 0)
        _lay(canvas, card, (x, y), width, SIDEWAYS if sideways else 0, alpha, face, uncovered)


def _faces(canvas: Canvas) -> tuple[_Face, ...]:
    """The fullest first. Where a unit is several pixels, a narrow card still has enough for its pips."""
    style, enough_pixels = canvas.card_style, _PIPS_FROM_PIXELS / canvas.scale
    return (
        _Face(style, False, COMPACT_BELOW),
        _Face(replace(style, large_index=True), False, max(_LARGE_INDEX_FROM, enough_pixels)),
        _Face(style, True, 0),
    )


def _lay(
    canvas: Canvas,
    card: Card | None,
    centre: Point,
    width: float,
    angle: float,
    alpha: int,
    face: _Face,
    uncovered: bool,
) -> None:
    if alpha:
        style = replace(face.style, uncovered=True) if face.compact and uncovered else face.style
        canvas.sprite(
            poses.lying_card(card, canvas.px(width), style, angle, False, face.compact), centre, alpha
        )
