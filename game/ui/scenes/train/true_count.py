"""The true-count drill: judge from the discard tray how many decks are left, and then divide."""

from game.training.drills import DrillChoices
from game.training.drills.trays import Tray, tray
from game.ui.kit import Canvas, Host
from game.ui.kit.widgets.number_dial import MOST, NumberDial
from game.ui.scenes.train.number_drill import NumberDrillScene
from game.ui.scenes.train.tray_board import draw_tray_board
from game.ui.stage.layout import TableLayout


class TrueCountScene(NumberDrillScene):
    _tray: Tray

    def __init__(self, host: Host, choices: DrillChoices) -> None:
        super().__init__(host, choices)
        self.go_on()

    @property
    def bare(self) -> bool:
        return True

    def go_on(self) -> None:
        self._dividing = len(self.scorecard.marks) % 2 == 1
        if self._dividing:
            dial = NumberDial("True count", self.answer, most=MOST * self.choices.count.level)
            self.ask("And the true count?", self._tray.true_count, dial)
        else:
            self._tray = tray(self.choices.rules, self.luck, self.choices.count)
            dial = NumberDial("Decks left", self.answer, self._tray.decks, self._tray.step, amount=True)
            self.ask("How many decks are left?", self._tray.decks_left, dial)
        self.start_clock()

    def draw_felt(self, canvas: Canvas, layout: TableLayout) -> None:
        shown, answered = self._tray, self.given is not None
        if self._dividing:
            question, advice = "What is the true count?", shown.working if answered else shown.how_to_divide
        else:
            question = "How many decks are left to deal?"
            advice = shown.contents if answered else shown.how_to_judge
        draw_tray_board(canvas, layout, shown, question, advice, known=1 + self._dividing + answered)
