"""The review of a game, which tells luck from skill."""

from collections.abc import Collection
from functools import partial
from itertools import chain, zip_longest

from game.engine import BadInput, TableView
from game.engine.errors import either
from game.engine.spots import owner_of
from game.odds.words import counted
from game.storage import GameRecord, Store
from game.storage.format.version_2 import FREE_PLAY
from game.training.grading import Grader
from game.training.plan_coverage import bets_judged_by, game_totals, seats_with_plans, unjudged_moves
from game.training.review import BetMistake, Mistake, Review, review_game
from game.training.scores import score_of_bets, score_of_moves
from game.training.standards import AnyStandard, PlanStandard, Standard
from game.ui.kit import Box, Canvas, Host, Input
from game.ui.kit.typography import BODY, CAPTION, HEADING
from game.ui.kit.widgets.choices import stepper
from game.ui.kit.widgets.page import GAP, empty_state, hint, page, panel
from game.ui.kit.widgets.pager import PAGER_WIDTH, Pager
from game.ui.scenes.records.accuracy import draw_accuracy, draw_small_accuracy
from game.ui.scenes.records.graded_scene import STEPPER_WIDTH, GradedScene
from game.ui.scenes.records.luck_plot import draw_luck_plot
from game.ui.scenes.records.marked_hands import draw_marked_hands, marked_hands
from game.ui.scenes.records.replay_notes import replay_of
from game.ui.scenes.records.review_mistakes import draw_bet_mistake, draw_mistake
from game.ui.scenes.records.review_parts import draw_parts
from game.ui.scenes.records.second_try import SecondTryScene
from game.ui.scenes.records.wording import judge_name
from sprites.theme import GAIN, IVORY, MUTED, PANEL_LIGHT, SKY

MISTAKES_ON_A_PAGE = 3
_CAVEAT_HEIGHT = 20


def review_of(
    host: Host, record: GameRecord, seat: int, grader: Grader, standard: AnyStandard | None
) -> "ReviewScene":
    """A contest is judged by the chart, as it was while it was played, whatever the coach's standard."""
    deals, standard = record.setup.deals, standard if record.kind == FREE_PLAY else Standard.BASIC
    scene = SetHandsReview if deals is not None and deals.tops else ReviewScene
    return scene(host, record.store, record.game_id, seat, grader, standard, record.plans)


