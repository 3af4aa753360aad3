"""What every drill shares: the table, the score, the clock, and the result at the end."""

from abc import abstractmethod
from random import Random

from game.engine.randomness import fresh_seed
from game.training.drills import DrillChoices, Progress, Scorecard
from game.training.drills.dealing import empty_table
from game.ui.kit import Action, Box, Canvas, Host
from game.ui.kit.typography import BODY, FIGURE, HEADING, HERO, LEAD, SMALL, SMALL_STRONG
from game.ui.kit.widgets.buttons import button, go_on_button
from game.ui.kit.widgets.grounds import lacquer
from game.ui.kit.widgets.notes import pill
from game.ui.scenes.train.wording import DRILL_NAMES, choices_in_words, result_in_words, seconds_in_words
from game.ui.sound import Sound
from game.ui.stage.bar_layout import Bar
from game.ui.stage.layout import TableLayout
from game.ui.stage.stage import Stage
from game.ui.stage.stage_scene import StageScene
from sprites import shapes
from sprites.theme import GAIN, GOLD, INK, IVORY, LINE, LOSS, MUTED

MARKS_IN_A_ROW = 10
BOARD_PADDING = (16, 14)


class DrillScene(StageScene):
    def __init__(self, host: Host, choices: DrillChoices) -> None:
        self.choices = choices
        self.scorecard = Scorecard(choices, Progress(host.store, host.store.profiles.current))
        self.luck = Random(fresh_seed())
        self.over = False
        """Whether the result is on show."""
        self._asked_at = host.now
        super().__init__(host, empty_table(choices.rules, self.scorecard.progress.profile))

    @property
    def bare(self) -> bool:
        return self.over

    @abstractmethod
    def draw_drill(self, canvas: Canvas, layout: TableLayout, bar: Bar) -> None:
        """The question and its controls."""

    def heading(self) -> tuple[str, str]:
        return DRILL_NAMES[self.choices.drill].title, choices_in_words(self.choices)

    def afterword(self) -> str:
        """A line under the result."""
        return ""

    def start_clock(self) -> None:
        self._asked_at = self.host.now

    @property
    def clock(self) -> float:
        return self.host.now - self._asked_at

    def mark(self, right: bool) -> None:
        self.scorecard.mark(right, self.clock)
        self.host.play(Sound.WIN if right else Sound.LOSS)

    def show_result(self) -> None:
        self.over = True
        self.stage = Stage(self.host, empty_table(self.stage.view.rules, self.scorecard.progress.profile))
        self.controls.focus = None
        if self.scorecard.is_a_best:
            self.host.play(Sound.BLACKJACK)

    def draw_controls(self, canvas: Canvas, layout: TableLayout) -> None:
        bar = layout.bar
        self.draw_score(canvas, bar.left)
        if not self.over:
            self.draw_drill(canvas, layout, bar)
            return
        self._draw_result(canvas, slate(canvas, layout, 440, 270))
        again, done = bar.middle.middle(400).columns(2, 8)
        go_on_button(canvas, again, "Again", self._again, action=Action.AGAIN, detail="A new run")
        button(canvas, done, "Done", self.back, Action.BACK, detail="Back to the drills", id=self.back)

    def draw_score(self, canvas: Canvas, box: Box) -> None:
        marks, questions = self.scorecard.marks, self.choices.questions
        heading, rest = box.cut_top(18, 4)
        canvas.text(f"{sum(marks)} RIGHT · {questions - len(marks)} TO GO", heading, SMALL_STRONG, MUTED)
        for number in range(questions):
            row, column = divmod(number, MARKS_IN_A_ROW)
            centre = rest.x + 8 + 18.5 * column, rest.y + 9 + 20 * row
            if number >= len(marks):
                canvas.sprite(shapes.disc(canvas.px(15), None, LINE, canvas.px(1.5)), centre)
            else:
                canvas.sprite(shapes.disc(canvas.px(16), GAIN if marks[number] else LOSS), centre)
                canvas.glyph("check" if marks[number] else "cross", centre, 11, INK)

    def _again(self) -> None:
        self.host.switch(type(self)(self.host, self.choices))

    def _draw_result(self, canvas: Canvas, box: Box) -> None:
        scorecard, time = self.scorecard, seconds_in_words(self.scorecard.seconds)
        title, rest = box.cut_top(26, 4)
        figure, rest = rest.cut_top(66)
        detail, rest = rest.cut_top(26, 12)
        record, afterword = rest.cut_top(30, 10)
        canvas.text(" · ".join(self.heading()), title, HEADING, GOLD, "centre")
        if self.choices.questions == 1:
            words = time, "with the right count" if all(scorecard.marks) else "but the count was wrong"
        else:
            words = f"{sum(scorecard.marks)} of {self.choices.questions}", f"right, in {time} of thinking"
        canvas.text(words[0], figure, HERO, IVORY, "centre")
        canvas.text(words[1], detail, LEAD, MUTED, "centre")
        if scorecard.is_a_best:
            was = f", from {result_in_words(self.choices, scorecard.to_beat)}" if scorecard.to_beat else ""
            pill(canvas, record, f"  New personal best{was}  ", GOLD, INK)
        elif scorecard.to_beat is not None:
            canvas.text(
                f"Your best is {result_in_words(self.choices, scorecard.to_beat)}",
                record,
                BODY,
                IVORY,
                "centre",
            )
        canvas.paragraph(self.afterword(), afterword, BODY, IVORY, "centre", middle=True)


def slate(canvas: Canvas, layout: TableLayout, width: float, height: float) -> Box:
    """A dark board over the middle of a bare felt, between the rack and the plates. Returns its inside."""
    top, bottom = layout.rack.bottom, max(seat.plate.y for seat in layout.seats)
    return board(canvas, Box.around((layout.middle, (top + bottom) / 2), width, height))


def board(canvas: Canvas, box: Box) -> Box:
    lacquer(canvas, box, 14)
    return box.inset(*BOARD_PADDING)


def draw_verdict(canvas: Canvas, row: Box, right: bool, words: str, centred: bool = False) -> None:
    """A tick or a cross, and a few words."""
    colour = GAIN if right else LOSS
    if centred:
        row = row.middle(min(row.w, canvas.text_width(words, HEADING) + 34))
    sign, rest = row.cut_left(24, 8)
    canvas.sprite(shapes.disc(canvas.px(24), colour), sign.centre)
    canvas.glyph("check" if right else "cross", sign.centre, 15, INK)
    canvas.text(words, rest, HEADING, colour)


def draw_figure(canvas: Canvas, box: Box, label: str, figure: str) -> None:
    """A labelled figure, for either side of the bottom bar."""
    heading, rest = box.inset(0, 4).cut_top(18)
    canvas.text(label.upper(), heading, SMALL_STRONG, MUTED)
    canvas.text(figure, rest.cut_top(38)[0], FIGURE, IVORY)


def draw_help(canvas: Canvas, box: Box, words: str) -> None:
    canvas.paragraph(words, box, SMALL, MUTED, middle=True)
