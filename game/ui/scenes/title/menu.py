"""The game's name and its main menu, which need nothing loaded but the fonts."""

from collections.abc import Callable
from functools import partial

from game.ui.destinations import Screen
from game.ui.kit import Box, Callback, Canvas
from game.ui.kit.typography import HERO, LEAD, Style
from game.ui.kit.widgets.buttons import Kind, button
from sprites.fonts import Face
from sprites.theme import GOLD, IVORY, MUTED

MAIN_MENU = {Screen.SETUP: "Run Game", Screen.RULES: "Rules", Screen.TEST_MODE: "Run Test Mode"}
MORE = {Screen.TRAIN: "Train", Screen.RECORDS: "Records", Screen.SETTINGS: "Settings"}


def draw_title_menu(
    canvas: Canvas, go: Callable[[Screen], object], leave: Callback, focused: bool = True
) -> Box:
    """Returns the space beside the menu. Run Game has the focus unless something there is to take it."""
    box, beside = canvas.stage.middle(860, 490).cut_left(320, 60)
    line, box = box.cut_top(26)
    canvas.text("F  E  L  T", line.moved(3, 0), Style(Face.SERIF_BOLD, 21), GOLD)
    line, box = box.cut_top(68)
    canvas.text("Blackjack", line, HERO, IVORY)
    line, box = box.cut_top(28, 38)
    canvas.text("Exact odds. An honest deck. Play money.", line.moved(2, 0), LEAD, MUTED)
    main, box = box.cut_top(3 * 56 + 2 * 12, 34)
    for row, (screen, label) in zip(main.rows(3, 12), MAIN_MENU.items(), strict=True):
        first = screen is Screen.SETUP
        kind: Kind = "primary" if first else "plain"
        button(canvas, row, label, partial(go, screen), kind=kind, default=first and focused, id=screen)
    more, last = box.rows(2, 12)
    for place, (screen, label) in zip(more.middle(h=42).columns(3, 10), MORE.items(), strict=True):
        button(canvas, place, label, partial(go, screen))
    button(canvas, last.middle(h=42), "Quit", leave)
    return beside
