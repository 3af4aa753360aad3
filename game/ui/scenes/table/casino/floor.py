"""Brings casino conditions to a table.

The engine plays as it always does. The stage is told a different story: finished hands are settled early, and
now and then a hand wrongly. Once a round has ended the stage is held for a last look, so that no bet, trophy
or record comes before the picture is the engine's own again.
"""

from collections.abc import Sequence
from dataclasses import replace

from game.engine import BetWanted, Event, MoveWanted, Stream, TableView
from game.engine import events as ev
from game.engine.randomness import fresh_seed
from game.engine.spots import owner_of
from game.training.casino.comings import Comings
from game.training.casino.conditions import Conditions
from game.training.casino.errors import DealerError, ErrorTally, FallibleDealer
from game.ui.kit import Action, Canvas, Input, Key
from game.ui.scenes.table.casino.clearing import Clearing
from game.ui.scenes.table.casino.last_look import LEAST_SECONDS, LastLook
from game.ui.scenes.table.casino.prompting import Prompting
from game.ui.scenes.table.purse import draw_last_hands
from game.ui.scenes.table.scene import TableScene
from game.ui.sound import Sound
from game.ui.stage.layout import TableLayout
from game.ui.stage.playback import Beat
from game.ui.stage.staging import Staging


class CasinoFloor:
    def __init__(self, table: TableScene, conditions: Conditions) -> None:
        self._table, self._stage = table, table.stage
        self.conditions = conditions
        self.errors = ErrorTally()
        seed = fresh_seed() if table.session.setup.seed is None else table.session.setup.seed
        self._dealer = FallibleDealer(Stream(seed, "dealer's errors"))
        self._comings = Comings(Stream(seed, "comings and goings"))
        self._clearing = Clearing(table)
        self._prompting = Prompting(table)
        self._error: DealerError | None = None
        self._look: LastLook | None = None
        self._early: list[ev.HandSettled] = []
        self._reminder = ""
        self._erred_in = self._seated_after = self._stage.view.round - self._stage.view.round_open
        """The last rounds for which an error, and the company, have been decided."""
        self._stage.playback.retell = self._retell
        self._restage()

    @property
    def holds_the_bet(self) -> bool:
        """Whether the next bet must wait."""
        return self._look is not None

    @property
    def has_the_bar(self) -> bool:
        return self._look is not None and self._look.has_the_bar

    def is_away(self, wanted: BetWanted) -> bool:
        """Whether the computer player who is asked has left the table for now, and so sits out."""
        return owner_of(self._stage.view.seats, wanted.seat) in self._comings.away

    def update(self, dt: float, conditions: Conditions) -> bool:
        self.conditions = conditions
        if not conditions.come_and_go:
            self._comings.call_all_back()
        changed = self._clearing.update(dt)
        changed |= conditions.pace and self._prompting.update(dt, conditions.speed.patience)
        if self._look is not None:
            changed |= self._go_on_looking(self._look, dt)
        elif conditions.clears_hands:
            changed |= self._clear_what_was_left()
        return self._restage() | changed

    def landed(self, beat: Beat) -> None:
        """The player has just seen this event happen."""
        event, view = beat.event, beat.after
        self._clearing.landed(event)
        if isinstance(event, ev.HandSettled) and event in self._early:
            self._clearing.take_up(event)
        elif isinstance(event, ev.RoundEnded):
            self._end_the_round(view)
        elif isinstance(event, ev.TableCleared) and self._reminder:
            self._stage.talk.give_verdict(self._reminder)
        elif isinstance(event, BetWanted):
            self._reminder = ""
            self._let_people_move(view)
        self._restage()

    def handle(self, event: Input) -> bool:
        """With no button to press, a last look can be hurried only as the cards can."""
        hurrying = isinstance(event, Key) and event.presses(Action.GO_ON) and not self.conditions.pace
        if hurrying and self._look is not None and not self.has_the_bar:
            self._go_on()
            return True
        return False

    def draw_bar(self, canvas: Canvas, layout: TableLayout) -> None:
        """In place of the bar between rounds. Pre: `has_the_bar`."""
        assert self._look is not None
        canvas.reuse(draw_last_hands, layout.bar.recent, self._table.last_hands)
        self._look.draw(canvas, layout.bar, self.conditions, self.errors, self._call, self._go_on)

    def draw(self, canvas: Canvas, layout: TableLayout) -> None:
        """Over the bar and the table."""
        self._clearing.draw(canvas, layout)

    def _restage(self) -> bool:
        """Returns whether the table looks different."""
        stage, conditions, was = self._stage, self.conditions, self._stage.staging
        remark = stage.talk.remark
        stage.playback.card_seconds = conditions.speed.a_card if conditions.pace else 0
        stage.staging = Staging(
            totals=not conditions.no_totals,
            cards_left=not conditions.no_cards_left,
            tray=conditions.tray,
            away=self._comings.away,
            swept=self._clearing.swept,
            swept_cards=self._clearing.swept_cards,
            misread=self._error.reads if self._error else (),
            leaving=remark.seat if remark and remark.seat in self._comings.away else None,
        )
        return stage.staging != was

    def _retell(self, event: Event, view: TableView) -> Sequence[Event]:
        """What the stage shows in place of an event that is next after this view."""
        if isinstance(event, ev.TableCleared) and not any(seat.hands for seat in view.seats):
            return ()
        if isinstance(event, ev.DealerDrew | ev.HandSettled):
            self._consider_an_error(view)
        if isinstance(event, ev.HandSettled):
            if view.seats[event.seat].hands[event.hand].net is not None:
                return ()
            return (self._error.in_place_of(event) if self._error else event,)
        early = self._clearing.settled_before(event, view) if self.conditions.clears_hands else []
        self._early += early
        return (*early, event)

    def _consider_an_error(self, view: TableView) -> None:
        """As soon as the engine, which is ahead of the screen, has settled the round."""
        session = self._table.session
        if view.round <= self._erred_in or isinstance(session.prompt, MoveWanted):
            return
        self._erred_in = view.round
        if self.conditions.dealer_errors:
            self._error = self._dealer.error_in(session.game.view(), self.conditions.hands_per_error)
            self._restage()

    def _end_the_round(self, view: TableView) -> None:
        if self._early and self._error is None:  # The round may have been void after all.
            self._stage.playback.amend(self._true_view())
        self._early = []
        look = LastLook(view, self.conditions.dealer_errors)
        if view.dealer and (self._error or look.seconds(self.conditions) != 0):
            self._look, self._stage.playback.held = look, True

    def _clear_what_was_left(self) -> bool:
        """A game may be resumed, or the conditions switched on, with the last round still lying."""
        stage, view = self._stage, self._stage.view
        if stage.busy or view.round_open or not view.dealer or view.prompt is None:
            return False
        stage.add([view.prompt])
        self._look, stage.playback.held, stage.pending_bets = LastLook(view, may_be_called=False), True, {}
        return True

    def _go_on_looking(self, look: LastLook, dt: float) -> bool:
        if not self.conditions.dealer_errors and (look.has_the_bar or self._error):
            look.has_the_bar = False
            self._put_right()
        look.age += 0 if self._stage.celebration.counting else dt
        seconds = look.seconds(self.conditions)
        if seconds is not None and look.age >= seconds:
            self._finish(look)
            return True
        return seconds is not None and look.open_to_a_call

    def _call(self) -> None:
        if self._look is not None and self._look.open_to_a_call:
            self._answer(self._look, called=True)

    def _go_on(self) -> None:
        if self._look is not None and self._look.age >= LEAST_SECONDS:
            self._finish(self._look)

    def _finish(self, look: LastLook) -> None:
        if self._error is not None:
            self._reminder = self._answer(look, called=False)
            return
        self._look, self._stage.playback.held = None, False
        if self.conditions.clears_hands and self._table.session.prompt is not None:
            self._stage.playback.cut_in(ev.TableCleared())

    def _answer(self, look: LastLook, called: bool) -> str:
        """Returns what the dealer has said."""
        error = self._error
        self.errors.note(error, called)
        words = look.answer(error, called, self._true_view())
        self._table.host.play(Sound.WIN if error and called else Sound.REFUSED)
        self._put_right()
        self._stage.talk.give_verdict(words)
        return words

    def _put_right(self) -> None:
        if self._error is not None:
            self._error = None
            self._stage.put_right(self._true_view())
            self._table.amend_last_round(self._stage.view)
            self._restage()

    def _true_view(self) -> TableView:
        """Pre: the screen has come to the end of a round, and so has caught up with the engine."""
        return replace(self._stage.view, seats=self._table.session.game.view().seats)

    def _let_people_move(self, view: TableView) -> None:
        """Nobody walks away from a match."""
        if not self.conditions.come_and_go or view.match_rounds:
            return
        if view.round > self._seated_after and not view.round_open:
            self._seated_after = view.round
            computers = [index for index, seat in view.players.items() if not (seat.human or seat.left)]
            if change := self._comings.before_a_round(computers):
                self._stage.talk.remark_by(*change)
