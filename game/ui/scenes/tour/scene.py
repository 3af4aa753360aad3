"""The Tour's map."""

from game.ui.destinations import Screen
from game.ui.kit import Canvas
from game.ui.kit.modes import ModeScene
from sprites.night import night_sky


class TourScene(ModeScene):
    mode = Screen.TOUR

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(night_sky(canvas.viewport.pixels))
        self.draw_header(canvas)
