"""The list of keys, which can be opened anywhere. It is made from the table of actions."""

from game.ui.kit import Action, Canvas, Input, Key, Scene
from game.ui.kit.actions import BETTING, EVERYWHERE, PLAYING, help_rows
from game.ui.kit.dialogs import sheet
from game.ui.kit.typography import BODY, SMALL_STRONG
from game.ui.kit.widgets.buttons import button
from sprites.theme import GOLD, IVORY, LINE, MUTED, PANEL_LIGHT

HEADINGS = EVERYWHERE, BETTING, PLAYING


class KeyHelpScene(Scene):
    overlay = True

    def handle(self, event: Input) -> bool:
        closes = isinstance(event, Key) and event.presses(Action.HELP)
        if closes:
            self.back()
        return closes

    def draw(self, canvas: Canvas) -> None:
        body = sheet(canvas, 740, 460, "Keys")
        for column, heading in zip(body.columns(len(HEADINGS), 16), HEADINGS, strict=True):
            keys = help_rows(heading)
            top, rest = column.cut_top(20, 6)
            canvas.text(heading.upper(), top, SMALL_STRONG, MUTED)
            for row, (key, meaning) in zip(rest.rows(len(keys), 6, 27), keys, strict=True):
                cap, words = row.cut_left(58, 10)
                canvas.rounded(cap, PANEL_LIGHT, 6, LINE)
                canvas.text(key, cap, SMALL_STRONG, GOLD, "centre")
                canvas.text(meaning, words, BODY, IVORY)
        button(canvas, body.cut_bottom(36)[0].cut_left(130)[0], "Close", self.back, kind="primary")
