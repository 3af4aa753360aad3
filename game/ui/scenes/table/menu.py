"""The menu of a game in progress. The game is paused beneath it."""

from functools import partial

from game.engine import CashOut
from game.saved_games import record_of
from game.training.grading import Grader
from game.ui.destinations import Route, Screen, ToDeckCheck, ToHistory, ToReview, ToTableRules
from game.ui.kit import Canvas, Scene
from game.ui.kit.dialogs import Answer, Dialog, sheet
from game.ui.kit.widgets.buttons import button
from game.ui.stage.playing_scene import PlayingScene


class TableMenu(Scene):
    overlay = True

    def __init__(self, table: PlayingScene, person: int, grader: Grader) -> None:
        """The review opens at the seat of `person`."""
        super().__init__(table.host)
        self._table = table
        self._record = record = record_of(table.session)
        self._pages: tuple[tuple[str, Route], ...] = (
            ("Review", ToReview(record, person, grader)),
            ("History", ToHistory(record, grader)),
            ("Check the deck", ToDeckCheck(record)),
            ("Rules", ToTableRules(table.stage.view.rules)),
            ("Settings", Screen.SETTINGS),
            ("Keys", Screen.KEY_HELP),
        )

    def draw(self, canvas: Canvas) -> None:
        host, table = self.host, self._table
        resume, rest = sheet(canvas, 440, 384, "Menu").cut_top(48, 12)
        button(canvas, resume, "Back to the game", self.back, kind="primary", default=True)
        leaving, pages = rest.cut_bottom(56, 22)
        places = [place for row in pages.rows(3, 10, 43) for place in row.columns(2, 10)]
        for place, (label, route) in zip(places, self._pages, strict=True):
            # The records are ahead of the screen until the cards have landed, and would give results away.
            too_soon = table.waiting and isinstance(route, ToReview | ToHistory | ToDeckCheck)
            why_not = "Let the cards land first" if too_soon else None
            button(canvas, place, label, partial(host.go, route), why_not=why_not)
        cash_out, leave = leaving.columns(2, 10)
        why_not = "Finish the round first" if table.waiting or table.session.game.why_not(CashOut()) else None
        button(canvas, cash_out, "Cash out", self._cash_out, detail="End the game", why_not=why_not)
        if self._record.store is host.store and host.store.saving:
            button(canvas, leave, "Title screen", host.go_home, detail="The game is saved")
        else:
            button(canvas, leave, "Title screen", self._confirm_leaving, detail="This game is not saved")

    def _cash_out(self) -> None:
        self.host.pop()
        self._table.submit(CashOut())

    def _confirm_leaving(self) -> None:
        answers = Answer("Stay"), Answer("Leave", self.host.go_home)
        self.host.push(Dialog(self.host, "Leave the table?", "This game is not being saved.", answers))
