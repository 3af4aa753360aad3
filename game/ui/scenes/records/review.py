"""The review of a game, which tells luck from skill."""

from functools import partial
from typing import TYPE_CHECKING

from game.engine import BadInput
from game.storage import Store
from game.training.coach import Standard
from game.training.grading import Grader
from game.training.review import Mistake, review_game
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.inputs import Input
from game.ui.scenes.records.graded import STEPPER_WIDTH, GradedScene
from game.ui.scenes.records.review_panels import draw_accuracy, draw_bankroll, draw_three_parts
from game.ui.scenes.records.second_try import SecondTryScene, draw_mistake
from game.ui.typography import BODY, HEADING
from game.ui.widgets.choices import stepper
from game.ui.widgets.page import GAP, empty_state, page, panel
from game.ui.widgets.pager import PAGER_WIDTH, Pager
from sprites.theme import GAIN, IVORY, MUTED, PANEL_LIGHT

if TYPE_CHECKING:
    from game.ui.app import App

MISTAKES_ON_A_PAGE = 3


class ReviewScene(GradedScene):
    def __init__(
        self,
        app: "App",
        store: Store,
        game_id: int,
        seat: int,
        grader: Grader,
        standard: Standard | None = None,
    ) -> None:
        super().__init__(app, store, grader, standard)
        self._game_id = game_id
        self._seat = seat
        self._people = {
            index: seated.name
            for latest in store.rounds(game_id=game_id, limit=1)
            for index, seated in enumerate(latest.opening.seats)
            if seated.human
        }
        self._pager = Pager("mistakes")
        self.read()

    def read(self) -> None:
        self.review = review_game(self.store, self._game_id, self._seat, self.standard)

    def handle(self, event: Input) -> bool:
        return self._pager.handle(event)

    def draw(self, canvas: Canvas) -> None:
        body, header = page(canvas, "Review", self.back)
        header = self.draw_standard(canvas, header)
        if len(self._people) > 1:
            place, header = header.cut_right(STEPPER_WIDTH + 30, GAP)
            stepper(canvas, place, "Player", self._people, self._seat, self._turn_to)
        self.draw_progress(canvas, header)
        if not self.review.rounds:
            self._draw_nothing_yet(canvas, body)
            return
        lower, upper = body.cut_bottom(max(244, body.h * 0.44), GAP)
        parts, chart = upper.cut_right(body.w * 0.38, GAP)
        accuracy, mistakes = lower.cut_left(body.w * 0.17, GAP)
        draw_bankroll(canvas, chart, self.review)
        draw_three_parts(canvas, parts, self.review)
        draw_accuracy(canvas, accuracy, self.review)
        self._draw_mistakes(canvas, mistakes)

    def _draw_nothing_yet(self, canvas: Canvas, body: Box) -> None:
        if self.review.ungraded:
            empty_state(canvas, body, "Grading the game", "Every decision is weighed against the exact odds.")
        else:
            advice = "Finish a round, and this page will tell your luck from your skill."
            empty_state(canvas, body, "Nothing to review yet", advice)

    def _draw_mistakes(self, canvas: Canvas, box: Box) -> None:
        inside = panel(canvas, box, "Costliest mistakes")
        costliest = self.review.costliest
        if not costliest:
            self._draw_clean_sheet(canvas, inside.middle(h=110))
            return
        showing = self._pager.showing(len(costliest), MISTAKES_ON_A_PAGE)
        self._pager.draw(canvas, Box(inside.right - PAGER_WIDTH, box.y + 8, PAGER_WIDTH, 26))
        for row, index in zip(inside.moved(0, 5).rows(MISTAKES_ON_A_PAGE, 6), showing, strict=False):
            if index != showing.start:
                canvas.fill(Box(row.x, row.y - 3, row.w, 1), PANEL_LIGHT)
            try_again = partial(self._try_again, costliest[index])
            draw_mistake(canvas, row, index + 1, costliest[index], self.standard, try_again)

    def _draw_clean_sheet(self, canvas: Canvas, box: Box) -> None:
        tick, words = box.cut_top(48, 6)
        heading, detail = words.rows(2)
        canvas.glyph("check", tick.centre, 44, GAIN)
        canvas.text("Not one mistake", heading, HEADING, IVORY, "centre")
        canvas.text(f"{self.standard.label} would have done no better.", detail, BODY, MUTED, "centre")

    def _turn_to(self, seat: int) -> None:
        self._seat, self._pager.first = seat, 0
        self.read()

    def _try_again(self, mistake: Mistake) -> None:
        try:
            self.app.push(SecondTryScene(self.app, self.store, mistake))
        except BadInput as refusal:
            self.app.toast(str(refusal))
