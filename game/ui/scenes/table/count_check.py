"""Now and then, before a bet, the table asks for the count. The last round stays in view."""

from collections.abc import Mapping
from types import MappingProxyType

from game.engine import BetWanted, Prompt, TableView
from game.engine.randomness import Stream, fresh_seed
from game.engine.spots import owner_of
from game.odds.counts import HI_LO
from game.odds.words import count_in_words, in_halves
from game.players import Seat
from game.players.game_plan import GamePlan
from game.training.casino.conditions import AT_HOME, Conditions
from game.training.count_checks import AnsweredCheck, Sight
from game.training.drills.progress import Checks, Progress
from game.ui.kit import Action, Box, Canvas, Host, Input
from game.ui.kit.widgets.buttons import button
from game.ui.kit.widgets.number_dial import NumberDial, running_count_dial
from game.ui.sound import Sound
from game.ui.stage.bar.side_panels import draw_corner_note
from game.ui.stage.layout.bar import Bar
from game.ui.stage.talk.commentary import Commentary
from sprites.theme import GAIN, IVORY, LOSS, Colour

ROUNDS_APART = (3, 4, 5, 6)
INVITATION = "Place your bets."
NO_PLANS: Mapping[int, GamePlan] = MappingProxyType({})


class CountCheck:
    """A person is asked in the count of their plan, or else in Hi-Lo."""

    rounds_apart: tuple[int, ...] = ROUNDS_APART
    way_out = "Skip"

    def __init__(
        self,
        host: Host,
        talk: Commentary,
        seats: tuple[Seat, ...],
        practice: bool,
        plans: Mapping[int, GamePlan] = NO_PLANS,
    ) -> None:
        self._host = host
        self._plans = plans
        self._talk = talk
        self._profiles = {} if practice else {at: seat.name for at, seat in enumerate(seats) if seat.profile}
        self._whim = Stream(fresh_seed(), "count checks")
        self._due_after: int | None = None
        self._seat = 0
        self._check: AnsweredCheck | None = None
        self._true_is_next = False
        self._dial: NumberDial | None = None
        self._note: tuple[str, Colour] | None = None
        self._told_of_waiting = False
        self._unkept: dict[int, Checks] = {}

    @property
    def asking(self) -> bool:
        return self._dial is not None

    @property
    def count_on_show(self) -> bool:
        return self._host.settings.show_count

    def update(self, view: TableView, decision: Prompt | None, conditions: Conditions = AT_HOME) -> bool:
        """`decision` is what a person is being asked, or None while their bet must wait.

        Returns whether there is something new to show.
        """
        was_asking = self.asking
        if self._due_after is None:
            self._put_off(view.round)
            return False
        if not isinstance(decision, BetWanted):
            self._dial = self._note = None
            return was_asking
        seat = owner_of(view.seats, decision.seat)
        plan = self._plans.get(seat)
        running = self._host.settings.count_checks or (plan is not None and conditions.running_checks)
        true = plan is not None and conditions.true_checks and plan.count.balanced
        due = view.round >= self._due_after
        if not (running or true):
            self._dial = self._note = None
        elif self.count_on_show:
            self._dial = self._note = None
            if due and not self._told_of_waiting:
                self._told_of_waiting = True
                self._host.toast(
                    f"Count checks wait while the count is on show. {Action.SHOW_COUNT.cap} hides it."
                )
                return True
        elif due and not (was_asking or view.round_open or view.shuffle_due):
            sight = Sight.of(plan.count if plan else HI_LO, view.rules, decision.unseen, view.cards_on_table)
            self._seat, self._check, self._true_is_next = (
                seat,
                AnsweredCheck(sight, view.round, view.shuffles),
                true,
            )
            if running:
                self._ask_for_the_running_count()
            else:
                self._ask_for_the_true_count()
        return self.asking != was_asking

    def handle(self, event: Input) -> bool:
        return self._dial is not None and self._dial.handle(event)

    def draw_question(self, canvas: Canvas, bar: Bar) -> None:
        """It takes the place of the betting bar."""
        if self._dial is not None:
            self._dial.draw(canvas, bar.middle)
            way_out = bar.right.middle(h=bar.middle.h).cut_left(120)[0]
            button(canvas, way_out, self.way_out, self._end, Action.SKIP)

    def draw_note(self, canvas: Canvas, corner: Box) -> None:
        """A verdict stays until the bet is placed."""
        if self._note is not None:
            draw_corner_note(canvas, corner, *self._note)

    def mark(self, check: AnsweredCheck) -> None:
        """Tell how a check went, and keep the score. One that was skipped is only answered."""
        if check.running is None and check.true is None:
            self._note = _the_answer(check.sight, self._true_is_next), IVORY
            return
        verdicts = [] if check.running is None else [_running_verdict(check)]
        verdicts += [] if check.true is None else [_true_verdict(check)]
        right = (check.running is None or check.running_is_right) and (
            check.true is None or check.true_is_right
        )
        checks = self._score(right)
        lines = *verdicts, f"{checks.right:,} of {checks.asked:,} right so far."
        self._note = "\n".join(lines), GAIN if right else LOSS
        self._host.play(Sound.WIN if right else Sound.LOSS)

    def _put_off(self, rounds_played: int) -> None:
        self._due_after = rounds_played + self._whim.choice(self.rounds_apart)

    def _ask_for_the_running_count(self) -> None:
        assert self._check is not None
        sight = self._check.sight
        self._dial = running_count_dial(sight.count, sight.rules, self._take_the_running_count)
        self._talk.caption = "Before you bet: what is the running count?"

    def _ask_for_the_true_count(self) -> None:
        assert self._check is not None
        self._dial = NumberDial("True count", self._take_the_true_count)
        first = self._check.running is None
        self._talk.caption = "Before you bet: what is the true count?" if first else "And the true count?"

    def _take_the_running_count(self, given: float) -> None:
        assert self._check is not None
        self._check = self._check._replace(running=given)
        if self._true_is_next:
            self._ask_for_the_true_count()
        else:
            self._end()

    def _take_the_true_count(self, given: float) -> None:
        assert self._check is not None
        self._check = self._check._replace(true=given)
        self._end()

    def _end(self) -> None:
        assert self._check is not None
        self._dial, self._talk.caption = None, INVITATION
        self._put_off(self._check.round)
        self.mark(self._check)

    def _score(self, right: bool) -> Checks:
        """A guest's score, and any in a practice game, lasts only as long as the sitting."""
        seat, name = self._seat, self._profiles.get(self._seat)
        if name is None or self._host.store.profiles.named(name) is None:
            self._unkept[seat] = self._unkept.get(seat, Checks()).after(right)
            return self._unkept[seat]
        progress = Progress(self._host.store, name)
        progress.checks = progress.checks.after(right)
        progress.save()
        return progress.checks


def _the_answer(sight: Sight, with_true: bool) -> str:
    true = f"\nThe true count is {count_in_words(sight.reading)}." if with_true else ""
    return f"The running count is {in_halves(sight.running)}.{true}"


def _running_verdict(check: AnsweredCheck) -> str:
    assert check.running is not None
    count = in_halves(check.sight.running)
    if check.running_is_right:
        return f"Right: the count is {count}."
    return f"No: it is {count}, not {in_halves(check.running)}."


def _true_verdict(check: AnsweredCheck) -> str:
    assert check.true is not None
    own, given = check.own_sight, count_in_words(check.true)
    if check.true_is_right:
        return (
            f"True {given} is right{'' if check.true in check.sight.honest_readings else ' for your count'}."
        )
    less = f", less the usual {count_in_words(round(own.usual))}," if round(own.usual) else ""
    division = f"{in_halves(own.running)}{less} in {own.decks_left:.1f} decks"
    return f"{division} is true {count_in_words(own.reading)}, not {given}."
