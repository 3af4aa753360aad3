"""Pictures of what the player has learnt: the map over the chart, and the list of index plays."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from game.engine import Move, format_money
from game.odds import Cell, Chart
from game.odds.counts import Count
from game.odds.index_plays import IndexPlay
from game.training.drills import Hands, Mastery, Schedule, Topic
from game.training.drills.index_plays import play_in_words, play_topic
from game.training.drills.schedule import MASTERED_STREAK
from game.training.drills.strategy import cell_topic, cells_for
from game.ui.kit import Box, Canvas
from game.ui.kit.amounts import signed
from game.ui.kit.typography import BODY, SMALL, SMALL_STRONG, STRONG
from game.ui.kit.widgets.page import emblem
from game.ui.kit.widgets.pager import PAGER_WIDTH, Pager
from game.ui.kit.widgets.strategy_grid import CellLook, GridPages, cell_title, draw_strategy_grid
from sprites.theme import (
    GAIN,
    INK,
    IVORY,
    LINE,
    LOSS,
    MOVE_COLOURS,
    MUTED,
    PANEL,
    PANEL_LIGHT,
    SKY,
    SURROUND,
    mix,
)

LEFT_OUT = mix(SURROUND, PANEL, 0.6)
PLAYS_IN_A_COLUMN = 11
_LOOKS = {
    Mastery.NEW: CellLook("", PANEL_LIGHT),
    Mastery.MISSED: CellLook("×", LOSS),
    Mastery.LEARNING: CellLook("1", (26, 122, 86)),
    Mastery.MASTERED: CellLook("✓", GAIN),
}
_KEY = {
    Mastery.NEW: "not asked",
    Mastery.MISSED: "missed",
    Mastery.LEARNING: "on a streak",
    Mastery.MASTERED: "mastered",
}


class MasteryMap:
    """It keeps what it works out from the chart, which would otherwise be done for every frame."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self._topics = {cell: cell_topic(chart, cell) for cell in chart.cells}
        self._cells_for = cache(lambda hands: set(cells_for(chart, hands)))

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        pages: GridPages,
        schedule: Schedule,
        hands: Hands,
        pointed: Cell | None,
    ) -> None:
        chart, topics, chosen = self.chart, self._topics, self._cells_for(hands)

        def look_of(cell: Cell) -> CellLook:
            return _look(schedule, topics[cell]) if cell in chosen else CellLook("", LEFT_OUT)

        footer, grid = box.cut_bottom(18, 8)
        draw_strategy_grid(canvas, grid, pages.shown(chart.sections), look_of)
        if pointed is None or pointed not in topics:
            draw_key(canvas, footer, Counter(schedule.mastery(topics[cell]) for cell in chosen))
        else:
            words = f"{cell_title(pointed)}: {chart.describe(pointed)}."
            canvas.text(f"{words} {_record(schedule, topics[pointed])}", footer, SMALL_STRONG, SKY, "centre")


def draw_index_plays(
    canvas: Canvas, box: Box, plays: Sequence[IndexPlay], count: Count, schedule: Schedule, pager: Pager
) -> None:
    footer, listing = box.cut_bottom(18, 8)
    shown = [plays[place] for place in pager.showing(len(plays), 2 * PLAYS_IN_A_COLUMN)]
    pager.draw(canvas, Box(box.right - PAGER_WIDTH, box.y - 30, PAGER_WIDTH, 26))
    if any(play.move is Move.SURRENDER for play in plays):
        note, listing = listing.cut_bottom(18, 4)
        advice = "Surrender comes first: a Stand row is for a hand that is played out."
        canvas.text(advice, note, SMALL, MUTED)
    rows = [row for column in listing.columns(2, 24) for row in column.rows(PLAYS_IN_A_COLUMN)]
    for row, play in zip(rows, shown, strict=False):
        icon, words = row.cut_left(22, 8)
        swatch, words = words.cut_right(24, 10)
        index, name = words.cut_right(78)
        glyph = play.move if play.move in MOVE_COLOURS else "shield"
        emblem(canvas, icon.centre, icon.w, glyph, MOVE_COLOURS.get(play.move))
        _draw_swatch(canvas, swatch.middle(h=20), _look(schedule, play_topic(play, count)))
        canvas.text(play_in_words(play), name, BODY, IVORY)
        canvas.text(f"{signed(play.index)} or more", index, STRONG, SKY, "right")
        canvas.fill(row.cut_bottom(1)[0], mix(SURROUND, LINE, 0.5))
    draw_key(canvas, footer, Counter(schedule.mastery(play_topic(play, count)) for play in plays))


def _look(schedule: Schedule, topic: Topic) -> CellLook:
    mastery = schedule.mastery(topic)
    look = _LOOKS[mastery]
    return look._replace(text=str(schedule.memory(topic).streak)) if mastery is Mastery.LEARNING else look


def _record(schedule: Schedule, topic: Topic) -> str:
    memory = schedule.memory(topic)
    if schedule.mastery(topic) is Mastery.NEW:
        return f"{MASTERED_STREAK} right in a row will master it."
    misses = f", {memory.misses:,} missed, costing {format_money(memory.lost)}" if memory.misses else ""
    return f"{memory.streak:,} right in a row{misses}."


def draw_key(canvas: Canvas, row: Box, tally: Counter[Mastery] | None = None) -> None:
    for place, (mastery, meaning) in zip(row.inset(14, 0).columns(len(_KEY)), _KEY.items(), strict=True):
        swatch, words = place.cut_left(22, 7)
        _draw_swatch(canvas, swatch, _LOOKS[mastery])
        canvas.text(meaning if tally is None else f"{tally[mastery]} {meaning}", words, SMALL, MUTED)


def _draw_swatch(canvas: Canvas, box: Box, look: CellLook) -> None:
    canvas.rounded(box, look.fill, 3)
    canvas.text(
        look.text, box, SMALL_STRONG, IVORY if look.fill == _LOOKS[Mastery.LEARNING].fill else INK, "centre"
    )
