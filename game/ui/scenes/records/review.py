"""The review of a game, which tells luck from skill."""

from functools import partial
from itertools import accumulate

from game.engine import BadInput, TableView, format_change
from game.engine.errors import either
from game.engine.spots import owner_of
from game.odds.words import accuracy_in_words, counted
from game.storage import GameRecord, Store
from game.storage.format.version_2 import FREE_PLAY
from game.training.grading import Grader
from game.training.review import BAND_SHARE, Mistake, Review, review_game
from game.training.standards import AnyStandard, Standard
from game.ui.kit import Box, Canvas, Control, Host, Input
from game.ui.kit.typography import ACTION, BODY, CAPTION, FIGURE, HEADING, SMALL, SPEECH, STRONG
from game.ui.kit.widgets.buttons import focus_ring
from game.ui.kit.widgets.choices import stepper
from game.ui.kit.widgets.figures import change_colour, draw_ring
from game.ui.kit.widgets.page import GAP, empty_state, page, panel
from game.ui.kit.widgets.pager import PAGER_WIDTH, Pager
from game.ui.kit.widgets.plot import Axis, Band, Series, draw_plot, money_axis
from game.ui.scenes.records.graded_scene import STEPPER_WIDTH, GradedScene
from game.ui.scenes.records.marked_hands import draw_marked_hands, marked_hands
from game.ui.scenes.records.second_try import SecondTryScene, draw_mistake
from sprites.theme import BLUE, DIM, GAIN, IVORY, LINE, LOSS, MUTED, PANEL_LIGHT, PAPER, SKY

MISTAKES_ON_A_PAGE = 3
_BAR_HEIGHT = 14
_LEAST_BAR = 2
_CAVEAT_HEIGHT = 20
_EDGE = (
    "Table's edge",
    "What your bets were worth with no mistakes, given the cards left at each bet. "
    "A rich or poor deck moves it away from the table's usual edge.",
)
_SIDE_EDGE = (
    "Side bets' edge",
    "What your side bets were worth, given the cards left at each one. "
    "Whatever they won or lost beyond that is luck.",
)
_MISTAKES = "Mistakes", "What the moves that fell short of the standard gave up, on average."
_LUCK = "Luck", "The rest: how far the cards ran above or below what your play was worth."


def review_of(
    host: Host, record: GameRecord, seat: int, grader: Grader, standard: AnyStandard | None
) -> "ReviewScene":
    """A contest is judged by the chart, as it was while it was played, whatever the coach's standard."""
    deals, standard = record.setup.deals, standard if record.kind == FREE_PLAY else Standard.BASIC
    scene = SetHandsReview if deals is not None and deals.tops else ReviewScene
    return scene(host, record.store, record.game_id, seat, grader, standard)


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
    ) -> None:
        super().__init__(host, store, grader, standard)
        self._game_id = game_id
        self._seat = seat
        self._people: dict[int, str] = {}
        self._deciding: set[int] = set()
        for latest in store.rounds.page(game_id=game_id, limit=1):
            self._seat = owner_of(latest.opening.seats, seat)
            self._people = {at: player.name for at, player in latest.opening.players.items() if player.human}
            self._deciding = _deciding_hands(latest.opening)
        self._pager = Pager("mistakes")
        self.read()

    def read(self) -> None:
        self.review = review_game(self.store, self._game_id, self._seat, self.standard)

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
        if not self.review.rounds:
            self._draw_nothing_yet(canvas, body)
            return
        caveat = self._caveat()
        lower, upper = body.cut_bottom(max(244, body.h * 0.44) + _CAVEAT_HEIGHT * bool(caveat), GAP)
        accuracy, mistakes = lower.cut_left(body.w * 0.17, GAP)
        self.draw_story(canvas, upper)
        _draw_accuracy(canvas, accuracy, self.review)
        self._draw_mistakes(canvas, mistakes, caveat)

    def draw_story(self, canvas: Canvas, box: Box) -> None:
        parts, chart = box.cut_right(box.w * 0.38, GAP)
        _draw_bankroll(canvas, chart, self.review)
        _draw_parts(canvas, parts, self.review)

    def _caveat(self) -> str:
        """The chart plays for the most money, which is not always the way to come first."""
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
        inside = panel(canvas, box, "Costliest mistakes" if self.priced else "Mistakes")
        if caveat:
            line, inside = inside.cut_bottom(_CAVEAT_HEIGHT)
            canvas.text(caveat, line.moved(0, 8), CAPTION, SKY)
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
            self.host.push(SecondTryScene(self.host, self.store, mistake))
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


