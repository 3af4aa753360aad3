"""The strategy chart, shaded where a player goes wrong."""

from functools import partial

from game.engine import PRESETS
from game.odds import Cell
from game.odds.cells import ROWS, Section, sections_at
from game.odds.words import counted
from game.storage import CellRecord
from game.training.career import Career
from game.ui.kit import Box, Canvas
from game.ui.kit.amounts import brief_money
from game.ui.kit.typography import HEADING, SMALL
from game.ui.kit.widgets.figures import draw_figure
from game.ui.kit.widgets.headings import gilded
from game.ui.kit.widgets.page import GAP, hint, panel
from game.ui.kit.widgets.strategy_grid import CellLook, GridPages, cell_title, draw_strategy_grid
from game.ui.scenes.records.accuracy import why_no_accuracy
from game.ui.scenes.records.wording import cost_in_words
from sprites.theme import LOSS, MUTED, PANEL_LIGHT, RED, Colour

LEAST_ROW_HEIGHT = 26
NEVER_MET: Colour = PANEL_LIGHT
SHADES: tuple[tuple[float, Colour, str], ...] = (
    (0, (30, 104, 78), "No mistakes"),
    (0.25, (244, 220, 150), "Wrong up to 1 time in 4"),
    (0.5, (240, 150, 100), "Wrong up to half the time"),
    (1, RED, "Mostly wrong"),
)
"""For each shade, the largest share of mistakes that it stands for."""

_NO_RECORD = CellRecord(0, 0, 0.0)


def draw_weak_spots(canvas: Canvas, box: Box, career: Career, pages: GridPages, pointed: Cell | None) -> None:
    side, grid = box.cut_right(232, GAP)
    inside = panel(canvas, grid, "Your mistakes, by hand and dealer's card")
    sections = _sections(career)
    pages.draw_switch(canvas, grid, sections)
    draw_strategy_grid(canvas, inside, pages.shown(sections), partial(_look, career))
    key, rest = side.cut_top(176, GAP)
    detail, costliest = rest.cut_bottom(132, GAP)
    _draw_key(canvas, panel(canvas, key, "Key"))
    _draw_costliest(canvas, panel(canvas, costliest, "Costliest habits"), career)
    if pointed is None:
        _draw_record(canvas, panel(canvas, detail), "Insurance", career.insurance)
    else:
        _draw_record(
            canvas, panel(canvas, detail), cell_title(pointed), career.cells.get(pointed, _NO_RECORD)
        )


def _sections(career: Career) -> list[Section]:
    """Those of every chart, and all of a variant's own once the player has met a hand in any of them."""
    met = {cell.section for cell in career.cells} - ROWS.keys()
    sections: dict[str, Section] = {}
    for chart in map(sections_at, PRESETS.values()):
        played = any(section.name in met for section in chart)
        sections |= {section.name: section for section in chart if played or section.name in ROWS}
    return list(sections.values())


def _look(career: Career, cell: Cell) -> CellLook:
    record = career.cells.get(cell, _NO_RECORD)
    if not record.decisions:
        return CellLook("", NEVER_MET)
    shade = next(colour for most, colour, _ in SHADES if record.mistakes / record.decisions <= most)
    count = record.mistakes
    return CellLook("·" if not count else str(count) if count < 1000 else f"{count // 1000}K", shade)


def _draw_key(canvas: Canvas, box: Box) -> None:
    entries = [(NEVER_MET, "Not met yet"), *((colour, words) for _, colour, words in SHADES)]
    note, keys = box.cut_bottom(16, 6)
    for row, (colour, words) in zip(keys.rows(len(entries), 4), entries, strict=True):
        swatch, rest = row.cut_left(24, 10)
        canvas.rounded(swatch, colour, 3)
        canvas.text(words, rest, SMALL)
    canvas.text("A number counts the mistakes.", note, SMALL, MUTED)


def _draw_costliest(canvas: Canvas, box: Box, career: Career) -> None:
    records = {cell_title(cell): record for cell, record in career.cells.items()} | {
        "Insurance": career.insurance
    }
    habits = sorted(
        ((record.cost, name) for name, record in records.items() if record.mistakes), reverse=True
    )
    if why := why_no_accuracy(career):
        hint(canvas, box, "train", why)
    elif not habits:
        hint(canvas, box, "check", f"None in {counted(career.decisions, 'decision')}.")
    for row, (cost, name) in zip(box.rows(int(box.h // LEAST_ROW_HEIGHT)), habits, strict=False):
        draw_figure(canvas, row, name, brief_money(round(cost)), LOSS)


def _draw_record(canvas: Canvas, box: Box, name: str, record: CellRecord) -> None:
    heading, rest = box.cut_top(26, 4)
    gilded(canvas, name, heading, HEADING)
    decisions, mistakes, cost = rest.rows(3)
    draw_figure(canvas, decisions, "Decisions", f"{record.decisions:,}")
    draw_figure(canvas, mistakes, "Mistakes", f"{record.mistakes:,}")
    draw_figure(canvas, cost, "Cost", cost_in_words(record.cost) if record.mistakes else "–")
