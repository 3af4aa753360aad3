"""The game's name and its main menu."""

from collections.abc import Callable
from functools import partial

from game.engine import Suit
from game.ui.destinations import Screen
from game.ui.kit import Action, Callback, Canvas, Control
from game.ui.kit.typography import Style
from game.ui.kit.widgets.buttons import key_cap, round_button, surface
from game.ui.kit.widgets.headings import eyebrow, gilded
from game.ui.scenes.title.layout import MAIN_LABELS, ROUND_LABELS, TitleLayout
from sprites import shapes
from sprites.fonts import Face
from sprites.theme import BRASS, GOLD, MUTED

KEYS = {Screen.LOBBY: Action.RUN_GAME, Screen.RULES: Action.RULES, Screen.TEST_MODE: Action.TEST_MODE}
MAIN_MENU = dict(zip(KEYS, MAIN_LABELS, strict=True))
MORE = (Screen.TRAIN, Screen.RECORDS, Screen.SETTINGS)
CONTINUE_TOP, CONTINUE_HEIGHT = 206, 74


def draw_menu(
    canvas: Canvas, layout: TitleLayout, go: Callable[[Screen], object], leave: Callback, leads: bool
) -> None:
    """Run Game is gold and has the focus if it `leads`."""
    for row, (screen, label) in zip(layout.main_buttons, MAIN_MENU.items(), strict=True):
        first = leads and screen is Screen.LOBBY
        control = Control(label, row, partial(go, screen), KEYS[screen], screen, default=first)
        palette = surface(canvas, control, "primary" if first else "plain")
        canvas.text(
            label, row.inset(40, 0), Style(Face.SANS_BOLD, layout.label_size), palette.label, "centre"
        )
        key_cap(canvas, (row.right - 22 * layout.zoom, row.centre[1]), KEYS[screen].cap, palette.fill)
    presses: list[Callback] = [*(partial(go, screen) for screen in MORE), leave]
    for disc, label, press, opens in zip(
        layout.round_buttons, ROUND_LABELS, presses, (*MORE, None), strict=True
    ):
        round_button(canvas, disc.centre, disc.h, label.lower(), label, press, captioned=True, id=opens)


def draw_name(canvas: Canvas, layout: TitleLayout, crested: bool) -> None:
    """Where there is no game to continue, it takes that button's room too, under a crest of the suits."""
    zoom, drop = layout.zoom, CONTINUE_HEIGHT * crested
    line = layout.row(52 + drop, 20)
    felt = eyebrow(canvas, "Felt", line, GOLD, "centre", Style(Face.SERIF_BOLD, 20 * zoom), 11 * zoom)
    length = (line.w - felt.w) / 2 - 20 * zoom
    for down, short in ((-2, 0), (3, 30 * zoom)):
        rule = line.middle(h=1).inset(4 + short, 0).moved(0, down * zoom)
        for cut in (rule.cut_left, rule.cut_right):
            canvas.fill(cut(length - short)[0], BRASS)
    gilded(canvas, "Blackjack", layout.row(78 + drop, 68), Style(Face.SERIF_BOLD, 67 * zoom), "centre")
    motto = "Exact odds. An honest deck. Play money."
    canvas.text(motto, layout.row(156 + drop, 20), Style(Face.SANS, 16 * zoom), MUTED, "centre")
    if crested:
        for place, suit in zip(layout.row(84, 20).middle(136 * zoom).columns(len(Suit)), Suit, strict=True):
            canvas.sprite(shapes.suit_symbol(suit, canvas.px(place.h), BRASS), place.centre)
