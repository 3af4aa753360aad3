"""Opens the window and shows the title's menu at once, with the lights down, before the rest has loaded."""

from game.ui.display import Display
from game.ui.kit import Canvas
from game.ui.kit.controls import Controls
from game.ui.scenes.title.menu import draw_title_menu
from game.ui.settings import Settings
from sprites.theme import NIGHT


def open_display(size: tuple[int, int] | None) -> Display:
    """Clicks and keys wait in the queue meanwhile, so none is lost."""
    display = Display(size)
    canvas = Canvas(display.viewport, Settings(), Controls())
    canvas.fill(display.viewport.window, NIGHT)
    draw_title_menu(canvas, go=lambda screen: None, leave=lambda: None, leads=False)
    display.show(canvas.layers)
    return display
