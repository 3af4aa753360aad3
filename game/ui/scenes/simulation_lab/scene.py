"""The lab's screen: the choices at the left, and beside them an experiment's findings as they grow."""

from game.engine import BadInput, Rules, format_money
from game.simulation import Contender, Contest, Experiment, Finding
from game.ui.kit import Action, Box, Canvas, Host, Scene
from game.ui.kit.typography import BODY, SMALL, STRONG
from game.ui.kit.widgets.buttons import button, go_on_button
from game.ui.kit.widgets.page import GAP, empty_state, page, panel, progress_bar
from game.ui.kit.widgets.tables import tables_on_offer
from game.ui.scenes.simulation_lab.choices import LabChoices
from game.ui.scenes.simulation_lab.fan_chart import FAN_COLOURS, common_axis, draw_fan_chart, draw_key
from game.ui.scenes.simulation_lab.standings import draw_standings, standings_height
from game.workers import usable_cores
from sprites.theme import IVORY, LINE, LOSS, MUTED, Colour

CHOICES_WIDTH = 284
PADDING = 12
SECONDS_BETWEEN_LOOKS = 0.1


class SimulationLabScene(Scene):
    def __init__(self, host: Host, rules: Rules) -> None:
        super().__init__(host)
        tables = tables_on_offer(host.store, [*host.store.tables.all().values(), rules])
        self._choices = LabChoices(rules, tables, self._forget_problem)
        self._problem = ""
        self._experiment: Experiment | None = None
        self._running = False
        self._findings: dict[Contender, Finding] = {}
        self._sessions_played = 0
        self._next_look = 0.0
        self._charted: list[Contender] = []
        """At most two. The later one is the one whose story is told."""

    def update(self, dt: float) -> bool:
        if self._experiment is None or not self._running or self.host.now < self._next_look:
            return False
        before = self._running, self._sessions_played
        still_going = self._experiment.running()  # Asked first, so that the findings then read are no older.
        self._sessions_played = self._experiment.sessions_played
        latest = self._experiment.findings
        news = [finding for each, finding in latest.items() if finding is not self._findings.get(each)]
        if news:  # One chart is redrawn a frame, that of whoever has waited longest.
            finding = min(news, key=self._sessions_shown)
            self._findings[finding.contender] = finding
        self._running = still_going or len(news) > 1
        self._next_look = self.host.now + (SECONDS_BETWEEN_LOOKS if len(news) <= 1 else 0)
        return bool(news) or before != (self._running, self._sessions_played)

    def close(self) -> None:
        super().close()
        self._cancel()

    def draw(self, canvas: Canvas) -> None:
        body, header = page(canvas, "Simulation lab", self.back)
        side, results = body.cut_left(CHOICES_WIDTH, GAP)
        go, choices = side.cut_bottom(52, GAP)
        self._choices.draw(canvas, panel(canvas, choices, padding=PADDING), self._run)
        if self._running:
            detail = "Keeps the results so far"
            button(canvas, go, "Cancel", self._cancel, Action.GO_ON, detail=detail, default=True)
        else:
            why_not, detail = self._choices.why_not, f"{self._choices.total_sessions:,} sessions"
            go_on_button(canvas, go, "Run", self._run, detail=detail, why_not=why_not)
        self._draw_status(canvas, header)
        if self._experiment is not None and self._findings:
            self._draw_findings(canvas, results, self._experiment.contest)
        elif self._running:
            advice = "The first visit to a table takes a moment, while its chart is worked out."
            empty_state(canvas, panel(canvas, results), "Shuffling up", advice, "decks")
        else:
            advice = "Run plays thousands of sessions by the real rules, and charts the bankrolls."
            empty_state(
                canvas, panel(canvas, results), "Can a betting system beat the house?", advice, "flask"
            )

    def _draw_status(self, canvas: Canvas, header: Box) -> None:
        if self._problem:
            canvas.text(self._problem, header, BODY, LOSS, "right")
        elif self._experiment is not None:
            contest = self._experiment.contest
            count = f"{self._sessions_played:,} of {contest.total_sessions:,} sessions"
            if self._running:
                bar, header = header.cut_right(260, GAP)
                progress_bar(canvas, bar.middle(h=8), self._sessions_played / contest.total_sessions)
                canvas.text(count, header, BODY, MUTED, "right")
                return
            if self._sessions_played < contest.total_sessions:
                count = f"stopped at {count}"
            else:
                count = f"{contest.total_sessions:,} sessions"
            facts = (
                self._choices.name_of(contest.rules),
                format_money(contest.bankroll),
                f"{contest.rounds:,} rounds",
            )
            canvas.text(" · ".join((*facts, count)), header, BODY, MUTED, "right", may_cut=True)

    def _draw_findings(self, canvas: Canvas, box: Box, contest: Contest) -> None:
        in_order = sorted(self._charted, key=contest.contenders.index)
        colours = dict(zip(in_order, FAN_COLOURS, strict=False))
        standings, charts = box.cut_bottom(standings_height(len(contest.contenders)) + 2 * PADDING, GAP)
        self._draw_charts(canvas, panel(canvas, charts, padding=PADDING), colours)
        inside = panel(canvas, standings, padding=PADDING)
        draw_standings(canvas, inside, contest.contenders, self._findings, colours, self._pick)

    def _draw_charts(self, canvas: Canvas, box: Box, colours: dict[Contender, Colour]) -> None:
        lesson, box = box.cut_bottom(50, 8)
        key, box = box.cut_bottom(16, 4)
        draw_key(canvas, key)
        if ready := [self._findings[each] for each in colours if each in self._findings]:
            money = common_axis(ready)
            for place, (each, colour) in zip(box.columns(len(colours), 20), colours.items(), strict=True):
                if each in self._findings:
                    draw_fan_chart(canvas, place, self._findings[each], colour, money)
        if (told := self._findings.get(self._charted[-1])) is not None:
            canvas.fill(lesson.cut_top(1)[0], LINE)
            mark, words = lesson.cut_top(9)[1].cut_left(3, 9)
            canvas.rounded(mark, colours[told.contender], 1.5)
            moral, story = words.rows(2)
            canvas.text(told.moral, moral, STRONG, IVORY)
            canvas.text(told.story, story, SMALL, MUTED)

    def _sessions_shown(self, finding: Finding) -> int:
        shown = self._findings.get(finding.contender)
        return 0 if shown is None else shown.sessions

    def _pick(self, contender: Contender) -> None:
        others = [each for each in self._charted if each != contender]
        self._charted = [*others, contender][-len(FAN_COLOURS) :]

    def _run(self) -> None:
        if self._running or self._choices.why_not:
            return
        try:
            contest = self._choices.contest()
        except BadInput as error:
            self._problem = str(error)
            return
        self._forget_problem()
        self._experiment = Experiment(contest, usable_cores())
        self._running, self._findings, self._sessions_played = True, {}, 0
        self._charted = list(contest.contenders[: len(FAN_COLOURS)])

    def _cancel(self) -> None:
        if self._experiment is not None:
            self._experiment.cancel()

    def _forget_problem(self) -> None:
        self._problem = ""
