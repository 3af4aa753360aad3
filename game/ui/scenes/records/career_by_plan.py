"""What the career adds for somebody with a plan: the result beside the expectation, in all and by table."""

from enum import Enum
from functools import partial

from game.engine import format_change
from game.engine.rules import table_name
from game.odds.words import counted
from game.places import name_of_table
from game.rulebook.summary import distinction
from game.storage import Store
from game.storage.format.version_2 import FREE_PLAY
from game.training.career import Career
from game.training.career_tables import TableLedger, TableRecord
from game.training.review import BAND_SHARE
from game.training.standards import AnyStandard
from game.ui.kit import Box, Canvas, Input
from game.ui.kit.amounts import brief_change, brief_money
from game.ui.kit.typography import BODY, SMALL, STRONG
from game.ui.kit.widgets.choices import segments
from game.ui.kit.widgets.figures import change_colour, draw_figure
from game.ui.kit.widgets.headings import eyebrow
from game.ui.kit.widgets.page import GAP, hint, panel
from game.ui.kit.widgets.pager import PAGER_WIDTH, Pager
from game.ui.scenes.records.accuracy import accuracy_figure, draw_small_accuracy
from game.ui.scenes.records.career import draw_over_time
from game.ui.scenes.records.luck_plot import draw_luck_plot
from sprites.theme import IVORY, MUTED, PANEL_LIGHT

_SWITCH_WIDTH, _SWITCH_HEIGHT = 420, 30
_LEAST_ROW_HEIGHT = 38
_COLUMNS = "Rounds", "Result", "Expected", "± Luck", "Play right", "Bets right"
_CONTESTS = {"tour": "The Tour", "daily": "Daily deals"}


class CareerView(Enum):
    EXPECTATION = "Result and expectation"
    TABLES = "By table"
    TIME = "Over time"


class PlanCareer:
    """The lower half of the career's page."""

    def __init__(self, store: Store, profile: str, standard: AnyStandard) -> None:
        self._store, self._profile = store, profile
        self._view = CareerView.EXPECTATION
        self._pager = Pager("tables")
        self._tables: list[TableRecord] | None = None
        self._standard = standard
        self._ledger: TableLedger | None = None
        self._stale = True

    def read(self, standard: AnyStandard) -> None:
        """The tables stay as they are until they have all been added up again."""
        self._standard, self._stale = standard, True

    def handle(self, event: Input) -> bool:
        return self._view is CareerView.TABLES and self._pager.handle(event)

    def update(self) -> bool:
        if self._view is not CareerView.TABLES:
            return False
        if self._ledger is None and self._stale:
            self._ledger, self._stale = TableLedger(self._store, self._profile, self._standard), False
        if self._ledger is not None and (tables := self._ledger.read_on()) is not None:
            self._tables, self._ledger = tables, None
            return True
        return self._ledger is not None

    def draw(self, canvas: Canvas, box: Box, career: Career) -> None:
        tools, rest = box.cut_top(_SWITCH_HEIGHT, 8)
        views, choose = {view: view.value for view in CareerView}, partial(setattr, self, "_view")
        segments(canvas, tools.cut_left(_SWITCH_WIDTH)[0], "View", views, self._view, choose)
        if self._view is CareerView.TIME:
            draw_over_time(canvas, rest, career)
        elif self._view is CareerView.EXPECTATION:
            _draw_expectation(canvas, rest, career)
        else:
            self._draw_tables(canvas, panel(canvas, rest), tools.cut_right(PAGER_WIDTH)[0])

    def _draw_tables(self, canvas: Canvas, box: Box, paging: Box) -> None:
        if not self._tables:
            words = "Adding up your games…" if self._tables is None else "No round has been graded yet."
            hint(canvas, box, "records", words)
            return
        names, lines = box.cut_top(16, 6)
        lines = lines._replace(h=lines.h + 10)
        first, others = _columns(names)
        eyebrow(canvas, "Table", first)
        for name, place in zip(_COLUMNS, others, strict=True):
            eyebrow(canvas, name, place, align="right")
        per_page = int(lines.h // _LEAST_ROW_HEIGHT)
        showing = self._pager.showing(len(self._tables), per_page)
        self._pager.draw(canvas, paging)
        for line, index in zip(lines.rows(per_page), showing, strict=False):
            canvas.fill(line._replace(h=1), PANEL_LIGHT)
            _draw_table(canvas, line, self._tables[index])


def _draw_expectation(canvas: Canvas, box: Box, career: Career) -> None:
    last = career.results[-1]
    if not last.round:
        hint(canvas, panel(canvas, box), "records", "No round has been graded yet.")
        return
    accuracy, rest = box.cut_right(box.w * 0.17, GAP)
    figures, plot = rest.cut_right(box.w * 0.25, GAP)
    draw_luck_plot(canvas, panel(canvas, plot), career.results, "Result")
    note, table = panel(canvas, figures, f"Over {counted(last.round, 'round')}").cut_bottom(52, 4)
    *rows, reach = table.rows(4)
    amounts = {"Result": last.actual, "Expected": last.expected, "Luck": last.actual - last.expected}
    for row, (name, cents) in zip(rows, amounts.items(), strict=True):
        draw_figure(canvas, row, name, format_change(cents), change_colour(cents))
    draw_figure(canvas, reach, "Luck’s range", f"±{brief_money(last.high - last.expected)}")
    words = f"Luck stays within its range in {BAND_SHARE:.0%} of careers like this."
    if left_out := career.counts.rounds - last.round:
        words = f"This leaves out {counted(left_out, 'round')} not yet graded."
    canvas.paragraph(words, note, SMALL, MUTED, middle=True)
    moves, bets = panel(canvas, accuracy, "Accuracy").rows(2)
    draw_small_accuracy(canvas, moves, "Moves", career.moves)
    draw_small_accuracy(canvas, bets, "Bets", career.bets)


def _columns(row: Box) -> tuple[Box, list[Box]]:
    name, rest = row.cut_left(row.w * 0.28, 8)
    return name, rest.columns(len(_COLUMNS), 4)


def _draw_table(canvas: Canvas, line: Box, record: TableRecord) -> None:
    kind, rules, saved_as = record.table
    first, others = _columns(line)
    name, detail = first.middle(h=35).cut_top(19)
    canvas.text(name_of_table(rules, saved_as or table_name(rules)), name, STRONG, may_cut=True)
    about = distinction(rules) if kind == FREE_PLAY else f"{_CONTESTS[kind]}: contests, with no plan"
    canvas.text(about, detail, SMALL, MUTED, may_cut=True)
    expected = round(record.expected)
    figures = (
        (f"{record.rounds:,}", BODY, IVORY),
        (brief_change(record.net), STRONG, change_colour(record.net)),
        (brief_change(expected), STRONG, change_colour(expected)),
        (f"±{brief_money(record.reach)}", BODY, MUTED),
        (accuracy_figure(record.moves), BODY, IVORY),
        (accuracy_figure(record.bets, "No plan"), BODY, IVORY),
    )
    for (figure, style, colour), place in zip(figures, others, strict=True):
        canvas.text(figure, place, style, colour, "right")
