"""The pictures of a review: the bankroll beside its expectation, the result in three parts, and accuracy."""

from itertools import accumulate

from game.engine import format_change
from game.training.review import BAND_SHARE, Review
from game.ui.amounts import counted
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.scenes.records.figures import draw_ring
from game.ui.scenes.records.wording import accuracy_in_words
from game.ui.typography import ACTION, BODY, FIGURE, SMALL, STRONG
from game.ui.widgets.buttons import focus_ring
from game.ui.widgets.figures import change_colour
from game.ui.widgets.page import panel
from game.ui.widgets.plot import Axis, Band, Series, draw_plot, money_axis
from sprites.theme import BLUE, DIM, GAIN, GOLD, IVORY, LINE, LOSS, MUTED

_BAR_HEIGHT = 14
_LEAST_BAR = 2
_PARTS = {
    "Table's edge": "What your bets were worth with no mistakes, given the cards left at each bet. "
    "A rich or poor deck moves it away from the table's usual edge.",
    "Mistakes": "What the moves that fell short of the standard gave up, on average.",
    "Luck": "The rest: how far the cards ran above or below what your play was worth.",
}


def draw_bankroll(canvas: Canvas, box: Box, review: Review) -> None:
    rounds, actual, expected, low, high = zip(*review.series, strict=True)

    def by_round(amounts: tuple[int, ...]) -> tuple[tuple[int, int], ...]:
        return tuple(zip(rounds, amounts, strict=True))

    lines = (
        Series("Expected, as played", by_round(expected), BLUE, dashed=True, width=1.6),
        Series("Bankroll", by_round(actual), GOLD, end_dot=True),
    )
    luck = Band(
        f"Ordinary luck: {BAND_SHARE:.0%} of games",
        by_round(tuple(max(0, cents) for cents in low)),
        by_round(high),
        BLUE,
    )
    inside = panel(canvas, box, f"Bankroll over {counted(review.rounds, 'round')}")
    draw_plot(canvas, inside, lines, [luck], Axis(title="Round"), money_axis(), baseline=actual[0])


def draw_three_parts(canvas: Canvas, box: Box, review: Review) -> None:
    """Each bar starts where the one above it ended, so the three can be seen to add up to the fourth."""
    sentence, table = panel(canvas, box, "Where the result came from").cut_bottom(58, 8)
    parts = dict(zip(_PARTS, (review.edge, review.mistakes, review.luck), strict=True))
    stops = [0, *accumulate(parts.values())]
    bars = [*zip(parts.items(), stops, strict=False), (("Result", review.net), 0)]
    widest = max(canvas.text_width(format_change(cents), ACTION) for (_, cents), _ in bars)
    amounts, rest = table.cut_right(min(widest + 2, table.w * 0.38), 10)
    names, track = rest.cut_left(canvas.text_width("Table's edge", BODY) + 2, 10)
    least, reach = min(stops), max(stops) - min(stops)

    def place_of(cents: int) -> float:
        return track.x + track.w * ((cents - least) / reach if reach else 0.5)

    rows = table.rows(len(bars))
    canvas.fill(Box(place_of(0), table.y + 2, 1, table.h - 4), LINE)
    canvas.fill(rows[-1]._replace(h=1), LINE)
    for row, ((name, cents), start) in zip(rows, bars, strict=True):
        total, colour = row is rows[-1], change_colour(cents)
        if not total:
            focus_ring(
                canvas,
                row.inset(0, 3),
                canvas.control(Control(name, row, tip=_PARTS[name], tip_over=sentence)),
            )
        canvas.text(name, row._replace(w=names.w), STRONG if total else BODY)
        figure = row._replace(x=amounts.x, w=amounts.w)
        canvas.text(format_change(cents), figure, ACTION if total else STRONG, colour, "right")
        left, right = sorted((place_of(start), place_of(start + cents)))
        if not total:
            canvas.fill(Box(place_of(start + cents), row.centre[1], 1, row.h), DIM)
        bar = Box(left, row.y, right - left, row.h).middle(max(_LEAST_BAR, right - left + 1), _BAR_HEIGHT)
        canvas.rounded(bar.moved(0.5, 0), colour, 2)
    canvas.paragraph(review.luck_sentence, sentence, BODY, GOLD, middle=True)


def draw_accuracy(canvas: Canvas, box: Box, review: Review) -> None:
    words, picture = panel(canvas, box, "Accuracy").cut_bottom(42, 8)
    right = review.decisions - review.mistake_count
    hole = draw_ring(canvas, picture, [(right, GAIN), (review.mistake_count, LOSS)])
    figure = "–" if review.accuracy is None else accuracy_in_words(review.accuracy)
    canvas.text(figure, hole, FIGURE, IVORY, "centre")
    first, second = words.rows(2)
    canvas.text(counted(review.mistake_count, "mistake"), first, STRONG, IVORY, "centre")
    canvas.text(f"in {counted(review.decisions, 'decision')}", second, SMALL, MUTED, "centre")
