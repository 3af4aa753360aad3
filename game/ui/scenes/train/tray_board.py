"""The board of the true-count and bets drills: a discard tray, beside a question and its figures."""

from game.odds.words import count_in_words, in_halves
from game.training.drills.trays import Tray, deck_step
from game.ui.kit import Canvas
from game.ui.kit.typography import BODY, FIGURE, HEADING
from game.ui.kit.widgets.discard_tray import draw_discard_tray
from game.ui.scenes.train.drill import slate
from game.ui.stage.layout import TableLayout
from sprites.theme import GOLD, IVORY, LINE, MUTED


def draw_tray_board(
    canvas: Canvas, layout: TableLayout, tray: Tray, question: str, advice: str, known: int
) -> None:
    """Of the running count, the decks left and the true count, the first so many are `known`."""
    picture, words = slate(canvas, layout, 500, 300).cut_left(236, 14)
    ruled_by = deck_step(tray.decks) if known > 1 else 0
    draw_discard_tray(canvas, picture, tray.discards, tray.decks, ruled_by)
    heading, rest = words.cut_top(50, 4)
    canvas.paragraph(question, heading, HEADING, GOLD, middle=True)
    under, rest = rest.cut_bottom(72, 2)
    figures = {
        "Running count": in_halves(tray.running_count),
        "Decks left": f"{tray.decks_left:g}",
        "True count": count_in_words(tray.true_count),
    }
    for place, (row, (label, figure)) in enumerate(
        zip(rest.rows(len(figures)), figures.items(), strict=True)
    ):
        canvas.text(label, row, BODY, IVORY)
        canvas.text(figure if place < known else "?", row, FIGURE, IVORY if place < known else GOLD, "right")
        canvas.fill(row.cut_bottom(1)[0], LINE)
    canvas.paragraph(advice, under, BODY, MUTED, middle=True)
