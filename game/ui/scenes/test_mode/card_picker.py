"""All 52 cards in a grid, to pick from with the mouse or the arrows."""

from collections.abc import Callable, Container
from functools import partial

from game.engine import Card, Rank, Suit
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.motion import OPAQUE
from game.ui.widgets.buttons import focus_ring
from sprites import poses
from sprites.cards import CARD_ASPECT
from sprites.theme import GOLD

PICKER_SHARE = 0.555
"""Of the height of a lab."""
_TAKEN_OPACITY = 60
_FIRST = Card(Rank.ACE, Suit.SPADES)


def draw_picker(canvas: Canvas, box: Box, taken: Container[Card], pick: Callable[[Card], object]) -> None:
    """Cards that are `taken` are faint, and can still be pressed."""
    for row, suit in zip(box.rows(len(Suit), 4), reversed(Suit), strict=True):
        for cell, rank in zip(row.columns(len(Rank), 4), Rank, strict=True):
            card = Card(rank, suit)
            width = int(min(cell.w, cell.h / CARD_ASPECT))
            place = cell.middle(width, width * CARD_ASPECT)
            control = Control(card.name, place, partial(pick, card), repeats=True, tab_stop=card == _FIRST)
            look = canvas.control(control)
            # Compact faces at any size: they are quicker both to scan and to draw.
            face = poses.lying_card(card, canvas.px(width), canvas.card_style, 0, look.pressed, compact=True)
            canvas.sprite(face, place.centre, _TAKEN_OPACITY if card in taken else OPAQUE)
            if look.hovered:
                canvas.rounded(place.inset(-2), None, 5, GOLD, 2)
            focus_ring(canvas, place, look, 3)
