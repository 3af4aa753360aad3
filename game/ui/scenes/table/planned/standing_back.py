"""The two ways not to play a shoe: Watch, and Fresh shoe."""

import math
from collections.abc import Callable
from functools import partial

from game.engine import BetWanted, ChangeShoe
from game.players.game_plan import GamePlan
from game.training.watching import count_is_right, why_not_walk, why_not_watch
from game.ui.kit import Action, Callback, Canvas, Click, Input, Key
from game.ui.scenes.table.bet_buttons import Tool
from game.ui.scenes.table.betting_scene import BettingScene
from game.ui.scenes.table.planned.watch import Watch
from game.ui.scenes.table.planned.watch_bar import (
    draw_walking_tools,
    draw_watch_bar,
    until_when,
)
from game.ui.sound import Sound
from game.ui.stage.layout import TableLayout

DEAF_SECONDS = 0.8
"""Once a watch has stopped itself, presses that were hurrying it deal nothing until they pause so long."""


class StandingBack:
    """One person watches at a time, so that the one key can always end it."""

    def __init__(self, table: BettingScene, vet: Callable[[Action, Callback], None], offered: bool) -> None:
        """`vet` may stop a person who would leave a count that is right."""
        self.watch: Watch | None = None
        self._table = table
        self._vet = vet
        self._offered = offered
        self._stops_by_itself = True
        self._deaf_until = -math.inf
        self._news = ""

    @property
    def holds_the_bet(self) -> bool:
        return self.watch is not None and self.watch.answers(self._table.decision)

    @property
    def has_the_bar(self) -> bool:
        """Unless another person will need it."""
        return self.watch is not None and len(self._table.people) == 1

    @property
    def tools(self) -> tuple[Tool, ...]:
        """Those in the corner."""
        table, bar = self._table, self._table.bets.bar
        if self.watch is not None:
            return () if self.has_the_bar else (Tool("Step in", self.step_in, Action.WATCH),)
        if (
            not self._offered
            or bar is None
            or (plan := table.record.plans.get(bar.wager.wanted.seat)) is None
        ):
            return ()
        wanted = bar.wager.wanted
        watch = partial(self._leave, Action.WATCH, plan, wanted, partial(self._begin, wanted.seat, plan))
        walk = partial(self._leave, Action.FRESH_SHOE, plan, wanted, self._walk)
        no_walk = table.session.game.why_not(ChangeShoe()) or why_not_walk(wanted)
        return (
            Tool("Watch", watch, Action.WATCH, why_not_watch(table.stage.view, wanted)),
            Tool("Fresh shoe", walk, Action.FRESH_SHOE, no_walk),
        )

    def step_in(self) -> None:
        self.watch = self._table.controls.focus = None  # Or the focus would pass to Watch, and not to Deal.

    def handle(self, event: Input) -> bool:
        """It comes before the table, where any click would only hurry the cards."""
        table = self._table
        hurries = isinstance(event, Key) and event.means(Action.GO_ON)
        if hurries and table.host.now < self._deaf_until:
            self._deaf_until = table.host.now + DEAF_SECONDS
            return True
        if self.watch is None:
            return isinstance(event, Key) and self._explain_a_dead_key(event)
        if isinstance(event, Click):
            button = next((each for each in table.controls.all if each.action is Action.WATCH), None)
            return button is not None and button.box.holds(event.at) and table.controls.handle(event)
        if hurries and self.holds_the_bet:
            self.watch.hurry()
            return True
        return False

    def update(self, dt: float, stops_by_itself: bool) -> bool:
        table, watch, self._stops_by_itself = self._table, self.watch, stops_by_itself
        if self._news:
            # A count check may have come before the bet, and then its verdict has the corner.
            if table.bets.bar is not None:
                table.bets.bar.wager.notice = self._news
            self._news = ""
        elif watch is not None and table.stage.view.ending is not None:
            self.watch = None
        elif watch is None or not self.holds_the_bet:
            return False
        elif stops_by_itself and watch.is_right(table.decision):
            table.note_hint()
            self._stop("The count is right, so you are back in.")
        elif reason := watch.why_stop(table.decision):
            self._stop(reason)
        else:
            return watch.look(dt)
        return True

    def draw_bar(self, canvas: Canvas, layout: TableLayout) -> None:
        assert self.watch is not None
        table, until = self._table, until_when(self.watch.plan, self._stops_by_itself)
        if not table.stage.playback.card_seconds:
            until += f" {Action.GO_ON.cap} hurries the cards."
        count = table.count_switch(table.stage.view.unseen) if table.coached else None
        canvas.reuse(draw_watch_bar, layout.bar, self.watch.rounds, until, count, self.step_in)

    def draw_tools(self, canvas: Canvas, layout: TableLayout) -> None:
        draw_walking_tools(canvas, layout.walking_tools, self.tools)

    def _explain_a_dead_key(self, key: Key) -> bool:
        for tool in self.tools:
            if tool.why_not and key.presses(tool.action) and self._table.bets.bar is not None:
                self._table.bets.bar.refuse(tool.why_not)
                return True
        return False

    def _leave(self, action: Action, plan: GamePlan, wanted: BetWanted, go_ahead: Callback) -> None:
        if count_is_right(plan, wanted):
            self._vet(action, go_ahead)
        else:
            go_ahead()

    def _begin(self, seat: int, plan: GamePlan) -> None:
        self._table.bets.put_away()
        self.watch = Watch(self._table, seat, plan)
        self.watch.go_on()

    def _walk(self) -> None:
        self._table.bets.put_away()
        self._table.submit(ChangeShoe())

    def _stop(self, reason: str) -> None:
        self.step_in()
        self._news, self._deaf_until = reason, self._table.host.now + DEAF_SECONDS
        self._table.host.play(Sound.LIFT)
