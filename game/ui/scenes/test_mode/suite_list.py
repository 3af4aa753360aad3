"""A list of suites or files beside the results of the chosen one."""

from functools import partial

from game.ui.kit import Action, Box, Canvas, Control, Host, Input
from game.ui.kit.typography import BODY, HEADING, LABEL, SMALL, SMALL_STRONG, STRONG
from game.ui.kit.widgets.buttons import button, surface
from game.ui.kit.widgets.headings import gilded
from game.ui.kit.widgets.page import GAP, ROW, empty_state, panel, progress_bar
from game.ui.kit.widgets.pager import Pager
from game.ui.scenes.test_mode.case_list import draw_cases, draw_mark
from game.ui.scenes.test_mode.suite_runs import SuiteRun
from game.ui.scenes.test_mode.tab import Tab, work_a_slice
from sprites.theme import GAIN, IVORY, LOSS, MUTED, SKY

LIST_WIDTH = 246
TALLY_WIDTH = 240
RUNS_A_PAGE = 16
"""Every built-in suite is on show at once."""


class SuiteList(Tab):
    """Pre: there is at least one run."""

    def __init__(self, host: Host, runs: list[SuiteRun]) -> None:
        super().__init__(host)
        self.runs = runs
        self.chosen = runs[0]
        self._run_pager = Pager("files")
        self._case_pager = Pager()

    def run(self, run: SuiteRun) -> None:
        """Start a run afresh and show it. One that is new joins the top of the list."""
        if run not in self.runs:
            self.runs.insert(0, run)
        self.chosen, self._case_pager.first = run, 0
        self._run_pager.first = self.runs.index(run)
        run.start()

    def stop(self) -> None:
        for run in self.runs:
            run.stop()

    def handle(self, event: Input) -> bool:
        return self._case_pager.handle(event)

    def update(self, dt: float) -> bool:
        queue = [run for run in (self.chosen, *self.runs) if run.busy]
        return work_a_slice(lambda: any(run.step() for run in queue))

    def draw(self, canvas: Canvas, box: Box) -> None:
        footer, box = box.cut_bottom(46, GAP)
        side, results = box.cut_left(LIST_WIDTH, GAP)
        self._draw_list(canvas, panel(canvas, side, padding=10))
        self.draw_footer(canvas, footer)
        self._draw_results(canvas, panel(canvas, results))

    def draw_footer(self, canvas: Canvas, box: Box) -> None:
        start, tally = box.cut_left(LIST_WIDTH, GAP)
        busy = any(run.busy for run in self.runs)
        label, press = ("Stop", self.stop) if busy else ("Run all", self._run_all)
        button(canvas, start, label, press, Action.RUN_ALL, kind="primary", default=True)
        self._draw_tally(canvas, panel(canvas, tally, padding=10).inset(6, 0))

    def _draw_list(self, canvas: Canvas, rest: Box) -> None:
        if len(self.runs) > RUNS_A_PAGE:
            pages, rest = rest.cut_bottom(26, 6)
        else:
            pages = rest
        shown = self._run_pager.showing(len(self.runs), RUNS_A_PAGE)
        for row, place in zip(rest.rows(RUNS_A_PAGE, 3), shown, strict=False):
            self._draw_run(canvas, row, place)
        self._run_pager.draw(canvas, pages)

    def _run_all(self) -> None:
        for run in self.runs:
            run.start()

    def _choose(self, run: SuiteRun) -> None:
        self.chosen, self._case_pager.first = run, 0
        if not run.started:
            run.start()

    def _draw_run(self, canvas: Canvas, row: Box, place: int) -> None:
        run = self.runs[place]
        control = Control(f"Open {run.suite.name}", row, partial(self._choose, run))
        palette = surface(canvas, control, "chosen" if run is self.chosen else "quiet", 7)
        mark, rest = row.cut_right(8)[1].cut_left(28)
        if run.failed or run.problem or run.progress == 1:
            draw_mark(canvas, mark.centre, not (run.failed or run.problem), 14)
        else:
            canvas.glyph("play", mark.centre, 11, SKY)
        score = "Refused" if run.problem else f"{len(run.passed):,}/{run.total:,}" if run.total else ""
        written = canvas.text(
            score, rest, SMALL_STRONG, LOSS if run.failed or run.problem else MUTED, "right"
        )
        canvas.text(run.suite.name, rest.cut_right(written.w, 6)[1], LABEL, palette.label, may_cut=True)

    def _draw_tally(self, canvas: Canvas, box: Box) -> None:
        words, bar = box.cut_left(TALLY_WIDTH, GAP)
        started = [run for run in self.runs if run.started and not run.problem]
        passed, failed = sum(len(run.passed) for run in started), sum(len(run.failed) for run in started)
        if started:
            canvas.text(f"{passed:,} passed, {failed:,} failed", words, STRONG, LOSS if failed else GAIN)
        else:
            canvas.text("Nothing has run yet", words, BODY, MUTED)
        progress_bar(canvas, bar.middle(h=6), sum(run.progress for run in started) / max(1, len(started)))

    def _draw_results(self, canvas: Canvas, box: Box) -> None:
        run = self.chosen
        header, body = box.cut_top(46, 10)
        again, header = header.cut_right(124, GAP)
        title, summary = header.cut_top(27, 3)
        gilded(canvas, run.suite.name, title, may_cut=True)
        canvas.text(f"{run.suite.summary} {_standing(run)}", summary, SMALL, MUTED)
        label = "Run again" if run.started else "Run"
        button(canvas, again.middle(h=ROW), label, partial(self.run, run), Action.RESTART)
        if run.problem:
            heading, reason = body.middle(min(body.w, 480), 230).cut_top(28, 8)
            canvas.text("This file cannot be run", heading, HEADING, LOSS, "centre")
            canvas.paragraph(run.problem, reason, BODY, IVORY, "centre", may_cut=True)
        elif run.done:
            draw_cases(self.host, canvas, body, run, self._case_pager)
        elif run.busy:
            empty_state(
                canvas, body, "Getting ready", "A file of thousands of rounds takes a few seconds.", "history"
            )
        else:
            advice = "Each case runs the real game, and shows what was expected beside what happened."
            empty_state(canvas, body, "Run this one, or run them all", advice, "flask")


def _standing(run: SuiteRun) -> str:
    if not run.total:
        return ""
    if run.done < run.total:
        return f"{'Running:' if run.busy else 'Stopped at'} {run.done:,} of {run.total:,}."
    return f"{len(run.failed):,} of {run.total:,} failed." if run.failed else "Every case passed."
