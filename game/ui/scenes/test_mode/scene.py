"""The five parts of Test Mode, under tabs. Each keeps its state while another is open."""

from typing import TYPE_CHECKING

from game.ui.canvas import Canvas
from game.ui.inputs import Input
from game.ui.scene import Scene
from game.ui.scenes.test_mode.deck_lab import DeckLab
from game.ui.scenes.test_mode.hand_lab import HandLab
from game.ui.scenes.test_mode.lab import Lab
from game.ui.scenes.test_mode.shuffle_lab import ShuffleLab
from game.ui.scenes.test_mode.stack_lab import StackLab
from game.ui.scenes.test_mode.suites_lab import SuitesLab
from game.ui.widgets.choices import tabs
from game.ui.widgets.page import page

if TYPE_CHECKING:
    from game.ui.app import App

TABS_WIDTH = 700


class TestModeScene(Scene):
    __test__ = False  # Its name would otherwise make pytest take it for a group of tests.

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._labs: dict[Lab, str] = {
            SuitesLab(app): "Suites",
            DeckLab(app): "Deck lab",
            HandLab(app): "Hand lab",
            ShuffleLab(app): "Shuffle test",
            StackLab(app): "Stack the deck",
        }
        self.lab = next(iter(self._labs))

    def handle(self, event: Input) -> bool:
        return self.lab.handle(event)

    def update(self, dt: float) -> bool:
        return self.lab.update(dt)

    def draw(self, canvas: Canvas) -> None:
        body, header = page(canvas, "Test Mode", self.back)
        places = header.cut_right(min(header.w, TABS_WIDTH))[0].columns(len(self._labs), 8)
        tabs(canvas, places, self._labs, self.lab, self._open)
        self.lab.draw(canvas, body)

    def _open(self, lab: Lab) -> None:
        self.lab = lab
