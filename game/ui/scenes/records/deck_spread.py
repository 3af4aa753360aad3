"""Part of a finished deck laid out on the felt: the shuffled order, and under it what was dealt."""

from game.storage import FinishedDeck
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.typography import SMALL, SMALL_STRONG
from game.ui.widgets.cards import COMPACT_BELOW, draw_card
from game.ui.widgets.page import felt_panel
from sprites import shapes
from sprites.cards import CARD_ASPECT
from sprites.theme import IVORY, MUTED, RED, faded

CARDS_IN_A_LINE, LINES = 26, 2
CARDS_ON_A_PAGE = CARDS_IN_A_LINE * LINES

_NUMBER_EVERY = 5
_NUMBER_HEIGHT = 17
_CARD_GAP = 2


def draw_spread(canvas: Canvas, box: Box, deck: FinishedDeck, showing: range) -> None:
    names, cards = felt_panel(canvas, box, 10).cut_left(canvas.text_width("Shuffled", SMALL_STRONG) + 2, 6)
    tallest = (cards.h / LINES - _NUMBER_HEIGHT) / 2 - 2 * _CARD_GAP
    width = min(cards.w / CARDS_IN_A_LINE - _CARD_GAP, tallest / CARD_ASPECT, COMPACT_BELOW - 1)
    height = width * CARD_ASPECT + 2 * _CARD_GAP
    for line, first in zip(cards.rows(LINES), showing[::CARDS_IN_A_LINE], strict=False):
        numbers, pair = line.middle(h=2 * height + _NUMBER_HEIGHT).cut_top(_NUMBER_HEIGHT)
        for name, row in zip(("Shuffled", "Dealt"), pair.rows(2), strict=True):
            canvas.text(name, row._replace(x=names.x, w=names.w), SMALL_STRONG, IVORY)
        for column, place in zip(pair.columns(CARDS_IN_A_LINE), range(first, showing.stop), strict=False):
            if place == 0 or (place + 1) % _NUMBER_EVERY == 0:
                canvas.text(str(place + 1), numbers._replace(x=column.x, w=column.w), SMALL, MUTED, "centre")
            _draw_pair(canvas, column, deck, place, width)


def _draw_pair(canvas: Canvas, column: Box, deck: FinishedDeck, place: int, width: float) -> None:
    above, below = column.rows(2)
    due = deck.proof.order[place]
    draw_card(canvas, due, above.centre, width)
    if place >= len(deck.dealt):
        canvas.rounded(below.middle(width, width * CARD_ASPECT), None, 3, faded(IVORY, 0.25))
        return
    draw_card(canvas, deck.dealt[place], below.centre, width)
    if deck.dealt[place] not in (None, due):
        canvas.rounded(column, None, 4, RED, 3)
        canvas.sprite(shapes.disc(canvas.px(20), RED), column.centre)
        canvas.glyph("cross", column.centre, 14, IVORY)
