"""Free play for somebody who has a plan: its help with bets, ways to stand back, and casino conditions."""

from collections.abc import Sequence
from functools import partial

from game.engine import Bet, BetWanted, MoveWanted
from game.saved_games import plans_for
from game.session import Choice
from game.training.casino.conditions import AT_HOME, Conditions
from game.training.standards import PlanStandard
from game.ui.destinations import ToKeyHelp
from game.ui.kit import Action, Box, Callback, Canvas, Input, Key
from game.ui.scenes.table.casino.floor import CasinoFloor
from game.ui.scenes.table.planned.bet_coach import BetCoach
from game.ui.scenes.table.planned.bet_panel import draw_bet_panel, draw_felt_note
from game.ui.scenes.table.planned.standing_back import StandingBack
from game.ui.scenes.table.scene import TableScene
from game.ui.scenes.table.small_print import plan_in_brief, small_print
from game.ui.stage.heading import Heading
from game.ui.stage.layout import TableLayout
from game.ui.stage.playback import Beat


class PlanTable(TableScene):
    """Somebody at it who has no plan is helped as at any table."""

    may_step_back = True
    """Whether Watch and Fresh shoe are offered."""

    def set_up(self) -> None:
        self.floor = CasinoFloor(self, self.conditions)
        self.standing_back = StandingBack(self, self._vet_leaving, self.may_step_back)
        self.stage.scenery.buttons_at_the_right = self.may_step_back
        self.bet_coach: BetCoach | None = None
        """There is one while a person whose standard is their plan is betting."""
        self._saved_plans = plans_for(self.host.store, self.session.setup)
        self._told: dict[int, set[str]] = {seat: set() for seat in self.record.plans}
        self._small_print = {seat: plan_in_brief(plan) for seat, plan in self.record.plans.items()}

    @property
    def conditions(self) -> Conditions:
        return self.host.settings.conditions

    @property
    def in_a_hand(self) -> bool:
        return super().in_a_hand and not self.standing_back.has_the_bar

    @property
    def bet_is_held(self) -> bool:
        return super().bet_is_held or self.floor.holds_the_bet or self.standing_back.holds_the_bet

    @property
    def counts_cards(self) -> bool:
        return super().counts_cards and not self.conditions.no_cards_left

    @property
    def count_in_the_corner(self) -> bool:
        on_the_panel = self._coaches_bets and not (self.bets.bar and self.bets.bar.showing_more)
        return super().count_in_the_corner and not on_the_panel

    def heading(self) -> Heading:
        heading, plan = super().heading(), self._small_print.get(self.person)
        if plan is None:
            return heading
        # Practice takes a line of its own, and the banner of whose turn it is leaves room for only three.
        if self.practice and len(self.people) > 1:
            game, _ = small_print(self.stage, self.session.setup, self.person, self.practice)
            return heading[0], game, plan
        return *heading, plan

    def key_help(self) -> ToKeyHelp:
        keys = super().key_help()
        hint = (Action.BET_HINT,) if self._coaches_bets else ()
        stepping = (Action.WATCH, Action.FRESH_SHOE) if self.may_step_back else ()
        calling = (Action.CALL_IT,) if self.conditions.dealer_errors else ()
        return keys._replace(offered=(*keys.offered, *hint, *stepping, *calling))

    def computer_choice(self, prompt: BetWanted | MoveWanted) -> Choice | None:
        if isinstance(prompt, BetWanted) and self.floor.is_away(prompt):
            return Choice(Bet(prompt.seat, 0), "")
        return super().computer_choice(prompt)

    def prepare_bet(self) -> None:
        super().prepare_bet()
        bar = self.bets.bar
        plan = self.record.plans.get(bar.wager.wanted.seat) if bar and self._judges_bets else None
        if bar is None or plan is None:
            self.bet_coach = None
        elif self.bet_coach is None or self.bet_coach.bar is not bar:
            self.bet_coach = BetCoach(self, bar, plan, self._told[self.person])

    def place_bets(self, bets: Sequence[Bet]) -> None:
        action = Action.GO_ON if any(bet.cents for bet in bets) else Action.SIT_OUT
        self._vet(action, bets, partial(super().place_bets, bets))

    def update_count_check(self) -> bool:
        decision = None if self.floor.holds_the_bet or self.standing_back.holds_the_bet else self.decision
        return self.count_check.update(self.stage.view, decision, self.conditions)

    def landed(self, beat: Beat) -> None:
        super().landed(beat)
        self.floor.landed(beat)
        if self.standing_back.watch is not None:
            self.standing_back.watch.landed(beat)

    def handle(self, event: Input) -> bool:
        if self.standing_back.handle(event) or self.floor.handle(event) or super().handle(event):
            return True
        # Its button may be behind the further tools.
        if (
            isinstance(event, Key)
            and event.presses(Action.BET_HINT)
            and self.bet_coach
            and self._coaches_bets
        ):
            self.bet_coach.press()
            return True
        return False

    def play_on(self, dt: float) -> bool:
        changed = self.floor.update(dt, self.conditions)
        if not self.floor.holds_the_bet:
            changed |= self.standing_back.update(dt, self._watch_stops_by_itself)
        if self.bet_coach is not None:
            changed |= self.bet_coach.update()
        changed |= super().play_on(dt)
        if self.bet_coach is not None and self.bet_coach.hinting:
            self.note_hint()
        if self.bet_coach is not None and self.bet_coach.note and not self.stage.celebration.running:
            changed |= self.stage.has_a_show
            self.stage.celebration.clear()  # Its ribbon lies where the note goes.
            self.stage.flourish.clear()
        return changed

    def resume(self) -> None:
        super().resume()
        if self.bet_coach is not None:
            self.bet_coach.forget_attempt()
        if (saved := plans_for(self.host.store, self.session.setup)) != self._saved_plans:
            self._saved_plans = saved
            self.host.toast("This table keeps the plan that you sat down with, until you leave and Continue.")

    def draw(self, canvas: Canvas) -> None:
        self.stage.bubbles.avoid_walking_tools = bool(self.standing_back.tools)
        super().draw(canvas)

    def draw_controls(self, canvas: Canvas, layout: TableLayout) -> None:
        super().draw_controls(canvas, layout)
        self.standing_back.draw_tools(canvas, layout)
        if self.bet_coach is not None and self.bets.side_bet_pointed_at is None and not self.stage.has_a_show:
            draw_felt_note(canvas, layout, self.bet_coach)
        self.floor.draw(canvas, layout)

    def draw_between_rounds(self, canvas: Canvas, layout: TableLayout) -> None:
        if self.standing_back.has_the_bar:
            self.standing_back.draw_bar(canvas, layout)
            self.draw_save_warning(canvas, layout)
        elif self.floor.has_the_bar:
            self.floor.draw_bar(canvas, layout)
        else:
            super().draw_between_rounds(canvas, layout)

    def draw_beside_bets(self, canvas: Canvas, box: Box) -> None:
        if self._coaches_bets:
            unseen = self.bets.bar.wager.wanted.unseen if self.bets.bar else self.stage.view.unseen
            draw_bet_panel(canvas, box, self.count_switch(unseen), self.bet_coach)
        else:
            super().draw_beside_bets(canvas, box)

    def in_the_corners(self, layout: TableLayout) -> list[Box]:
        return super().in_the_corners(layout) + ([layout.walking_tools] if self.standing_back.tools else [])

    @property
    def _judges_bets(self) -> bool:
        return self.coached and isinstance(self.coaching.standard_at(self.person), PlanStandard)

    @property
    def _coaches_bets(self) -> bool:
        return self._judges_bets and self.coaching.mode != "off"

    @property
    def _watch_stops_by_itself(self) -> bool:
        """To stop is to tell the count, which somebody who has put all help away does not want."""
        unaided = (
            self.conditions != AT_HOME and self.coaching.mode == "off" and not self.host.settings.show_count
        )
        return self.coached and not unaided

    def _vet(self, action: Action, bets: Sequence[Bet], go_ahead: Callback) -> None:
        if self.bet_coach is None:
            go_ahead()
        else:
            self.bet_coach.vet(action, bets, go_ahead)

    def _vet_leaving(self, action: Action, go_ahead: Callback) -> None:
        self._vet(action, (), go_ahead)
