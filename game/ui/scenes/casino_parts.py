"""The sheet on which the parts of casino conditions are set."""

from functools import partial

from game.training.casino.conditions import DEALER_SPEEDS, PARTS
from game.ui.kit import Action, Box, Canvas, Scene
from game.ui.kit.dialogs import sheet
from game.ui.kit.typography import SMALL, STRONG
from game.ui.kit.widgets.buttons import button
from game.ui.kit.widgets.choices import labelled, segments, switch, toggle
from game.ui.kit.widgets.grounds import divider
from game.ui.kit.widgets.page import ROW
from game.ui.settings import key_of_part
from sprites.theme import IVORY, MUTED

WORDS = {
    "no_totals": ("No totals", "Add up every hand yourself. Only the dealer’s final total is called."),
    "no_cards_left": ("No count of cards left", "Nothing says how many cards are dealt, or are to come."),
    "tray": ("A discard tray", "Judge the decks by eye, as in the true-count drill."),
    "pace": ("The dealer keeps a pace", "The cards cannot be hurried, and a slow player is prompted."),
    "clears_hands": ("Finished hands are cleared", "Count the cards before they go to the tray."),
    "come_and_go": ("Players come and go", "This needs two or more computer players, and no match."),
    "running_checks": ("Checks of the running count", "Now and then, before a bet."),
    "true_checks": ("Checks of the true count", "Only for a count that has one."),
    "dealer_errors": ("The dealer makes errors", "Call a wrong payout or total. Your money is always safe."),
}
SPEED_NAMES = {speed: speed.capitalize() for speed in DEALER_SPEEDS}
_SIZE = 880, 540
_SWITCH_ROOM = 84


class CasinoPartsScene(Scene):
    overlay = True

    def draw(self, canvas: Canvas) -> None:
        settings = canvas.settings
        foot, body = sheet(canvas, *_SIZE, "Casino conditions").cut_bottom(38)
        line, body = body.cut_bottom(20)
        divider(canvas, line)
        rows = [row for column in body.columns(2, 36) for row in column.rows(5, 4)]
        speed_row = rows.pop(PARTS.index("pace") + 1)
        for row, part in zip(rows, PARTS, strict=True):
            self._draw_part(canvas, row, part)
            if part == "pace":
                place = labelled(canvas, speed_row.cut_top(ROW)[0], "Dealer’s speed", 250)
                choose = partial(self._change, "dealer_speed")
                segments(canvas, place, "Dealer’s speed", SPEED_NAMES, settings.dealer_speed, choose)
        whole, done = foot.columns(2, 36)
        switch(canvas, whole, "Play under these conditions", settings.casino, partial(self._change, "casino"))
        button(
            canvas,
            done.cut_right(160)[0],
            "Done",
            self.back,
            kind="primary",
            default=True,
            cap=Action.BACK.cap,
        )

    def _draw_part(self, canvas: Canvas, row: Box, part: str) -> None:
        (label, meaning), key = WORDS[part], key_of_part(part)
        top, under = row.cut_top(28)
        canvas.text(label, top.cut_right(_SWITCH_ROOM)[1], STRONG, IVORY)
        canvas.paragraph(meaning, under.cut_right(_SWITCH_ROOM)[1], SMALL, MUTED)
        toggle(canvas, top, label, getattr(canvas.settings, key), partial(self._change, key))

    def _change(self, key: str, value: object) -> None:
        self.host.change_settings(remember=True, **{key: value})
