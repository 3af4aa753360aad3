"""The basic-strategy chart of a table, with the hand in play marked."""

from functools import partial

from game.engine import Move, Rules
from game.odds import Cell, Chart, strategy_chart
from game.odds.cells import RESCUE
from game.places import name_of_table
from game.players.game_plan import GamePlan
from game.rulebook import table_summary
from game.ui.kit import Action, Box, Canvas, Host, Input, Key, Scene
from game.ui.kit.amounts import signed
from game.ui.kit.typography import BODY, HEADING, SMALL, SMALL_STRONG, STRONG
from game.ui.kit.widgets.figures import change_colour
from game.ui.kit.widgets.headings import gilded
from game.ui.kit.widgets.page import GAP, emblem, empty_state, hint, page, panel
from game.ui.kit.widgets.strategy_grid import (
    MOVES,
    CellLook,
    GridPages,
    cell_title,
    code_colour,
    draw_strategy_grid,
    pointed_cell,
)
from sprites.theme import IVORY, MOVE_COLOURS, MUTED

_LONGEST_CODE = 3
_FALLBACK_NOTE = "A small letter is the move to make when the first is not allowed."
_NUMBER_NOTE = "A number means hit with that many cards or more."
_STAR_NOTE = "A star means that the number of cards matters: point at it."


class ChartScene(Scene):
    def __init__(
        self,
        host: Host,
        rules: Rules,
        marked: Cell | None = None,
        saved_as: str = "",
        plan: GamePlan | None = None,
    ) -> None:
        super().__init__(host)
        self._rules = rules
        self._marked = marked
        self._plan = plan
        self._pages = GridPages(token=marked is not None and marked.token)
        self._name = saved_as or host.store.tables.name_of(rules)
        self._chart: Chart | None = None
        self.jobs.when_done(host.workers.submit(strategy_chart, rules), self._show)

    def handle(self, event: Input) -> bool:
        closes = isinstance(event, Key) and event.means(Action.CHART) and not event.held
        if closes:
            self.back()
        return closes

    def draw(self, canvas: Canvas) -> None:
        body, header = page(canvas, "Strategy chart", self.back)
        summary = " · ".join(table_summary(self._rules)[:3])
        room = header.cut_left(canvas.text_width(summary, SMALL) + 2, 14)[1]
        name = canvas.text(
            name_of_table(self._rules, self._name), room, HEADING, IVORY, "right", may_cut=True
        )
        canvas.text(summary, header.cut_right(name.w, 14)[1], BODY, MUTED, "right")
        if self._chart is None:
            advice = "Every cell is computed for this table's own rules."
            empty_state(canvas, body, "Working out the chart", advice, "chart")
            return
        side, grid = body.cut_right(232, GAP)
        inside = panel(canvas, grid, "Your hand, against the dealer's card")
        self._pages.draw_switch(canvas, grid, self._chart.sections)
        sections = self._pages.shown(self._chart.sections)
        draw_strategy_grid(canvas, inside, sections, partial(_look, self._chart), self._marked)
        legend, detail = side.cut_top(250, GAP)
        _draw_legend(canvas, panel(canvas, legend, "Key"), self._chart)
        cell = pointed_cell(self.controls) or self._marked
        inside = panel(canvas, detail, "Your hand" if cell and cell == self._marked else "Cell")
        if cell is None:
            hint(canvas, inside, "search", "Point at a cell to see what each move is worth.")
        else:
            _draw_values(canvas, inside, self._chart, cell)

    def _show(self, chart: Chart) -> None:
        self._chart = chart


def _look(chart: Chart, cell: Cell) -> CellLook:
    code = chart.code(cell)
    plain = code.isalpha() or (code[-1].isdigit() and len(code) <= _LONGEST_CODE)
    return CellLook(code if plain else f"{code[0]}*", code_colour(code))


def _draw_legend(canvas: Canvas, box: Box, chart: Chart) -> None:
    endings = {_look(chart, cell).text[-1] for cell in chart.changes}
    notes = [_FALLBACK_NOTE]
    if endings - {"*"}:
        notes.append(_NUMBER_NOTE)
    if "*" in endings:
        notes.append(_STAR_NOTE)
    notes = notes[-2:]  # There is room for no more, and a cell's own words explain its small letter.
    note, keys = box.cut_bottom(32 + 20 * len(notes), 6)
    for row, (letter, move) in zip(keys.rows(len(MOVES), 5), MOVES.items(), strict=True):
        swatch, words = row.cut_left(30, 10)
        canvas.rounded(swatch, MOVE_COLOURS[move], 3)
        canvas.text(letter, swatch, SMALL_STRONG, IVORY, "centre")
        icon, words = words.cut_right(20)
        names = dict.fromkeys(section.cells[0].name_of(Move(move)) for section in chart.sections)
        canvas.text(" or ".join(names).capitalize(), words, BODY)
        canvas.glyph(move, icon.centre, 18, MUTED)
    canvas.paragraph(" ".join(notes), note, SMALL, MUTED, middle=True)


def _draw_values(canvas: Canvas, box: Box, chart: Chart, cell: Cell) -> None:
    name, rest = box.cut_top(24)
    gilded(canvas, cell_title(cell), name, HEADING)
    changes = len(chart.changes.get(cell, ()))
    advice, rest = rest.cut_top(22 + 17 * changes, 6)
    canvas.paragraph(
        chart.describe(cell).capitalize(), advice, SMALL_STRONG if changes else STRONG, middle=True
    )
    note, rows = rest.cut_bottom(18, 2)
    values = sorted(chart.odds[cell].ev.items(), key=lambda item: -item[1])
    for row, (move, value) in zip(rows.rows(len(values), 0, 28), values, strict=True):
        icon, words = row.cut_left(22, 8)
        emblem(canvas, icon.centre, icon.w, move, MOVE_COLOURS[move])
        canvas.text(cell.name_of(move).capitalize(), words, BODY, IVORY)
        canvas.text(f"{signed(100 * value, 1)}%", row, STRONG, change_colour(value), "right")
    stake = "token" if cell.token else "doubled bet" if cell.section == RESCUE else "bet"
    canvas.text(
        "Average return, with two cards" if changes else f"Average return on the {stake}", note, SMALL, MUTED
    )
