"""The menu of a game in progress. The game is paused beneath it."""

from typing import TYPE_CHECKING

from game.engine import CashOut
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Callback
from game.ui.kit.dialogs import Answer, Dialog, sheet
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.buttons import button
from game.ui.scenes.key_help import KeyHelpScene
from game.ui.scenes.rules import RulesScene
from game.ui.scenes.settings import SettingsScene

if TYPE_CHECKING:
    from game.ui.scenes.table.scene import TableScene


class TableMenu(Scene):
    overlay = True

    def __init__(self, table: "TableScene") -> None:
        super().__init__(table.app)
        self._table = table

    def draw(self, canvas: Canvas) -> None:
        app, table = self.app, self._table
        resume, rest = sheet(canvas, 440, 384, "Menu").cut_top(48, 12)
        button(canvas, resume, "Back to the game", self.back, kind="primary", default=True)
        leaving, pages = rest.cut_bottom(56, 22)
        entries: dict[str, Callback] = {
            "Review": table.open_review,
            "History": table.open_history,
            "Check the deck": table.open_deck_check,
            "Rules": lambda: app.push(RulesScene(app, table.stage.view.rules)),
            "Settings": lambda: app.push(SettingsScene(app)),
            "Keys": lambda: app.push(KeyHelpScene(app)),
        }
        places = [place for row in pages.rows(3, 10, 43) for place in row.columns(2, 10)]
        for place, (label, action) in zip(places, entries.items(), strict=True):
            # The records are ahead of the screen until the cards have landed, and would give results away.
            too_soon = table.waiting and label in ("Review", "History", "Check the deck")
            button(canvas, place, label, action, why_not="Let the cards land first" if too_soon else None)
        cash_out, leave = leaving.columns(2, 10)
        why_not = "Finish the round first" if table.waiting or table.session.game.why_not(CashOut()) else None
        button(canvas, cash_out, "Cash out", self._cash_out, detail="End the game", why_not=why_not)
        kept = not table.practice and app.store.saving
        button(
            canvas,
            leave,
            "Title screen",
            app.go_home if kept else self._confirm_leaving,
            detail="The game is saved" if kept else "This game is not saved",
        )

    def _cash_out(self) -> None:
        self.app.pop()
        self._table.submit(CashOut())

    def _confirm_leaving(self) -> None:
        answers = Answer("Stay"), Answer("Leave", self.app.go_home)
        self.app.push(Dialog(self.app, "Leave the table?", "This game is not being saved.", answers))