class ReviewScene(GradedScene):
    priced = True
    """Whether money means anything in this game."""

    def __init__(
        self,
        host: Host,
        store: Store,
        game_id: int,
        seat: int,
        grader: Grader,
        standard: AnyStandard | None = None,
        planners: Collection[int] = (),
    ) -> None:
        """`planners` are the seats that have a plan now. The game's rounds tell of any that had one."""
        self._game_id = game_id
        self._seat = seat
        self._planners = {*planners, *seats_with_plans(store, game_id)}
        self._people: dict[int, str] = {}
        self._deciding: set[int] = set()
        for latest in store.rounds.page(game_id=game_id, limit=1):
            self._seat = owner_of(latest.opening.seats, seat)
            self._people = {at: player.name for at, player in latest.opening.players.items() if player.human}
            self._deciding = _deciding_hands(latest.opening)
        super().__init__(host, store, grader, self._seat in self._planners, standard)
        self._pager = Pager("mistakes")
        self.read()

    def read(self) -> None:
        self.review = review_game(self.store, self._game_id, self._seat, self.standard)
        totals = game_totals(self.store, self._game_id, self._seat)
        self._moves = score_of_moves(totals, self.standard)
        self._bets = score_of_bets(totals, bets_judged_by(self.standard))
        self._unjudged = unjudged_moves(totals, self.standard)

    def handle(self, event: Input) -> bool:
        return self._pager.handle(event)

    def draw(self, canvas: Canvas) -> None:
        body, header = page(canvas, "Review", self.back)
        if self.priced:
            header = self.draw_standard(canvas, header)
        if len(self._people) > 1:
            place, header = header.cut_right(STEPPER_WIDTH + 30, GAP)
            stepper(canvas, place, "Player", self._people, self._seat, self._turn_to)
        self.draw_progress(canvas, header)
        if not self.review.rounds and not self.review.betting:
            self._draw_nothing_yet(canvas, body)
            return
        caveat = self._caveat()
        lower, upper = body.cut_bottom(max(244, body.h * 0.44) + _CAVEAT_HEIGHT * bool(caveat), GAP)
        accuracy, mistakes = lower.cut_left(body.w * 0.17, GAP)
        self.draw_story(canvas, upper)
        self._draw_accuracy(canvas, panel(canvas, accuracy, "Accuracy"))
        self._draw_mistakes(canvas, mistakes, caveat)

    def draw_story(self, canvas: Canvas, box: Box) -> None:
        parts, chart = box.cut_right(box.w * (0.42 if self.review.betting else 0.38), GAP)
        dealt, played = self.review.series[-1].round, self.review.rounds
        rounds = counted(dealt, "round") + f", {played:,} played" * (played < dealt)
        inside = panel(canvas, chart, f"Bankroll over {rounds}")
        draw_luck_plot(canvas, inside, self.review.series, "Bankroll", floor=0)
        draw_parts(canvas, parts, self.review)

    def _draw_accuracy(self, canvas: Canvas, box: Box) -> None:
        if not isinstance(self.standard, PlanStandard):
            draw_accuracy(canvas, box, self._moves)
            return
        moves, bets = box.rows(2, 4)
        draw_small_accuracy(canvas, moves, "Moves", self._moves)
        draw_small_accuracy(canvas, bets, "Bets", self._bets)

    def _caveat(self) -> str:
        """What the standard leaves out, or cannot know."""
        if self._unjudged:
            moves = counted(self._unjudged, "move")
            return f"This leaves out {moves} made without a plan. Any cost there is in the table's edge."
        if self._bets.mistakes and self.review.betting is None:
            bets = counted(self._bets.mistakes, "betting mistake")
            return f"{self.standard.label} does not judge bets. Your plan finds {bets}."
        # The chart plays for the most money, which is not always the way to come first.
        rounds = sorted({mistake.round for mistake in self.review.costliest} & self._deciding)
        if not rounds:
            return ""
        which = f"Round{'s' * (len(rounds) > 1)} {either(map(str, rounds), 'and')}"
        return f"{which} decided places. At such times the standings can make it right to leave the chart."

    def _draw_nothing_yet(self, canvas: Canvas, body: Box) -> None:
        if self.review.ungraded:
            empty_state(
                canvas,
                panel(canvas, body),
                "Grading the game",
                "Every decision is weighed against the exact odds.",
                "history",
            )
        else:
            advice = "Finish a round, and this page will tell your luck from your skill."
            empty_state(canvas, body, "Nothing to review yet", advice, "records")

    def _draw_mistakes(self, canvas: Canvas, box: Box, caveat: str) -> None:
        heading = "Costliest mistakes" if self.priced else "Mistakes"
        inside = panel(canvas, box, "Worst bets and moves" if self.review.betting else heading)
        if caveat:
            line, inside = inside.cut_bottom(_CAVEAT_HEIGHT)
            canvas.text(caveat, line.moved(0, 8), CAPTION, SKY)
        mistakes = _worst_of(self.review)
        if not mistakes:
            self._draw_clean_sheet(canvas, inside.middle(h=110))
            return
        showing = self._pager.showing(len(mistakes), MISTAKES_ON_A_PAGE)
        self._pager.draw(canvas, Box(inside.right - PAGER_WIDTH, box.y + 8, PAGER_WIDTH, 26))
        for row, index in zip(inside.moved(0, 5).rows(MISTAKES_ON_A_PAGE, 6), showing, strict=False):
            if index != showing.start:
                canvas.fill(Box(row.x, row.y - 3, row.w, 1), PANEL_LIGHT)
            mistake = mistakes[index]
            if isinstance(mistake, BetMistake):
                draw_bet_mistake(canvas, row, index + 1, mistake, partial(self._replay, mistake))
            else:
                draw_mistake(
                    canvas, row, index + 1, mistake, self.standard, partial(self._try_again, mistake)
                )

    def _draw_clean_sheet(self, canvas: Canvas, box: Box) -> None:
        if isinstance(self.standard, PlanStandard) and self.review.betting is None:
            hint(canvas, box, "book", "None of these rounds was played with a plan. Choose another standard.")
            return
        praise, why = "Not one mistake", f"{judge_name(self.standard)} would have done no better."
        if self._bets.mistakes:
            praise = "Every move was sound"
        elif self._unjudged:
            praise = "Not one mistake with your plan"
        tick, words = box.cut_top(48, 6)
        heading, detail = words.rows(2)
        canvas.glyph("check", tick.centre, 44, GAIN)
        canvas.text(praise, heading, HEADING, IVORY, "centre")
        canvas.text(why, detail, BODY, MUTED, "centre")

    def _turn_to(self, seat: int) -> None:
        self._seat, self._pager.first = seat, 0
        if (seat in self._planners) != self.has_plan:
            self.start_judging(seat in self._planners)
        self.read()

    def _replay(self, mistake: BetMistake) -> None:
        if record := self.store.rounds.get(mistake.round_id):
            self.host.go(replay_of(record, self.standard))
        else:
            self.host.toast("That round is no longer in the history.")

    def _try_again(self, mistake: Mistake) -> None:
        try:
            self.host.push(SecondTryScene(self.host, self.store, mistake, self.standard))
        except BadInput as refusal:
            self.host.toast(str(refusal))


class SetHandsReview(ReviewScene):
    """A test's hands were chosen, so there is no luck to tell of, and no count to judge by."""

    priced = False

    def read(self) -> None:
        super().read()
        self._hands = marked_hands(self.store, self._game_id)

    def draw_story(self, canvas: Canvas, box: Box) -> None:
        draw_marked_hands(canvas, box, self._hands)


def _worst_of(review: Review) -> list[Mistake | BetMistake]:
    """Bets and moves by turns, since a bet's added risk cannot be ranked against a move's cost."""
    bets = review.betting.worst if review.betting else ()
    return [mistake for mistake in chain(*zip_longest(bets, review.costliest)) if mistake is not None]


def _deciding_hands(view: TableView) -> set[int]:
    """A tournament's last hand, and each one that a cut follows."""
    terms, last = view.tournament, view.match_rounds
    if terms is None or last is None:
        return set()
    return {last, *(hand for hand in range(1, last) if terms.hands_to_cut(hand, last) == 1)}
