"""A whole game at the table: the purse, the menu, the records, and the way to game over."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.engine import (
    BetWanted,
    CashOut,
    DeckChoiceWanted,
    Ending,
)
from game.engine import events as ev
from game.places import name_of_table
from game.session import Session
from game.training.grading import Grader
from game.ui.destinations import Route, ToDeckCheck, ToHistory, ToKeyHelp, ToReview
from game.ui.kit import Action, Canvas, Host, Input, Key, Scene
from game.ui.kit.controls import ControlId
from game.ui.kit.widgets.buttons import go_on_button
from game.ui.scenes.table.betting_scene import BettingScene
from game.ui.scenes.table.endings.scene import GameOverScene
from game.ui.scenes.table.menu import TableMenu
from game.ui.scenes.table.pay_table import SIDE_BET_ACTIONS
from game.ui.scenes.table.purse import (
    cash_out_dialog,
    draw_bankroll,
    draw_cash_out,
)
from game.ui.scenes.table.small_print import small_print
from game.ui.stage.bar.side_panels import draw_corner_note
from game.ui.stage.felt.fixtures import draw_seal
from game.ui.stage.heading import Heading
from game.ui.stage.layout import TableLayout
from game.ui.stage.playback import Beat
from game.ui.stage.shows.new_trophies import Announcer
from game.ui.stage.stage_scene import Link, under_the_dimming
from sprites.theme import LOSS

LAST_LOOK_SECONDS = 2.2
"""How long the final round stays in full view before the ending."""


class TableScene(BettingScene):
    """Free play. The table of a contest is one of these with some of its public methods replaced."""

    def __init__(self, host: Host, session: Session) -> None:
        super().__init__(host, session)
        self.grader = Grader(self.record.store, host.workers)
        self.stage.talk.chatty = True
        self.stage.talk.onlooker.brought = tuple(map(session.setup.bankroll_of, session.setup.seats))
        self._name = name_of_table(session.setup.rules, session.setup.table_name)
        self._over_for = 0.0
        self.announcer = Announcer(host, session.setup)
        self.set_up()
        self.prepare_bet()

    def set_up(self) -> None:
        """Make whatever else needs the stage, and must be there before the first bet."""

    @property
    def review(self) -> ToReview:
        """It opens at the seat of whoever is playing now, if they have one."""
        view, profile = self.stage.view, self.host.store.profiles.current
        seat = next((seat for seat in self.people if view.seats[seat].name == profile), self.person)
        return ToReview(self.record, seat, self.grader)

    @property
    def last_look(self) -> float:
        return LAST_LOOK_SECONDS

    def heading(self) -> Heading:
        return self._name, *small_print(self.stage, self.session.setup, self.person, self.practice)

    def links(self) -> Sequence[Link]:
        return (
            Link("Chart", self.open_chart, Action.CHART, "chart"),
            Link("History", self.open_history, Action.HISTORY, "history"),
            Link("Menu", self.back, Action.BACK, "menu"),
        )

    def behind(self, control: ControlId | None) -> Route | Scene | None:
        if control is Action.CHART:
            return self.chart
        if control is Action.HISTORY and not self.waiting:
            return ToHistory(self.record, self.grader)
        if control is Action.CASH_OUT:
            return self.ending_scene(Ending.CASHED_OUT)
        return self.menu() if control is Action.BACK else None

    def back(self) -> None:
        if self.stage.view.ending is None:
            self.host.push(self.menu())
        else:
            self.host.push(self.ending_scene())

    def key_help(self) -> ToKeyHelp:
        offered = [SIDE_BET_ACTIONS[kind] for kind in self.stage.view.rules.side_bets]
        if any(len(bettor.spots) > 1 for bettor in self.people.values()):
            offered += Action.NEXT_SPOT, Action.SAME_ON_ALL
        return ToKeyHelp(tuple(offered))

    def menu(self) -> Scene:
        return TableMenu(self, self.person, self.grader, self.key_help())

    def ending_scene(self, expected: Ending | None = None) -> Scene:
        """With an `expected` ending, it is only for preparing."""
        view = replace(self.stage.view, ending=self.stage.view.ending or expected)
        return GameOverScene(self.host, view, self.session.setup, self.review)

    def open_history(self) -> None:
        if not self.waiting:
            self.host.go(ToHistory(self.record, self.grader))

    def open_deck_check(self) -> None:
        if not self.waiting:
            self.host.go(ToDeckCheck(self.record))

    def landed(self, beat: Beat) -> None:
        super().landed(beat)
        match beat.event:
            case ev.GameEnded(ending=Ending.CASHED_OUT | Ending.DECK_FINISHED):
                self._over_for = self.last_look
            case ev.GameEnded():
                self.host.prepare(self.ending_scene())

    def handle(self, event: Input) -> bool:
        if isinstance(event, Key) and event.presses(Action.HELP):
            self.host.go(self.key_help())
            return True
        return super().handle(event)

    def play_on(self, dt: float) -> bool:
        changed = super().play_on(dt)
        changed |= self.announcer.update(dt, self.round_seen)
        # Grading waits for a person's turn, when neither a computer player nor a show needs a core.
        if not (self.waiting or self.stage.celebration.running):
            self.grader.tick(dt)
        if self.stage.view.ending is not None and not self.stage.celebration.running:
            self._over_for += dt
            if self._over_for >= self.last_look:
                self.host.push(self.ending_scene())
                return True
        return changed

    def close(self) -> None:
        super().close()
        self.record.leave()
        if self.practice:
            self.record.store.close()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.announcer.draw_at_table(canvas, self.stage.layout)

    def draw_controls(self, canvas: Canvas, layout: TableLayout) -> None:
        self.draw_purse(canvas, layout)
        self.draw_seal(canvas, layout)
        if self.stage.view.ending is None:
            self.draw_way_out(canvas, layout)
        super().draw_controls(canvas, layout)

    def draw_purse(self, canvas: Canvas, layout: TableLayout) -> None:
        setup, view = self.session.setup, self.stage.view
        seat, at_stake = (
            view.seats[self.person],
            sum(view.seats[spot].at_stake for spot in self.people[self.person].spots),
        )
        worth = seat.bankroll + at_stake - self.stage.celebration.uncounted(self.person)
        change = worth - setup.bankroll_of(setup.seats[self.person])
        caption = seat.name if len(self.people) > 1 else "so far"
        canvas.reuse(draw_bankroll, layout.bar.purse, self.stage.bankroll(self.person), change, caption)

    def draw_way_out(self, canvas: Canvas, layout: TableLayout) -> None:
        ready = not self.waiting and self.session.game.why_not(CashOut()) is None
        canvas.reuse(draw_cash_out, layout.bar.purse, self._confirm_cash_out, ready)

    def draw_seal(self, canvas: Canvas, layout: TableLayout) -> None:
        """Once a shuffle is due, its fingerprint is on offer before any of its cards is dealt."""
        view = self.stage.view
        coming = view.shuffle_due and view.ending is None
        fingerprint = self.record.fingerprint(view.shuffles + coming)
        if fingerprint is not None and not self.stage.shuffling:
            with under_the_dimming(canvas):
                canvas.reuse(draw_seal, layout, fingerprint, coming, self.open_deck_check)

    def draw_between_rounds(self, canvas: Canvas, layout: TableLayout) -> None:
        if self.waiting or self.stage.view.ending is None:
            super().draw_between_rounds(canvas, layout)
        else:
            go_on_button(canvas, layout.bar.middle.middle(220), "See how it went", self.back)
        self.draw_save_warning(canvas, layout)

    def draw_save_warning(self, canvas: Canvas, layout: TableLayout) -> None:
        if not self.practice and self.host.store.problem is not None:
            _, corner = self.note_places(layout)
            draw_corner_note(canvas, corner, f"Not saving: {self.host.store.problem}", LOSS)

    @property
    def round_seen(self) -> int | None:
        """The last finished round, while a person is to bet and no show is on. After a game's last, None."""
        view = self.stage.view
        if self.stage.celebration.running or not isinstance(self.decision, BetWanted | DeckChoiceWanted):
            return None
        return view.round - view.round_open

    def _confirm_cash_out(self) -> None:
        """Its key is next to the chips' keys, and a game that has ended cannot be taken up again."""
        self.controls.focus = None
        alone = self.person if len(self.people) == 1 else None
        cash_out = partial(self.submit, CashOut())
        clicked = self.controls.hover is Action.CASH_OUT and not self.controls.keyboard_in_use
        self.host.push(cash_out_dialog(self.host, self.stage.view, alone, cash_out, meant=clicked))
        self.host.prepare(self.ending_scene(Ending.CASHED_OUT))
