"""The built-in suites, and the way to the player's own scenario files."""

from functools import partial
from typing import TYPE_CHECKING

from game.testing import SUITES
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scenes.test_mode.board import Board
from game.ui.scenes.test_mode.files import open_saved_files
from game.ui.scenes.test_mode.runs import Run
from game.ui.widgets.buttons import button
from game.ui.widgets.page import ROW

if TYPE_CHECKING:
    from game.ui.app import App


class SuitesLab(Board):
    def __init__(self, app: "App") -> None:
        super().__init__(app, [Run(suite) for suite in SUITES])

    def draw_list(self, canvas: Canvas, box: Box) -> None:
        saved, suites = box.cut_bottom(ROW, 8)
        super().draw_list(canvas, suites)
        button(canvas, saved, "Saved scenarios", partial(open_saved_files, self.app), key="o")
