"""The standings at the end of a game, over the last round."""

from functools import partial

from game.engine import Ending, SeatView, TableView, format_change, format_money
from game.players import Setup
from game.players.seating import FIRST_PERSON
from game.ui.destinations import ToNewGame, ToReview
from game.ui.kit import Box, Canvas, Host, Scene
from game.ui.kit.amounts import counted
from game.ui.kit.dialogs import sheet
from game.ui.kit.typography import BODY, HEADING, STRONG
from game.ui.kit.widgets.buttons import button
from game.ui.kit.widgets.figures import change_colour
from game.ui.stage.felt import draw_portrait
from game.ui.stage.name_plates import portrait_variant
from sprites.expressions import Mood
from sprites.theme import GOLD, IVORY, LINE, MUTED, PANEL

ROW_HEIGHT, ROW_GAP = 46, 5
_WHY = {
    Ending.BROKE: "Too few chips are left for the minimum bet",
    Ending.CASHED_OUT: "Cashed out",
    Ending.MATCH_OVER: "The match is over",
    Ending.DECK_FINISHED: "The deck is finished",
}


class GameOverScene(Scene):
    overlay = True

    def __init__(self, host: Host, view: TableView, setup: Setup, review: ToReview) -> None:
        super().__init__(host)
        self._view = view
        self._setup = setup
        self._review = review
        # People bring their own bankrolls to an endless game, so only what was won there can be compared.
        self._nets = [
            seat.bankroll - setup.bankroll_of(seated)
            for seat, seated in zip(view.seats, setup.seats, strict=True)
        ]

    def back(self) -> None:
        self.host.go_home()

    def draw(self, canvas: Canvas) -> None:
        view = self._view
        assert view.ending is not None
        body = sheet(canvas, 740, 186 + len(view.seats) * (ROW_HEIGHT + ROW_GAP), self._headline())
        why, body = body.moved(0, -8).cut_top(22, 12)
        canvas.text(f"{_WHY[view.ending]} after {counted(view.round, 'round')}.", why, BODY, MUTED)
        buttons, table = body.cut_bottom(44, 14)
        standings = sorted(range(len(view.seats)), key=lambda index: -self._nets[index])
        for row, index in zip(table.rows(len(standings), ROW_GAP), standings, strict=True):
            self._draw_standing(canvas, row, index, view.seats[index])
        home, review, again = buttons.moved(0, 6).columns(3, 10)
        button(canvas, home, "Title screen", self.back)
        button(canvas, review, "Review", partial(self.host.go, self._review))
        play_again = partial(self.host.go, ToNewGame(self._setup))
        button(canvas, again, "Play Again", play_again, kind="primary", default=True)

    def _headline(self) -> str:
        if self._view.ending is not Ending.MATCH_OVER:
            return "Game over"
        names = [self._view.seats[index].name for index in self._view.winners]
        if len(names) > 2:
            return f"{len(names)} players share the match"
        if len(names) == 2:
            return f"{names[0]} and {names[1]} share the match"
        return "You win the match" if names[0] == FIRST_PERSON else f"{names[0]} wins the match"

    def _draw_standing(self, canvas: Canvas, row: Box, index: int, seat: SeatView) -> None:
        net = self._nets[index]
        rank = 1 + sum(other > net for other in self._nets)
        leader = rank == 1 and (len(self._nets) > 1 or net > 0)
        canvas.rounded(row, PANEL, 10, GOLD if leader else None)
        place, row = row.inset(10, 0).cut_left(22, 6)
        canvas.text(str(rank), place, HEADING, GOLD if leader else MUTED, "centre")
        face, row = row.cut_left(38, 10)
        mood = Mood.HAPPY if net > 0 else Mood.SAD if net < 0 else Mood.CALM
        ring, variant = GOLD if leader else LINE, portrait_variant(self._view, index)
        draw_portrait(canvas, face.centre, face.w, seat.style, mood, ring, variant)
        bankroll, row = row.cut_right(104, 6)
        change, row = row.cut_right(100, 6)
        tally, name = row.cut_right(230, 6)
        canvas.text(seat.name, name, STRONG, IVORY, may_cut=True)
        canvas.text("{:,} won · {:,} lost · {:,} pushed".format(*seat.tally), tally, BODY, MUTED)
        canvas.text(format_change(net), change, STRONG, change_colour(net), "right")
        canvas.text(format_money(seat.bankroll), bankroll, HEADING, GOLD, "right")
