"""Where things are on the title screen, and its main menu, which needs nothing loaded but the fonts."""

from collections.abc import Callable
from functools import partial

from game.ui.destinations import Screen
from game.ui.kit import Action, Box, Callback, Canvas, Control, Point
from game.ui.kit.geometry import LEAST_HEIGHT, LEAST_WIDTH
from game.ui.kit.typography import Style
from game.ui.kit.widgets.buttons import key_cap, round_button, surface
from sprites.fonts import Face

MAIN_MENU = {Screen.SETUP: "Run Game", Screen.RULES: "Rules", Screen.TEST_MODE: "Run Test Mode"}
KEYS = {Screen.SETUP: Action.RUN_GAME, Screen.RULES: Action.RULES, Screen.TEST_MODE: Action.TEST_MODE}
MORE = {Screen.TRAIN: "Train", Screen.RECORDS: "Records", Screen.SETTINGS: "Settings"}
MENU_WIDTH = 304
SUN_HEIGHT = 266


class TitleLayout:
    """The title is composed like a poster, for the smallest stage, and is enlarged whole on any other."""

    def __init__(self, stage: Box) -> None:
        self.zoom = min(stage.w / LEAST_WIDTH, stage.h / LEAST_HEIGHT)
        self._top = stage.centre[1] - LEAST_HEIGHT * self.zoom / 2
        self._menu_left = stage.x + stage.w * 0.2 - 140 * self.zoom
        self.sun = stage.centre[0] + 178 * self.zoom, self._top + SUN_HEIGHT * self.zoom

    def row(self, top: float, height: float) -> Box:
        """A strip of the menu's column."""
        return Box(self._menu_left, self._top + top * self.zoom, MENU_WIDTH * self.zoom, height * self.zoom)

    def from_sun(self, across: float, down: float) -> Point:
        return self.sun[0] + across * self.zoom, self.sun[1] + down * self.zoom


def draw_title_menu(canvas: Canvas, go: Callable[[Screen], object], leave: Callback, leads: bool) -> None:
    """Run Game is gold and has the focus if it `leads`. A saved game moves none of these buttons."""
    layout = TitleLayout(canvas.stage)
    for row, (screen, label) in zip(layout.row(296, 170).rows(3, 11), MAIN_MENU.items(), strict=True):
        first = leads and screen is Screen.SETUP
        control = Control(label, row, partial(go, screen), KEYS[screen], screen, default=first)
        palette = surface(canvas, control, "primary" if first else "plain")
        canvas.text(label, row.inset(40, 0), Style(Face.SANS_BOLD, 19 * layout.zoom), palette.label, "centre")
        key_cap(canvas, (row.right - 22 * layout.zoom, row.centre[1]), KEYS[screen].cap, palette.fill)
    presses: dict[str, Callback] = {label: partial(go, screen) for screen, label in MORE.items()}
    places = layout.row(494, 44).inset(-6, 0).columns(len(MORE) + 1)
    for place, (label, press) in zip(places, (presses | {"Quit": leave}).items(), strict=True):
        round_button(canvas, place.centre, place.h, label.lower(), label, press, captioned=True)
