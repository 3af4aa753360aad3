"""What the title's menu says, and where everything is. The first frame and the title itself share this."""

from game.ui.kit.geometry import LEAST_HEIGHT, LEAST_WIDTH, Box, Point

MAIN_LABELS = ("Run Game", "Rules", "Run Test Mode")
ROUND_LABELS = ("Train", "Records", "Settings", "Quit")
"""In lower case, each is also the name of its glyph."""
MENU_WIDTH = 304
SUN_HEIGHT = 266


class TitleLayout:
    """The title is composed like a poster, for the smallest stage, and is enlarged whole on any other.

    The buttons are in the same places with or without a saved game, which the first frame cannot know of.
    """

    def __init__(self, stage: Box) -> None:
        self.zoom = min(stage.w / LEAST_WIDTH, stage.h / LEAST_HEIGHT)
        self._top = stage.centre[1] - LEAST_HEIGHT * self.zoom / 2
        self._menu_left = stage.x + stage.w * 0.2 - 140 * self.zoom
        self.sun = stage.centre[0] + 178 * self.zoom, self._top + SUN_HEIGHT * self.zoom
        self.label_size = 19 * self.zoom
        self.main_buttons = self.row(296, 170).rows(len(MAIN_LABELS), 11)
        columns = self.row(494, 44).inset(-6, 0).columns(len(ROUND_LABELS))
        self.round_buttons = [column.middle(column.h) for column in columns]

    def row(self, top: float, height: float) -> Box:
        """A strip of the menu's column."""
        return Box(self._menu_left, self._top + top * self.zoom, MENU_WIDTH * self.zoom, height * self.zoom)

    def from_sun(self, across: float, down: float) -> Point:
        return self.sun[0] + across * self.zoom, self.sun[1] + down * self.zoom