def _deciding_hands(view: TableView) -> set[int]:
    """A tournament's last hand, and each one that a cut follows."""
    terms, last = view.tournament, view.match_rounds
    if terms is None or last is None:
        return set()
    return {last, *(hand for hand in range(1, last) if terms.hands_to_cut(hand, last) == 1)}


def _draw_bankroll(canvas: Canvas, box: Box, review: Review) -> None:
    rounds, actual, expected, low, high = zip(*review.series, strict=True)

    def by_round(amounts: tuple[int, ...]) -> tuple[tuple[int, int], ...]:
        return tuple(zip(rounds, amounts, strict=True))

    lines = (
        Series("Expected, as played", by_round(expected), BLUE, dashed=True, width=1.6),
        Series("Bankroll", by_round(actual), PAPER, end_dot=True),
    )
    luck = Band(
        f"Ordinary luck: {BAND_SHARE:.0%} of games",
        by_round(tuple(max(0, cents) for cents in low)),
        by_round(high),
        BLUE,
    )
    inside = panel(canvas, box, f"Bankroll over {counted(review.rounds, 'round')}")
    draw_plot(canvas, inside, lines, [luck], Axis(title="Round"), money_axis(), baseline=actual[0])


def _draw_parts(canvas: Canvas, box: Box, review: Review) -> None:
    """Each bar starts where the one above it ended, so the parts can be seen to add up to the result."""
    sentence, table = panel(canvas, box, "Where the result came from").cut_bottom(58, 8)
    every = {_EDGE: review.edge, _SIDE_EDGE: review.side_edge, _MISTAKES: review.mistakes, _LUCK: review.luck}
    parts = {part: cents for part, cents in every.items() if cents is not None}
    stops = [0, *accumulate(parts.values())]
    bars = [*zip(parts, parts.values(), stops, strict=False), (("Result", ""), review.net, 0)]
    widest = max(canvas.text_width(format_change(cents), ACTION) for _, cents, _ in bars)
    amounts, rest = table.cut_right(min(widest + 2, table.w * 0.38), 10)
    names, track = rest.cut_left(max(canvas.text_width(name, BODY) for name, _ in parts) + 2, 10)
    least, reach = min(stops), max(stops) - min(stops)

    def place_of(cents: int) -> float:
        return track.x + track.w * ((cents - least) / reach if reach else 0.5)

    rows = table.rows(len(bars))
    canvas.fill(Box(place_of(0), table.y + 2, 1, table.h - 4), LINE)
    canvas.fill(rows[-1]._replace(h=1), LINE)
    for place, (row, ((name, tip), cents, start)) in enumerate(zip(rows, bars, strict=True)):
        total, colour = row is rows[-1], change_colour(cents)
        if not total:
            look = canvas.control(Control(name, row, id=(Review, place), tip=tip, tip_over=sentence))
            focus_ring(canvas, row.inset(0, 3), look)
        canvas.text(name, row._replace(w=names.w), STRONG if total else BODY)
        figure = row._replace(x=amounts.x, w=amounts.w)
        canvas.text(format_change(cents), figure, ACTION if total else STRONG, colour, "right")
        left, right = sorted((place_of(start), place_of(start + cents)))
        if not total:
            canvas.fill(Box(place_of(start + cents), row.centre[1], 1, row.h), DIM)
        bar = Box(left, row.y, right - left, row.h).middle(max(_LEAST_BAR, right - left + 1), _BAR_HEIGHT)
        canvas.rounded(bar.moved(0.5, 0), colour, 2)
    canvas.paragraph(review.luck_sentence, sentence, SPEECH, PAPER, middle=True)


def _draw_accuracy(canvas: Canvas, box: Box, review: Review) -> None:
    words, picture = panel(canvas, box, "Accuracy").cut_bottom(42, 8)
    right = review.decisions - review.mistake_count
    hole = draw_ring(canvas, picture, [(right, GAIN), (review.mistake_count, LOSS)])
    figure = "–" if review.accuracy is None else accuracy_in_words(review.accuracy)
    canvas.text(figure, hole, FIGURE, IVORY, "centre")
    first, second = words.rows(2)
    canvas.text(counted(review.mistake_count, "mistake"), first, STRONG, IVORY, "centre")
    canvas.text(f"in {counted(review.decisions, 'decision')}", second, SMALL, MUTED, "centre")
