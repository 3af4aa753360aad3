"""The name of the place and its small print, lettered on the bare corner of the wall."""

from collections.abc import Iterator

from game.engine import Rules
from game.engine.card import CARDS_IN_A_DECK
from game.ui.kit import Canvas
from game.ui.kit.amounts import counted
from game.ui.kit.typography import HEADING, SMALL_STRONG, Style
from game.ui.stage.layout import TableLayout
from sprites.bar import SOFT
from sprites.rooms.walls import BAY_SPACING, HALF_A_BAY
from sprites.theme import IVORY

SmallPrint = str | tuple[str, ...]
"""A line, or several wordings of it with the fullest first."""
Heading = tuple[str, *tuple[SmallPrint, ...]]

DOT = " · "
"""Between the parts of a line, which is broken there if it is too long."""
_NAME = Style(HEADING.face, 21)
_LINE = 15
_GAP = 4
_CLEAR_OF_THE_DEALER = 12


def decks_in_words(rules: Rules) -> str:
    """`6 decks`, or `6 decks of 48` where some cards are taken out."""
    size = rules.game.cards_in_a_deck
    return counted(rules.decks, "deck") + ("" if size == CARDS_IN_A_DECK else f" of {size}")


def draw_heading(canvas: Canvas, layout: TableLayout, heading: Heading) -> None:
    title, *small_print = heading
    top = layout.top_bar
    if layout.close:  # There is only a strip of wall, so the first two lines share it.
        room = top._replace(w=layout.figure.x - top.x - _CLEAR_OF_THE_DEALER)
        first, rest = room.cut_top(3)[1].cut_top(19)
        name = canvas.text(title, first.cut_left(first.w * 0.42)[0], HEADING, IVORY, may_cut=True)
        rows = [
            first.cut_left(name.w, 10)[1],
            rest.cut_top(16)[0].cut_left(layout.banner.x - rest.x - _GAP)[0],
        ]
        lines = [_wording(canvas, line, row.w) for line, row in zip(small_print, rows, strict=False)]
    else:
        bay = layout.middle - (BAY_SPACING + HALF_A_BAY + _GAP) * layout.zoom
        first, rest = top._replace(w=bay - top.x).cut_top(6 * layout.zoom)[1].cut_top(25 * layout.zoom)
        canvas.text(title, first.inset(0, 1.5), _NAME, IVORY, may_cut=True)
        lines = [
            piece for line in small_print for piece in _broken(canvas, _wording(canvas, line, rest.w), rest.w)
        ]
        rows = rest._replace(h=len(lines) * _LINE * layout.zoom).rows(len(lines))
    for line, row in zip(lines, rows, strict=False):
        canvas.text(line, row, SMALL_STRONG, SOFT, may_cut=True)


def _wording(canvas: Canvas, line: SmallPrint, width: float) -> str:
    return line if isinstance(line, str) else canvas.first_that_fits(line, SMALL_STRONG, width)


def _broken(canvas: Canvas, words: str, width: float) -> Iterator[str]:
    line, *parts = (part.strip() for part in words.split(DOT))
    for part in parts:
        if canvas.fits(line + DOT + part, SMALL_STRONG, width):
            line += DOT + part
        else:
            yield line
            line = part
    yield line
