"""Scenario files, saved or dropped on the window, and their results."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.testing.scenario_files import tidy_name
from game.ui.canvas import Canvas
from game.ui.inputs import Input
from game.ui.scene import Scene
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.test_mode.board import Board
from game.ui.scenes.test_mode.runs import FileRun
from game.ui.scenes.test_mode.saved import saved_files, scenario_folder
from game.ui.typography import SMALL
from game.ui.widgets.page import empty_state, page, panel
from sprites.theme import MUTED

if TYPE_CHECKING:
    from game.ui.app import App

MOST_REASONS = 3


def open_dropped_file(app: "App", path: Path) -> None:
    """Run a file. However many are dropped they share one scene, and whatever lies beneath it only waits."""
    files = next((scene for scene in app.scenes if isinstance(scene, FilesScene)), None)
    if files is None:
        app.push(files := FilesScene(app, []))
    while app.scene is not files:  # Only its own dialogs and replays can be above it.
        app.pop()
    files.run(path)


def open_saved_files(app: "App") -> None:
    """List every saved file, and run the newest."""
    paths = saved_files()
    app.push(files := FilesScene(app, paths))
    if paths:
        files.run(paths[0])


class FilesScene(Scene):
    def __init__(self, app: "App", paths: list[Path]) -> None:
        super().__init__(app)
        self._runs = {path: FileRun(path, app.worker) for path in paths}
        self.board = Board(app, [*self._runs.values()]) if paths else None
        self._unchecked: list[FileRun] = []
        self._folder = tidy_name(str(scenario_folder()))

    def run(self, path: Path) -> None:
        run = self._runs.setdefault(path, FileRun(path, self.app.worker))
        self.board = self.board or Board(self.app, [run])
        self.board.run(run)
        if run not in self._unchecked:
            self._unchecked.append(run)

    def handle(self, event: Input) -> bool:
        return self.board is not None and self.board.handle(event)

    def update(self, dt: float) -> bool:
        changed = self.board is not None and self.board.update(dt)
        if self._unchecked and not any(run.reading for run in self._unchecked):
            self._tell_of_refusals()
        return changed

    def close(self) -> None:
        if self.board is not None:
            self.board.stop()

    def draw(self, canvas: Canvas) -> None:
        body, header = page(canvas, "Scenario files", self.back)
        if self.board is not None:
            canvas.text("Drop a file on the window to run it.", header, SMALL, MUTED, "right")
            self.board.draw(canvas, body)
            return
        folder, inside = panel(canvas, body).cut_bottom(36)
        advice = "Play a round in Stack the deck and save it, or drop a scenario file on the window."
        empty_state(canvas, inside, "No saved scenarios yet", advice)
        canvas.paragraph(f"They are kept in {self._folder}", folder, SMALL, MUTED, "centre", may_cut=True)

    def _tell_of_refusals(self) -> None:
        """One dialog for all the files that were dropped together."""
        reasons = [f"{run.suite.name}: {run.problem}" for run in self._unchecked if run.problem]
        self._unchecked = []
        if not reasons:
            return
        title = "This file cannot be run" if len(reasons) == 1 else f"{len(reasons):,} files cannot be run"
        if len(reasons) > MOST_REASONS:
            reasons[MOST_REASONS:] = ["Choose any other in the list to see its reason."]
        self.app.push(Dialog(self.app, title, "\n\n".join(reasons)))
