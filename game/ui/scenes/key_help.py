"""The list of keys, which F1 opens anywhere."""

from game.ui.kit.canvas import Canvas
from game.ui.kit.dialogs import sheet
from game.ui.kit.inputs import Input, Key
from game.ui.kit.scene import Scene
from game.ui.kit.typography import BODY, SMALL_STRONG
from game.ui.kit.widgets.buttons import button
from sprites.theme import GOLD, IVORY, LINE, MUTED, PANEL_LIGHT

KEYS = {
    "Everywhere": (
        ("Tab", "Next control"),
        ("Arrows", "Move, or change"),
        ("Enter", "Press"),
        ("Esc", "Back, or the menu"),
        ("F11", "Full screen"),
        ("F1", "These keys"),
        ("M", "Mute"),
    ),
    "Betting": (
        ("1 to 5", "Add a chip"),
        ("Bksp", "Take one back"),
        ("Del", "Clear the bet"),
        ("R", "Repeat the last bet"),
        ("+ or −", "Double or halve"),
        ("B", "Type an amount"),
        ("O", "Sit out"),
        ("Space", "Deal, or hurry"),
    ),
    "Playing": (
        ("H", "Hit"),
        ("S", "Stand"),
        ("D", "Double"),
        ("P", "Split"),
        ("R", "Surrender"),
        ("Y or N", "Insure, or not"),
        ("?", "Hint"),
        ("C", "Strategy chart"),
        ("K", "Show the count"),
        ("L", "History"),
    ),
}


class KeyHelpScene(Scene):
    overlay = True

    def handle(self, event: Input) -> bool:
        closes = isinstance(event, Key) and event.matches("f1") and not (event.held or event.command)
        if closes:
            self.back()
        return closes

    def draw(self, canvas: Canvas) -> None:
        body = sheet(canvas, 740, 460, "Keys")
        for column, (heading, keys) in zip(body.columns(len(KEYS), 16), KEYS.items(), strict=True):
            top, rest = column.cut_top(20, 6)
            canvas.text(heading.upper(), top, SMALL_STRONG, MUTED)
            for row, (key, meaning) in zip(rest.rows(len(keys), 6, 27), keys, strict=True):
                cap, words = row.cut_left(58, 10)
                canvas.rounded(cap, PANEL_LIGHT, 6, LINE)
                canvas.text(key, cap, SMALL_STRONG, GOLD, "centre")
                canvas.text(meaning, words, BODY, IVORY)
        button(canvas, body.cut_bottom(36)[0].cut_left(130)[0], "Close", self.back, kind="primary")
