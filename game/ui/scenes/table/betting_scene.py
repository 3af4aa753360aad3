"""Round after round of a recorded game: the bets, and whatever comes before them."""

from collections.abc import Sequence

from game.engine import (
    Bet,
    DeckChoiceWanted,
    TableView,
)
from game.engine import events as ev
from game.saved_games import record_of
from game.session import Session
from game.ui.kit import Box, Canvas, Host, Input
from game.ui.scenes.table.bet_buttons import draw_closed_bar, draw_deck_choice
from game.ui.scenes.table.bet_taker import BetTaker
from game.ui.scenes.table.betting import BettingBar
from game.ui.scenes.table.bettor import SeatedBettor
from game.ui.scenes.table.count_check import CountCheck
from game.ui.scenes.table.purse import (
    LAST_HANDS,
    RoundResult,
    draw_last_hands,
)
from game.ui.stage.bar.side_panels import draw_corner_note
from game.ui.stage.layout import TableLayout
from game.ui.stage.playback import Beat
from game.ui.stage.playing_scene import PlayingScene
from sprites.theme import IVORY, LOSS


class BettingScene(PlayingScene):
    """A subclass calls `prepare_bet` once it is ready for the first."""

    def __init__(self, host: Host, session: Session) -> None:
        super().__init__(host, session)
        self.record = record = record_of(session)
        view, units = self.stage.view, {seat: plan.unit for seat, plan in record.plans.items()}
        self.people = {
            seat: SeatedBettor(view, seat, units.get(seat, 0))
            for seat, player in view.players.items()
            if player.human
        }
        for played in reversed(record.store.rounds.page(game_id=record.game_id, limit=LAST_HANDS)):
            self._note_results(played.final)
        self.bets = BetTaker(self, self.people, self.place_bets)
        self.count_check = CountCheck(host, self.stage.talk, session.setup.seats, self.practice, record.plans)

    @property
    def practice(self) -> bool:
        return self.record.store is not self.host.store

    @property
    def last_hands(self) -> tuple[RoundResult, ...]:
        return tuple(self.people[self.person].results)

    @property
    def in_a_hand(self) -> bool:
        view = self.stage.view
        bets_are_down = view.cards_on_table > 0 or all(view.player_at(seat).hands for seat in self.people)
        return view.round_open and bets_are_down and super().in_a_hand

    @property
    def bet_is_held(self) -> bool:
        """Whether something else must be done before the next bet."""
        return self.count_check.asking

    @property
    def counts_cards(self) -> bool:
        """Whether a side bet's odds are those of the cards left, which counts them for the player."""
        return self.coached

    @property
    def count_in_the_corner(self) -> bool:
        return self.coached and self.host.settings.show_count

    def prepare_bet(self) -> None:
        self.bets.consider(None if self.bet_is_held else self.decision)

    def place_bets(self, bets: Sequence[Bet]) -> None:
        """Every way of betting or sitting out ends here."""
        self.bets.place(bets)

    def update_count_check(self) -> bool:
        return self.coached and self.count_check.update(self.stage.view, self.decision)

    def amend_last_round(self, finished: TableView) -> None:
        """The round that was noted last went otherwise than it was shown to."""
        for bettor in self.people.values():
            bettor.amend(finished)

    def landed(self, beat: Beat) -> None:
        super().landed(beat)
        if isinstance(beat.event, ev.RoundEnded):
            self._note_results(beat.after)

    def handle(self, event: Input) -> bool:
        return super().handle(event) or (
            not self.waiting and (self.bets.bar or self.count_check).handle(event)
        )

    def play_on(self, dt: float) -> bool:
        changed = super().play_on(dt) | self.update_count_check()
        if self.bets.bar is not None:
            changed |= self.bets.bar.update(dt)
        self.prepare_bet()
        return changed

    def draw(self, canvas: Canvas) -> None:
        self.bets.lay_out_chips()
        super().draw(canvas)

    def draw_controls(self, canvas: Canvas, layout: TableLayout) -> None:
        self.bets.offer_pay_tables(canvas, layout)
        super().draw_controls(canvas, layout)
        self.bets.draw_pay_table(canvas, layout, self.counts_cards)

    def draw_between_rounds(self, canvas: Canvas, layout: TableLayout) -> None:
        bar, view = layout.bar, self.stage.view
        corner, _ = self.note_places(layout)
        if self.bets.bar is not None:
            if not self.bets.bar.showing_more:
                self.draw_beside_bets(canvas, bar.recent)
            self._draw_bet_notes(canvas, corner, self.bets.bar)
            self.bets.bar.draw(canvas, layout)
        elif self.waiting:
            self.draw_beside_bets(canvas, bar.recent)
            canvas.reuse(draw_closed_bar, bar, view.rules)
        elif self.count_check.asking:
            self.count_check.draw_question(canvas, bar)
            self.count_check.draw_note(canvas, corner)
        elif isinstance(view.prompt, DeckChoiceWanted):
            draw_deck_choice(canvas, bar.middle.middle(400), self.submit)

    def draw_beside_bets(self, canvas: Canvas, box: Box) -> None:
        canvas.reuse(draw_last_hands, box, self.last_hands)

    def in_the_corners(self, layout: TableLayout) -> list[Box]:
        spots = self.bets.bar is not None and len(self.bets.bar.wager.seats) > 1
        return super().in_the_corners(layout) + ([layout.spot_tools] if spots else [])

    def _draw_bet_notes(self, canvas: Canvas, corner: Box, betting: BettingBar) -> None:
        """The corner has room for one: a refusal, the count, or a count check's verdict."""
        wager = betting.wager
        if betting.refusal or wager.notice:
            draw_corner_note(
                canvas, corner, betting.refusal or wager.notice, LOSS if betting.refusal else IVORY
            )
        elif self.count_in_the_corner:
            draw_corner_note(canvas, corner, self.count_switch(wager.wanted.unseen).shown)
        else:
            self.count_check.draw_note(canvas, corner)

    def _note_results(self, finished: TableView) -> None:
        for bettor in self.people.values():
            bettor.note(finished)
