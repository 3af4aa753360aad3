"""The trainer's front room: choose a table and a drill, see how it has gone, or go to the planner or lab."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.engine import PRESETS, Card, Rules
from game.odds import Chart, strategy_chart
from game.odds.index_plays import IndexPlay
from game.places import place_for
from game.training.coach import Standard
from game.training.drills import PACES, Best, Deal, Drill, DrillChoices, Hands, Progress
from game.training.drills.index_plays import plays_to_drill
from game.training.drills.strategy import cells_for
from game.training.drills.wording import (
    DEALS,
    DRILL_NAMES,
    HANDS,
    PACE_NAMES,
    decks_in_words,
    result_in_words,
)
from game.training.grading import Grader
from game.ui.destinations import ToPlanner, ToSimulationLab
from game.ui.kit import Box, Canvas, Control, Host, Input, Scene
from game.ui.kit.motion import opacity
from game.ui.kit.typography import BODY, FIGURE, HEADING, SMALL, SMALL_STRONG, STRONG
from game.ui.kit.widgets.buttons import button, go_on_button, surface
from game.ui.kit.widgets.cards import draw_card
from game.ui.kit.widgets.choices import segments, stepper, switch
from game.ui.kit.widgets.entrance import Entrance
from game.ui.kit.widgets.faces import draw_face, likeness_of
from game.ui.kit.widgets.page import GAP, empty_state, felt_panel, page, panel
from game.ui.kit.widgets.strategy_grid import GridPages, pointed_cell
from game.ui.kit.widgets.tables import PICKER_WIDTH, table_picker, tables_on_offer
from game.ui.scenes.train import previews
from game.ui.scenes.train.countdown import CountdownScene
from game.ui.scenes.train.drill import DrillScene
from game.ui.scenes.train.hand_drill import HandDrillScene
from game.ui.scenes.train.mastery import draw_index_plays, draw_mastery_map
from game.ui.scenes.train.running_count import RunningCountScene
from game.ui.scenes.train.true_count import TrueCountScene
from game.ui.scenes.train.unlit_map import draw_unlit_map
from sprites.theme import GAIN, IVORY, MUTED

COUNTDOWN_DEALS = (Deal.SINGLY, Deal.PAIRS)
_SCENES: dict[Drill, type[DrillScene]] = {
    Drill.STRATEGY: HandDrillScene,
    Drill.COUNTING: RunningCountScene,
    Drill.COUNTDOWN: CountdownScene,
    Drill.TRUE_COUNT: TrueCountScene,
    Drill.INDICES: HandDrillScene,
}
_MAP_HEADING = "Mastery map: mistakes, here or in real games, come back sooner"
_PROMISES = {
    Drill.TRUE_COUNT: "Five trays. For each, judge the decks left, and then work out the true count.",
    Drill.INDICES: "A hand and a true count. Each index is worked out for this table.",
}


def open_drill(host: Host, drill: Drill, hands: Hands | None) -> None:
    scene = host.return_to(TrainScene)
    if scene is None:
        host.push(scene := TrainScene(host))
    scene.choose_drill(drill, hands or Hands.ALL)


class TrainScene(Scene):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        last = host.store.games.last_setup()
        self._choices = DrillChoices(rules=last.rules if last else Rules())
        self._tables = tables_on_offer(host.store, [*host.store.tables.all().values(), self._choices.rules])
        self._face = likeness_of(host.store, host.store.profiles.current)
        self._chart: Chart | None = None
        self._plays: tuple[IndexPlay, ...] | None = None
        self._grader = Grader(host.store, host.workers)
        self._ungraded = self._grader.pending
        self._entrance = Entrance()
        self._pages = GridPages()
        self._ask_for_odds()
        self.resume()

    def resume(self) -> None:
        self._progress = Progress(self.host.store, self.host.store.profiles.current)
        self._progress.take_in_mistakes(Standard(self.host.settings.standard))

    def choose_drill(self, drill: Drill, hands: Hands) -> None:
        plan = self.host.store.plans.get(self.host.store.profiles.current)
        rules = plan.rules if plan and plan.rules in self._tables else self._choices.rules
        self._choose(replace(self._choices_for(drill), hands=hands, rules=rules))

    def handle(self, event: Input) -> bool:
        self._entrance.handle(event)
        return False

    def update(self, dt: float) -> bool:
        return self._entrance.update(dt, self.host.settings) | self._take_grades(dt)

    def _take_grades(self, dt: float) -> bool:
        """The last rounds of a real game may not have been graded yet, and their mistakes belong here."""
        if not (self._ungraded and self._grader.tick(dt)) or self._grader.pending == self._ungraded:
            return False
        self._ungraded = self._grader.pending
        self.resume()
        return True

    def draw(self, canvas: Canvas) -> None:
        body, header = page(canvas, "Train", self.back)
        picker, owner = header.cut_right(PICKER_WIDTH, 24)
        name = canvas.text(
            self._progress.profile, owner.cut_left(40)[1], STRONG, IVORY, "right", may_cut=True
        )
        draw_face(canvas, (name.x - 24, name.centre[1]), 32, self._face)
        table_picker(canvas, picker, self._tables, self._choices.rules, partial(self._change, "rules"))
        side, main = body.cut_left(262, GAP)
        tools, drills = side.cut_bottom(52, GAP)
        for row, drill in zip(drills.rows(len(_SCENES), 7), _SCENES, strict=True):
            self._draw_drill(canvas, row, drill)
        planner, lab = tools.columns(2, 7)
        button(canvas, planner, "Planner", self._open_planner, detail="What should I bet?", glyph="chip")
        button(canvas, lab, "Lab", self._open_lab, detail="Test a strategy", glyph="flask")
        last_row, main = main.cut_bottom(52, GAP)
        start, row = last_row.cut_right(180, GAP)
        self._draw_choices(canvas, row.middle(h=38))
        go_on_button(canvas, start, "Start", self._start, why_not=self._why_not())
        self._draw_progress(canvas, main)

    def _ask_for_odds(self) -> None:
        """The chart first. The indices take longer, so they wait until somebody wants them."""
        if self.jobs:
            return
        if self._chart is None:
            self.jobs.when_done(
                self.host.workers.submit(strategy_chart, self._choices.rules), self._take_chart
            )
        elif self._plays is None and self._choices.drill is Drill.INDICES:
            self.jobs.when_done(
                self.host.workers.submit(plays_to_drill, self._choices.rules), self._take_plays
            )

    def _take_chart(self, chart: Chart) -> None:
        self._chart = chart
        self._ask_for_odds()

    def _take_plays(self, plays: tuple[IndexPlay, ...]) -> None:
        self._plays = plays

    def _choose(self, choices: DrillChoices) -> None:
        if choices.rules != self._choices.rules:
            self.jobs.cancel()
            self._chart = self._plays = None
        self._choices = choices
        self._ask_for_odds()

    def _change(self, choice: str, value: Any) -> None:
        self._choose(replace(self._choices, **{choice: value}))

    def _choices_for(self, drill: Drill) -> DrillChoices:
        fits = drill is not Drill.COUNTDOWN or self._choices.deal in COUNTDOWN_DEALS
        return replace(self._choices, drill=drill, deal=self._choices.deal if fits else Deal.SINGLY)

    def _why_not(self) -> str | None:
        choices = self._choices
        if choices.drill is Drill.STRATEGY:
            if self._chart is None:
                return "One moment"
            return None if cells_for(self._chart, choices.hands) else "No surrender here"
        if choices.drill is Drill.INDICES and not self._plays:
            return "One moment" if self._plays is None else "None at this table"
        return None

    def _start(self) -> None:
        self.host.push(_SCENES[self._choices.drill](self.host, self._choices))

    def _ask_in_games(self, on: bool) -> None:
        self.host.change_settings(count_checks=on)

    def _open_planner(self) -> None:
        self.host.go(ToPlanner(self._choices.rules))

    def _open_lab(self) -> None:
        self.host.go(ToSimulationLab(self._choices.rules))

    def _draw_drill(self, canvas: Canvas, row: Box, drill: Drill) -> None:
        name, choices = DRILL_NAMES[drill], self._choices_for(drill)
        control = Control(name.title, row, partial(self._choose, choices), id=drill)
        palette = surface(canvas, control, "chosen" if drill is self._choices.drill else "plain", 12)
        emblem, words = row.inset(8, 0).cut_left(72, 8)
        landed = self._entrance.landed(list(Drill).index(drill), len(Drill))
        for word, across, angle in zip(name.emblem.split(), (-12, 12), (9, -7), strict=True):
            draw_card(
                canvas,
                Card.parse(word),
                emblem.moved(across * landed, 0).centre,
                38,
                angle,
                alpha=opacity(landed),
            )
        title, rest = words.middle(h=64).cut_top(26)
        tagline, record = rest.rows(2)
        best = self._progress.bests.get(choices.record)
        canvas.text(name.title, title, HEADING, palette.label)
        canvas.text(name.tagline, tagline, SMALL, MUTED)
        best_words = f"Best: {result_in_words(choices, best)}" if best else "No best yet"
        canvas.text(best_words, record, SMALL_STRONG, GAIN if best else MUTED)

    def _draw_choices(self, canvas: Canvas, row: Box) -> None:
        choices = self._choices
        if choices.drill is Drill.STRATEGY:
            segments(canvas, row, "Hands", HANDS, choices.hands, partial(self._change, "hands"))
        elif choices.drill is Drill.COUNTING:
            pace, deals = row.cut_right(140, GAP)
            segments(canvas, deals, "Deal", DEALS, choices.deal, partial(self._change, "deal"))
            stepper(canvas, pace, "Pace", PACE_NAMES, choices.pace, partial(self._change, "pace"))
        elif choices.drill is Drill.COUNTDOWN:
            offered = {deal: DEALS[deal] for deal in COUNTDOWN_DEALS}
            segments(canvas, row, "Deal", offered, choices.deal, partial(self._change, "deal"))
        else:
            canvas.paragraph(_PROMISES[choices.drill], row.inset(4, -7), BODY, IVORY, middle=True)

    def _draw_progress(self, canvas: Canvas, box: Box) -> None:
        choices, progress = self._choices, self._progress
        if choices.drill is Drill.STRATEGY and not progress.cells.memories:
            draw_unlit_map(canvas, box, choices.hands, place_for(choices.rules).room.felt, self._entrance)
        elif choices.drill is Drill.STRATEGY and self._chart is not None:
            inside = panel(canvas, box, "Mastery map" if choices.rules.game.has_tokens else _MAP_HEADING)
            self._pages.draw_switch(canvas, box, self._chart.sections)
            draw_mastery_map(
                canvas,
                inside,
                self._chart,
                self._pages,
                progress.cells,
                choices.hands,
                pointed_cell(self.controls),
            )
        elif choices.drill is Drill.INDICES and self._plays is not None:
            inside = panel(canvas, box, "The plays, and the true count that calls for each")
            draw_index_plays(canvas, inside, self._plays, progress.indices)
        elif choices.drill in (Drill.STRATEGY, Drill.INDICES):
            advice = "Everything is computed for this table's own rules."
            empty_state(canvas, panel(canvas, box), "Working out the odds", advice, "chart")
        elif choices.drill is Drill.COUNTING:
            self._draw_counting(canvas, box)
        else:
            bests, picture = box.cut_bottom(132, GAP)
            if choices.drill is Drill.COUNTDOWN:
                previews.draw_pairs(canvas, self._felt(canvas, picture))
                variants = {DEALS[deal]: replace(choices, deal=deal) for deal in COUNTDOWN_DEALS}
            else:
                previews.draw_depths(canvas, self._felt(canvas, picture), choices.rules.decks)
                tables = {rules.decks: rules for rules in (*reversed(PRESETS.values()), choices.rules)}
                variants = {
                    decks_in_words(decks): replace(choices, rules=tables[decks]) for decks in sorted(tables)
                }
            self._draw_bests(canvas, bests, list(variants), {"": list(variants.values())})

    def _felt(self, canvas: Canvas, box: Box) -> Box:
        return felt_panel(canvas, box, 16, place_for(self._choices.rules).room.felt)

    def _draw_counting(self, canvas: Canvas, box: Box) -> None:
        choices, checks = self._choices, self._progress.checks
        at_the_table, rest = box.cut_bottom(52, GAP)
        bests, picture = rest.cut_bottom(172, GAP)
        previews.draw_tags(canvas, self._felt(canvas, picture), choices.rules)
        rows = {
            name: [replace(choices, deal=deal, pace=pace) for pace in PACES] for deal, name in DEALS.items()
        }
        self._draw_bests(canvas, bests, list(PACE_NAMES.values()), rows)
        score, row = panel(canvas, at_the_table).cut_right(190, GAP)
        switch(
            canvas,
            row,
            "Ask me for the count in real games",
            canvas.settings.count_checks,
            self._ask_in_games,
        )
        words = f"{checks.right:,} of {checks.asked:,} right" if checks.asked else "No checks yet"
        canvas.text(words, score, BODY, MUTED, "right")

    def _draw_bests(
        self, canvas: Canvas, box: Box, columns: list[str], rows: dict[str, list[DrillChoices]]
    ) -> None:
        """A grid with a personal best for each plan. Pressing one chooses that plan."""
        header, body = panel(canvas, box, "Personal bests").cut_top(18, 4)
        indent = 76 if len(rows) > 1 else 0
        for place, title in zip(header.cut_left(indent)[1].columns(len(columns), 5), columns, strict=True):
            canvas.text(title, place, SMALL_STRONG, MUTED, "centre")
        for row, (name, variants) in zip(body.rows(len(rows), 5), rows.items(), strict=True):
            label, cells = row.cut_left(indent)
            canvas.text(name, label, BODY, IVORY)
            for cell, choices in zip(cells.columns(len(variants), 5), variants, strict=True):
                best, lit = self._progress.bests.get(choices.record), choices.record == self._choices.record
                choose = partial(self._choose, choices)
                control = Control(choices.record, cell, choose, id=(Best, choices.record), tab_stop=lit)
                surface(canvas, control, "chosen" if lit else "quiet", 6)
                words = result_in_words(choices, best) if best else "Not yet"
                style = BODY if best is None else FIGURE if len(rows) == 1 else STRONG
                canvas.text(words, cell.inset(4, 1), style, IVORY if best else MUTED, "centre")
