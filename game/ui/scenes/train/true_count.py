"""The true-count drill: judge from the discard tray how many decks are left, and then divide."""

from game.odds.words import count_in_words
from game.training.drills import DrillChoices
from game.training.drills.counting import FEW_DECKS, Tray, deck_step, tray
from game.training.drills.wording import decks_in_words
from game.ui.kit import Canvas, Host
from game.ui.kit.amounts import signed
from game.ui.kit.typography import BODY, FIGURE, HEADING
from game.ui.kit.widgets.discard_tray import draw_discard_tray
from game.ui.scenes.train.drill import slate
from game.ui.scenes.train.number_drill import NumberDrillScene
from game.ui.stage.layout import TableLayout
from sprites.theme import GOLD, IVORY, LINE, MUTED


class TrueCountScene(NumberDrillScene):
    _tray: Tray

    def __init__(self, host: Host, choices: DrillChoices) -> None:
        super().__init__(host, choices)
        self.go_on()

    @property
    def bare(self) -> bool:
        return True

    def afterword(self) -> str:
        return "The true count is the running count for each deck left, rounded down."

    def go_on(self) -> None:
        decks = self.choices.rules.decks
        self._dividing = len(self.scorecard.marks) % 2 == 1
        if self._dividing:
            self.ask("And the true count?", "True count", self._tray.true_count)
        else:
            self._tray = tray(self.choices.rules, self.luck)
            self.ask("How many decks are left?", "Decks left", self._tray.decks_left, decks, deck_step(decks))
        self.start_clock()

    def draw_felt(self, canvas: Canvas, layout: TableLayout) -> None:
        shown, answered = self._tray, self.given is not None
        picture, words = slate(canvas, layout, 480, 300).cut_left(236, 14)
        ruled_by = deck_step(shown.decks) if answered or self._dividing else 0
        draw_discard_tray(canvas, picture, shown.discards, shown.decks, ruled_by)
        heading, rest = words.cut_top(50, 4)
        question = "What is the true count?" if self._dividing else "How many decks are left to deal?"
        canvas.paragraph(question, heading, HEADING, GOLD, middle=True)
        advice, figures = rest.cut_bottom(62, 2)
        rows = (
            ("Running count", signed(shown.running_count)),
            ("Decks left", f"{shown.decks_left:g}" if answered or self._dividing else None),
            ("True count", count_in_words(shown.true_count) if answered and self._dividing else None),
        )
        for row, (label, figure) in zip(figures.rows(len(rows)), rows, strict=True):
            canvas.text(label, row, BODY, IVORY)
            canvas.text(figure or "?", row, FIGURE, IVORY if figure else GOLD, "right")
            canvas.fill(row.cut_bottom(1)[0], LINE)
        canvas.paragraph(self._advice(answered), advice, BODY, MUTED, middle=True)

    def _advice(self, answered: bool) -> str:
        shown = self._tray
        if self._dividing and answered:
            # The quotient is given as a calculator would give it. It is never near enough to pass a count.
            exact = signed(shown.running_count / shown.decks_left, 2).rstrip("0").rstrip(".")
            division = f"{signed(shown.running_count)} ÷ {shown.decks_left:g}"
            return f"{division} is {exact}; rounded down, {count_in_words(shown.true_count)}."
        if self._dividing:
            return "Divide the count by the decks left. Round down, even below zero."
        if answered:
            gone = decks_in_words(shown.decks - shown.decks_left)
            return f"The tray holds {shown.discards} cards: about {gone}."
        nearest = "quarter" if shown.decks <= FEW_DECKS else "half"
        return f"A full tray holds {decks_in_words(shown.decks)}. Judge to the nearest {nearest} deck."
