"""The large pane of the trainer's front room: how the chosen drill has gone, and what it is about."""

from collections.abc import Callable

from game.odds import Cell, Chart
from game.odds.index_plays import IndexPlay
from game.places import place_for
from game.training.drills import Drill, DrillChoices, Progress
from game.training.drills.obstacles import obstacle_to
from game.ui.kit import Box, Canvas, Host
from game.ui.kit.typography import BODY
from game.ui.kit.widgets.choices import switch
from game.ui.kit.widgets.entrance import Entrance
from game.ui.kit.widgets.page import GAP, empty_state, felt_panel, panel
from game.ui.kit.widgets.pager import Pager
from game.ui.kit.widgets.strategy_grid import GridPages
from game.ui.scenes.train.bests import draw_bests
from game.ui.scenes.train.mastery import draw_index_plays, draw_mastery_map
from game.ui.scenes.train.previews import draw_preview
from game.ui.scenes.train.unlit_map import draw_unlit_map
from sprites.theme import MUTED

_MAP_HEADING = "Mastery map: mistakes, here or in real games, come back sooner"


class DrillPane:
    def __init__(self, host: Host, entrance: Entrance, choose: Callable[[DrillChoices], object]) -> None:
        self.chart: Chart | None = None
        self.plays: tuple[IndexPlay, ...] | None = None
        self._host = host
        self._entrance = entrance
        self._choose = choose
        self._pages = GridPages()
        self.pager = Pager("plays")

    def draw(
        self, canvas: Canvas, box: Box, choices: DrillChoices, progress: Progress, pointed: Cell | None
    ) -> None:
        drill, felt = choices.drill, place_for(choices.rules).room.felt
        if drill is Drill.STRATEGY and not progress.cells.memories:
            draw_unlit_map(canvas, box, choices.hands, felt, self._entrance)
        elif drill is Drill.STRATEGY and self.chart is not None:
            inside = panel(canvas, box, "Mastery map" if choices.rules.game.has_tokens else _MAP_HEADING)
            self._pages.draw_switch(canvas, box, self.chart.sections)
            draw_mastery_map(canvas, inside, self.chart, self._pages, progress.cells, choices.hands, pointed)
        elif obstacle := obstacle_to(choices, plays=self.plays):
            empty_state(canvas, panel(canvas, box), obstacle.in_brief, obstacle.in_full)
        elif drill is Drill.INDICES and self.plays is not None:
            inside = panel(canvas, box, f"The plays, and the {choices.count.goes_by} for each")
            draw_index_plays(canvas, inside, self.plays, choices.count, progress.indices, self.pager)
        elif drill in (Drill.STRATEGY, Drill.INDICES):
            advice = "Everything is computed for this table's own rules."
            empty_state(canvas, panel(canvas, box), "Working out the odds", advice, "chart")
        else:
            if drill is Drill.COUNTING:
                at_the_table, box = box.cut_bottom(52, GAP)
            picture = draw_bests(canvas, box, choices, progress.bests, self._choose)
            draw_preview(canvas, felt_panel(canvas, picture, 16, felt), choices)
            if drill is Drill.COUNTING:
                self._draw_checks(canvas, at_the_table, progress)

    def _draw_checks(self, canvas: Canvas, box: Box, progress: Progress) -> None:
        score, row = panel(canvas, box).cut_right(190, GAP)
        label, checks = "Ask me for the count in real games", progress.checks
        switch(canvas, row, label, canvas.settings.count_checks, self._ask_in_games)
        words = f"{checks.right:,} of {checks.asked:,} right" if checks.asked else "No checks yet"
        canvas.text(words, score, BODY, MUTED, "right")

    def _ask_in_games(self, on: bool) -> None:
        self._host.change_settings(count_checks=on)
