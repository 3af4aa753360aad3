"""A whole game at the table: bets, rounds, the menu, and the way to game over."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.engine import (
    BetWanted,
    CashOut,
    DeckChoiceWanted,
    Ending,
    MoveWanted,
    TableView,
    TakeFreshDeck,
)
from game.engine import events as ev
from game.engine.spots import owner_of
from game.places import name_of_table
from game.saved_games import record_of
from game.session import Session
from game.training.grading import Grader
from game.ui.destinations import Route, ToChart, ToDeckCheck, ToHistory, ToKeyHelp, ToReview
from game.ui.kit import Action, Box, Canvas, Host, Input, Key, Scene
from game.ui.kit.controls import ControlId
from game.ui.kit.dialogs import Answer, Dialog
from game.ui.kit.widgets.buttons import button, go_on_button
from game.ui.scenes.table.bet_buttons import draw_closed_bar
from game.ui.scenes.table.bet_taker import BetTaker
from game.ui.scenes.table.betting import BettingBar
from game.ui.scenes.table.bettor import Bettor
from game.ui.scenes.table.count_check import CountCheck
from game.ui.scenes.table.endings.scene import GameOverScene
from game.ui.scenes.table.menu import TableMenu
from game.ui.scenes.table.pay_table import SIDE_BET_ACTIONS
from game.ui.scenes.table.purse import LAST_HANDS, Result, draw_bankroll, draw_cash_out, draw_last_hands
from game.ui.scenes.table.small_print import small_print
from game.ui.stage.announcer import Announcer
from game.ui.stage.coach_panel import count_in_brief
from game.ui.stage.felt import draw_seal
from game.ui.stage.heading import Heading
from game.ui.stage.layout import TableLayout
from game.ui.stage.playback import Beat
from game.ui.stage.playing_scene import PlayingScene
from game.ui.stage.side_panels import draw_corner_note
from game.ui.stage.stage_scene import Link, under_the_dimming
from sprites.theme import IVORY, LOSS

LAST_LOOK_SECONDS = 2.2
"""How long the final round stays in full view before the ending."""


class TableScene(PlayingScene):
    """Free play. The table of a contest is one of these with some of its public methods replaced."""

    def __init__(self, host: Host, session: Session) -> None:
        self.record = record_of(session)
        super().__init__(host, session)
        self.grader = Grader(self.record.store, host.workers)
        view = self.stage.view
        self._people = {seat: Bettor(view, seat) for seat, player in view.players.items() if player.human}
        for played in reversed(self.record.store.rounds.page(game_id=self.record.game_id, limit=LAST_HANDS)):
            self._note_results(played.final)
        self.stage.talk.chatty = True
        self.stage.talk.onlooker.brought = tuple(map(session.setup.bankroll_of, session.setup.seats))
        prompt = session.prompt
        asked = owner_of(view.seats, prompt.seat) if isinstance(prompt, BetWanted | MoveWanted) else None
        self.person = asked if asked in self._people else min(self._people)
        """The own seat of the person who decided last, and whose figures are on show."""
        self.bets = BetTaker(self, self._people)
        self._count_check = CountCheck(host, self.stage.talk, session.setup.seats, self.practice)
        self._name = name_of_table(session.setup.rules, session.setup.table_name)
        self._over_for = 0.0
        self.announcer = Announcer(host, session.setup)
        self.prepare_bet()

    @property
    def practice(self) -> bool:
        return self.record.store is not self.host.store

    @property
    def review(self) -> ToReview:
        """It opens at the seat of whoever is playing now, if they have one."""
        view, profile = self.stage.view, self.host.store.profiles.current
        seat = next((seat for seat in self._people if view.seats[seat].name == profile), self.person)
        return ToReview(self.record, seat, self.grader)

    @property
    def last_look(self) -> float:
        return LAST_LOOK_SECONDS

    @property
    def last_hands(self) -> tuple[Result, ...]:
        return tuple(self._people[self.person].results)

    @property
    def in_a_hand(self) -> bool:
        view = self.stage.view
        bets_are_down = view.cards_on_table > 0 or all(view.player_at(seat).hands for seat in self._people)
        return view.round_open and bets_are_down and super().in_a_hand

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
            return ToChart(self.stage.view.rules)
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
        if any(len(bettor.spots) > 1 for bettor in self._people.values()):
            offered += Action.NEXT_SPOT, Action.SAME_ON_ALL
        return ToKeyHelp(tuple(offered))

    def menu(self) -> Scene:
        return TableMenu(self, self.person, self.grader, self.key_help())

    def ending_scene(self, expected: Ending | None = None) -> Scene:
        """With an `expected` ending, it is only for preparing."""
        view = replace(self.stage.view, ending=self.stage.view.ending or expected)
        return GameOverScene(self.host, view, self.session.setup, self.review)

    def prepare_bet(self) -> None:
        self.bets.consider(None if self._count_check.asking else self.decision)

    def open_history(self) -> None:
        if not self.waiting:
            self.host.go(ToHistory(self.record, self.grader))

    def open_deck_check(self) -> None:
        if not self.waiting:
            self.host.go(ToDeckCheck(self.record))

    def landed(self, beat: Beat) -> None:
        super().landed(beat)
        match beat.event:
            case BetWanted(seat=seat) | MoveWanted(seat=seat) if beat.after.seats[seat].human:
                self.person = owner_of(beat.after.seats, seat)
            case ev.RoundEnded():
                self._note_results(beat.after)
            case ev.GameEnded(ending=Ending.CASHED_OUT | Ending.DECK_FINISHED):
                self._over_for = self.last_look
            case ev.GameEnded():
                self.host.prepare(self.ending_scene())

    def handle(self, event: Input) -> bool:
        if isinstance(event, Key) and event.presses(Action.HELP):
            self.host.go(self.key_help())
            return True
        return super().handle(event) or (
            not self.waiting and (self.bets.bar or self._count_check).handle(event)
        )

    def play_on(self, dt: float) -> bool:
        changed = super().play_on(dt)
        changed |= self.coached and self._count_check.update(self.stage.view, self.decision)
        if self.bets.bar is not None:
            changed |= self.bets.bar.update(dt)
        self.prepare_bet()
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
        self.bets.lay_out_chips()
        super().draw(canvas)
        self.announcer.draw_at_table(canvas, self.stage.layout)

    def draw_controls(self, canvas: Canvas, layout: TableLayout) -> None:
        self.draw_purse(canvas, layout)
        self.draw_seal(canvas, layout)
        if self.stage.view.ending is None:
            self.draw_way_out(canvas, layout)
        self.bets.offer_pay_tables(canvas, layout)
        super().draw_controls(canvas, layout)
        self.bets.draw_pay_table(canvas, layout)

    def draw_purse(self, canvas: Canvas, layout: TableLayout) -> None:
        setup, view = self.session.setup, self.stage.view
        seat, at_stake = (
            view.seats[self.person],
            sum(view.seats[spot].at_stake for spot in self._people[self.person].spots),
        )
        worth = seat.bankroll + at_stake - self.stage.celebration.uncounted(self.person)
        change = worth - setup.bankroll_of(setup.seats[self.person])
        caption = seat.name if len(self._people) > 1 else "match" if view.match_rounds else "so far"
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
        bar, view = layout.bar, self.stage.view
        if self.bets.bar is not None:
            self._draw_betting(canvas, layout, self.bets.bar)
        elif self.waiting:
            canvas.reuse(draw_last_hands, bar.recent, self.last_hands)
            canvas.reuse(draw_closed_bar, bar, view.rules)
        elif self._count_check.asking:
            self._count_check.draw(canvas, layout)
        elif isinstance(view.prompt, DeckChoiceWanted):
            self._draw_deck_choice(canvas, bar.middle.middle(400))
        elif view.ending is not None:
            go_on_button(canvas, bar.middle.middle(220), "See how it went", self.back)
        self.draw_save_warning(canvas, layout)

    def draw_save_warning(self, canvas: Canvas, layout: TableLayout) -> None:
        if not self.practice and self.host.store.problem is not None:
            spot_tools = self.bets.bar is not None and len(self.bets.bar.wager.seats) > 1
            corner = layout.corner.moved(0, -layout.spot_tools.h - 4) if spot_tools else layout.corner
            draw_corner_note(canvas, corner, f"Not saving: {self.host.store.problem}", LOSS)

    @property
    def round_seen(self) -> int | None:
        """The last finished round, while a person is to bet and no show is on. After a game's last, None."""
        view = self.stage.view
        if self.stage.celebration.running or not isinstance(self.decision, BetWanted | DeckChoiceWanted):
            return None
        return view.round - view.round_open

    def _draw_deck_choice(self, canvas: Canvas, box: Box) -> None:
        fresh, end = box.columns(2, 8)
        play_on, stop = partial(self.submit, TakeFreshDeck()), partial(self.submit, CashOut())
        go_on_button(canvas, fresh, "Fresh deck", play_on, action=Action.FRESH_DECK, detail="Play on")
        button(canvas, end, "End the game", stop, Action.END_GAME, detail="See how it went")

    def _draw_betting(self, canvas: Canvas, layout: TableLayout, betting: BettingBar) -> None:
        wager = betting.wager
        if not betting.showing_more:
            canvas.reuse(draw_last_hands, layout.bar.recent, self.last_hands)
        if betting.refusal or wager.notice:
            colour = LOSS if betting.refusal else IVORY
            draw_corner_note(canvas, layout.right_corner, betting.refusal or wager.notice, colour)
        elif self.coached and canvas.settings.show_count:
            draw_corner_note(
                canvas, layout.right_corner, count_in_brief(wager.wanted.unseen, wager.wanted.rules)
            )
        else:
            self._count_check.draw(canvas, layout)
        betting.draw(canvas, layout)

    def _note_results(self, finished: TableView) -> None:
        for bettor in self._people.values():
            bettor.note(finished)

    def _confirm_cash_out(self) -> None:
        """Its key is next to the chips' keys, and a game that has ended cannot be taken up again."""
        view, self.controls.focus = self.stage.view, None
        alone = len(self._people) == 1
        leaving = "Yours to take with you." if alone else "The game ends for everybody."
        text = f"{leaving} The match stops here." if view.match_rounds else leaving
        answers = Answer("Play on"), Answer("Cash out", partial(self.submit, CashOut()))
        bankroll = view.seats[self.person].bankroll if alone else None
        self.host.push(Dialog(self.host, "Cash out?", text, answers, cents=bankroll))
        self.host.prepare(self.ending_scene(Ending.CASHED_OUT))
