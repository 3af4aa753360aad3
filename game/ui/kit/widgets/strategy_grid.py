"""The grid of a strategy chart. Whoever draws it decides what each cell says, and its colour."""

from collections.abc import Callable
from typing import NamedTuple

from game.odds.cells import CELLS, HARD, PAIRS, ROWS, SOFT, UP_CARDS, Cell
from game.ui.kit import Box, Canvas, Control
from game.ui.kit.controls import Controls
from game.ui.kit.typography import SMALL_STRONG
from sprites.theme import GOLD, INK, IVORY, MOVE_COLOURS, MUTED, PANEL, SKY, Colour, contrast, mix

MOVES = {"H": "hit", "S": "stand", "D": "double", "P": "split", "R": "surrender"}
"""By their letters on the chart."""
_HEADINGS = {HARD: "Hard", SOFT: "Soft", PAIRS: "Pairs"}
_ROW_LABEL_WIDTH = 40
_HEADER_HEIGHT = 22
_RING_WIDTHS = {INK: 7, GOLD: 4, IVORY: 2.5}
_FADING = 0.3  # Enough to show the marked row and column, while every letter keeps its contrast.


class CellLook(NamedTuple):
    text: str
    fill: Colour


def cell_title(cell: Cell) -> str:
    return str(cell)[0].upper() + str(cell)[1:]


def code_colour(code: str) -> Colour:
    """The colour of the first move in a code such as `Dh`."""
    return MOVE_COLOURS[MOVES[code[0]]]


def pointed_cell(controls: Controls) -> Cell | None:
    """The cell that the mouse or the keyboard is on."""
    return next((id for id in (controls.pointed_at, controls.focus) if isinstance(id, Cell)), None)


def draw_strategy_grid(
    canvas: Canvas, box: Box, look_of: Callable[[Cell], CellLook], marked: Cell | None = None
) -> None:
    """Hard totals on the left; soft totals above pairs on the right. It needs about 600 by 420 units."""
    left, right = box.columns(2, 14)
    soft_rows, pair_rows = len(ROWS[SOFT]) + 1, len(ROWS[PAIRS]) + 1
    soft, pairs = right.cut_top((right.h - 8) * soft_rows / (soft_rows + pair_rows), 8)
    rings: list[tuple[Box, Colour]] = []
    first = marked or CELLS[0]
    for section, place in ((HARD, left), (SOFT, soft), (PAIRS, pairs)):
        header, place = place.cut_top(_HEADER_HEIGHT)
        rows = place.rows(len(ROWS[section]), 1.5)
        for column, up in zip(_cells_of(canvas, header, _HEADINGS[section], SKY), UP_CARDS, strict=True):
            canvas.text(up, column, SMALL_STRONG, MUTED, "centre")
        for line, row in zip(rows, ROWS[section], strict=True):
            label = f"{row},{row}" if section == PAIRS else row
            for square, up in zip(_cells_of(canvas, line, label, MUTED), UP_CARDS, strict=True):
                cell = Cell(section, row, up)
                look = canvas.control(Control(str(cell), square, id=cell, tab_stop=cell == first))
                in_line = marked is None or (
                    section == marked.section and (row == marked.row or up == marked.up)
                )
                _draw_cell(canvas, square, look_of(cell), faded=not in_line)
                if cell == marked:
                    rings += [(square.inset(-7), INK), (square.inset(-5.5), GOLD)]
                if look.focused or look.hovered:
                    rings.append((square.inset(-2), IVORY))
    for ring, colour in rings:
        canvas.rounded(ring, None, 6, colour, _RING_WIDTHS[colour])


def _cells_of(canvas: Canvas, line: Box, label: str, colour: Colour) -> list[Box]:
    place, rest = line.cut_left(_ROW_LABEL_WIDTH, 4)
    canvas.text(label, place, SMALL_STRONG, colour, "right")
    return rest.columns(len(UP_CARDS), 1.5)


def _draw_cell(canvas: Canvas, square: Box, look: CellLook, faded: bool) -> None:
    fill = mix(look.fill, PANEL, _FADING) if faded else look.fill
    canvas.rounded(square, fill, 3)
    if look.text:
        ink = INK if contrast(INK, fill) > contrast(IVORY, fill) else IVORY
        canvas.text(look.text, square, SMALL_STRONG, ink, "centre")
