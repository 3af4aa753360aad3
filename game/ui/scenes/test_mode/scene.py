"""The five parts of Test Mode, under tabs. Each keeps its state while another is open."""

from functools import partial

from game.testing import SUITES
from game.ui.kit import Action, Box, Canvas, Host, Input, Scene
from game.ui.kit.widgets.buttons import button
from game.ui.kit.widgets.header import header_tabs
from game.ui.kit.widgets.page import GAP, page
from game.ui.scenes.test_mode.deck_lab import DeckLab
from game.ui.scenes.test_mode.hand_lab import HandLab
from game.ui.scenes.test_mode.scenario_files import open_saved_files
from game.ui.scenes.test_mode.shuffle_test import ShuffleTestTab
from game.ui.scenes.test_mode.stack_the_deck import StackTab
from game.ui.scenes.test_mode.suite_list import SuiteList
from game.ui.scenes.test_mode.suite_runs import SuiteRun
from game.ui.scenes.test_mode.tab import Tab

SAVED_WIDTH = 200


class TestModeScene(Scene):
    __test__ = False  # Its name would otherwise make pytest take it for a group of tests.

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._tabs: dict[Tab, str] = {
            SuitesTab(host): "Suites",
            DeckLab(host): "Deck lab",
            HandLab(host): "Hand lab",
            ShuffleTestTab(host): "Shuffle test",
            StackTab(host): "Stack the deck",
        }
        self.tab = next(iter(self._tabs))

    def handle(self, event: Input) -> bool:
        return self.tab.handle(event)

    def update(self, dt: float) -> bool:
        return self.tab.update(dt)

    def draw(self, canvas: Canvas) -> None:
        body, header = page(canvas, "Test Mode", self.back)
        header_tabs(canvas, header, self._tabs, self.tab, self._open)
        self.tab.draw(canvas, body)

    def _open(self, tab: Tab) -> None:
        self.tab = tab


class SuitesTab(SuiteList):
    """The built-in suites, and the way to the player's own scenario files."""

    def __init__(self, host: Host) -> None:
        super().__init__(host, [SuiteRun(suite) for suite in SUITES])

    def draw_footer(self, canvas: Canvas, box: Box) -> None:
        saved, rest = box.cut_right(SAVED_WIDTH, GAP)
        super().draw_footer(canvas, rest)
        button(canvas, saved, "Saved scenarios", partial(open_saved_files, self.host), Action.SAVED_SCENARIOS)
