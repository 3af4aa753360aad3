"""The strategy and index drills: a hand is dealt, and the player names the move."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from game.engine import Move, format_money
from game.engine import events as ev
from game.odds import Chart, strategy_chart
from game.odds.index_plays import IndexPlay
from game.odds.words import count_in_words, verb_for
from game.training.drills import Drill, DrillChoices, Topic
from game.training.drills.dealing import HandQuestion
from game.training.drills.index_plays import index_question, play_topic, plays_to_drill
from game.training.drills.strategy import cell_topic, cells_for, strategy_question
from game.ui.kit import Action, Box, Canvas, Host
from game.ui.kit.typography import BODY, HERO, SMALL_STRONG, STRONG
from game.ui.kit.widgets.buttons import button
from game.ui.kit.widgets.grounds import lacquer
from game.ui.scenes.train.drill import DrillScene, board, draw_help, draw_verdict
from game.ui.scenes.train.report import MOST_TO_PRACTISE
from game.ui.sound import Sound
from game.ui.stage.bar_layout import Bar
from game.ui.stage.card_layout import arrange
from game.ui.stage.hand_packing import HandPlace
from game.ui.stage.layout import TableLayout
from game.ui.stage.move_buttons import draw_moves
from game.ui.stage.stage import Stage
from sprites.theme import BRASS, GOLD, IVORY, MUTED

QUICK_FIRE = 0.6
"""How long a deal takes, against a real one."""
MOST_ASKINGS = 3
"""Of one topic in one run, so that a bad day is not spent on a handful of cells."""
PRAISE_SECONDS = 0.55
COUNT_DIAMETER, NOTE_SIZE = 112, (230, 122)
CLEAR_OF_THE_HAND, CLEAR_OF_THE_TOTAL = 88, 170
BESIDE_THE_CARDS, BESIDE_A_TOTAL = 10, 66

Syllabus = dict[Topic, Callable[[int], HandQuestion]]
"""Each topic, and the job that makes its question from a seed."""


class HandDrillScene(DrillScene):
    def __init__(self, host: Host, choices: DrillChoices) -> None:
        super().__init__(host, choices)
        self._by_the_count = choices.drill is Drill.INDICES
        self._schedule = (
            self.scorecard.progress.indices if self._by_the_count else self.scorecard.progress.cells
        )
        self._syllabus: Syllabus = {}
        self._coming: tuple[Topic, HandQuestion] | None = None
        self._topic: Topic | None = None
        self.question: HandQuestion | None = None
        self._given: Move | None = None
        self._praise_left = 0.0
        self._missed: dict[Topic, HandQuestion] = {}
        self._lost: Counter[Topic] = Counter()
        self._asked: Counter[Topic] = Counter()
        if self._by_the_count:
            self.jobs.when_done(host.workers.submit(plays_to_drill, choices.rules), self._teach_plays)
        else:
            self.jobs.when_done(host.workers.submit(strategy_chart, choices.rules), self._teach_chart)

    @property
    def waiting(self) -> bool:
        return not self.over and (self.stage.busy or self.question is None or self._praise_left > 0)

    def afterword(self) -> str:
        return "Not a single mistake."

    def to_practise(self) -> list[HandQuestion]:
        return [self._missed[topic] for topic, _ in self._lost.most_common(MOST_TO_PRACTISE)]

    def play_on(self, dt: float) -> bool:
        if self.over:
            return False
        was_waiting = self.waiting
        if self._praise_left > 0:
            self._praise_left = 0 if self.stage.playback.hurried else self._praise_left - dt
            if self._praise_left <= 0:
                self._go_on()
        moved = self.stage.update(dt, self.host.settings.pace * QUICK_FIRE)
        if self.question is None and not self.stage.busy:
            moved |= self._deal()
        if was_waiting and not self.waiting:
            self.stage.playback.hurried = False
            self.start_clock()
        return moved or was_waiting != self.waiting

    def draw_drill(self, canvas: Canvas, layout: TableLayout, bar: Bar) -> None:
        question, given = self.question, self._given
        count_place, note_place = beside_the_hand(
            layout, arrange(layout, self.stage.view, canvas.card_style).seats[0]
        )
        words = bar.words.cut_left(bar.left.right - bar.words.x, 30)[1]
        if question is not None and self._by_the_count:
            _draw_true_count(canvas, count_place, question.advice.true_count)
        if question is None or given is None:
            draw_moves(
                canvas, bar.moves, None if self.waiting or not question else question.wanted, self._choose
            )
            task = f"Choose the best move, by the {'count' if self._by_the_count else 'chart'}."
            draw_help(canvas, words, task if self._syllabus else "Working out the odds…")
            return
        right = question.is_right(given)
        badges = {question.advice.move: "Right"} | ({} if right else {given: "Yours"})
        draw_moves(canvas, bar.moves, question.wanted, self._choose, question.advice.values, badges)
        if right:
            draw_verdict(canvas, words, True, "Right", centred=True)
        else:
            _draw_correction(canvas, note_place, question, given)
            place = words.middle(h=bar.middle.h).cut_right(190)[0]
            label_of_next = "Result" if self.scorecard.finished else "Next hand"
            button(canvas, place, label_of_next, self._go_on, Action.GO_ON, kind="primary")

    def _deal(self) -> bool:
        if self._coming is None:
            return False
        (self._topic, self.question), self._coming = self._coming, None
        hurried = self.stage.playback.hurried
        self.stage = Stage(self.host, self.question.opening)
        self.stage.playback.hurried = hurried
        self.stage.add(self.question.events)
        self.stage.update(0)
        return True

    def _teach_chart(self, chart: Chart) -> None:
        ask = partial(strategy_question, self.choices.rules, self.scorecard.progress.profile)
        cells = cells_for(chart, self.choices.hands)
        self._syllabus = {cell_topic(chart, cell): partial(ask, cell) for cell in cells}
        self._order_question()

    def _teach_plays(self, plays: tuple[IndexPlay, ...]) -> None:
        ask = partial(index_question, self.choices.rules, self.scorecard.progress.profile)
        self._syllabus = {play_topic(play): partial(ask, play) for play in plays}
        self._order_question()

    def _order_question(self) -> None:
        fresh = [topic for topic in self._syllabus if self._asked[topic] < MOST_ASKINGS]
        topic = self._schedule.choose(fresh or list(self._syllabus), self.luck)
        self._asked[topic] += 1
        job = self.host.workers.submit(self._syllabus[topic], self.luck.getrandbits(64))
        self.jobs.when_done(job, lambda question: setattr(self, "_coming", (topic, question)))

    def _choose(self, move: Move) -> None:
        assert self.question is not None and self._topic is not None
        right = self.question.is_right(move)
        if self._given is None:
            self._answer(self._topic, self.question, move)
        elif self._praise_left <= 0 and right:  # Playing the right move is another way to go on.
            self._go_on()
        elif self._praise_left <= 0:
            self.host.play(Sound.REFUSED)

    def _answer(self, topic: Topic, question: HandQuestion, move: Move) -> None:
        right, cost = question.is_right(move), question.cost(move)
        self._given = move
        self._schedule.answered(topic, right, cost)
        self.mark(right)
        if right:
            # Even at instant speed: the verdict must be seen, and a second press must do nothing.
            self._praise_left = PRAISE_SECONDS * max(self.host.settings.pace, QUICK_FIRE)
        else:
            self._missed[topic] = question
            self._lost[topic] += cost
            self.controls.focus = Action.GO_ON
        if not self.scorecard.finished:
            self._order_question()

    def _go_on(self) -> None:
        self.question = self._given = None
        if self.scorecard.finished:
            self.show_result()
        else:
            self.stage.add([ev.TableCleared()])


def beside_the_hand(layout: TableLayout, hands: Sequence[HandPlace] = ()) -> tuple[Box, Box]:
    """The places for the true count and for a correction. They make way for large cards and long hands."""
    ends = [hand.bounds.right + BESIDE_A_TOTAL * (hand.side > 0) + BESIDE_THE_CARDS for hand in hands]
    note = Box(
        max([layout.middle + CLEAR_OF_THE_HAND * layout.zoom, *ends]), layout.lettering.bottom, *NOTE_SIZE
    )
    x = layout.middle - CLEAR_OF_THE_TOTAL * layout.zoom - COUNT_DIAMETER / 2
    return Box.around((x, note.centre[1]), COUNT_DIAMETER, COUNT_DIAMETER), note


def _draw_true_count(canvas: Canvas, disc: Box, count: float) -> None:
    lacquer(canvas, disc, disc.h / 2, BRASS)
    label, figure = disc.inset(16, 19).moved(0, 3).cut_top(18)
    canvas.text("TRUE COUNT", label, SMALL_STRONG, MUTED, "centre")
    canvas.text(count_in_words(count), figure.inset(4).moved(0, -4), HERO, GOLD, "centre")


def _draw_correction(canvas: Canvas, note: Box, question: HandQuestion, given: Move) -> None:
    reason = question.advice.why_not.get(given, question.advice.why)
    heading, rest = board(canvas, note).inset(-3, -4).cut_top(26, 2)
    price, why = rest.cut_bottom(18, 1)
    right, wrong = (verb_for(question.wanted, move) for move in (question.advice.move, given))
    draw_verdict(canvas, heading, False, f"{right.capitalize()}, not {wrong}")
    canvas.paragraph(reason, why, BODY, IVORY, middle=True)
    cost, bet = question.cost(given), format_money(question.wanted.bet)
    wordings = (
        (
            f"Cost with these cards left: {format_money(cost)} on {bet}",
            f"Cost here: {format_money(cost)} on {bet}",
            f"Cost: {format_money(cost)}",
        )
        if cost
        else ("No cost with these very cards",)
    )
    canvas.text(canvas.first_that_fits(wordings, STRONG, price.w), price, STRONG, GOLD)
