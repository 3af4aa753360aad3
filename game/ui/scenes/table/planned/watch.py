"""A person stands back, and rounds go by on their own until the count is right or they step in."""

import math

from game.engine import Bet, BetWanted, DeckChoiceWanted, Prompt, TakeFreshDeck
from game.engine import events as ev
from game.players.game_plan import GamePlan
from game.training.watching import NOBODY_TO_WATCH, count_is_right, why_not_watch
from game.ui.scenes.table.betting_scene import BettingScene
from game.ui.stage.playback import Beat

LOOK_SECONDS = 1.4
"""How long a finished round lies on the table."""
SECONDS_TO_COUNT_A_CARD = 0.3
"""At instant speed no card is seen to land, so the look is this much longer for each."""


class Watch:
    """One person's, from the bet at which it begins. Anybody else at the table plays on as usual."""

    def __init__(self, table: BettingScene, seat: int, plan: GamePlan) -> None:
        self.seat = seat
        self.plan = plan
        self.rounds = 0
        self._table = table
        self._looked = 0.0
        self._cards_were_dealt = True

    def answers(self, decision: Prompt | None) -> bool:
        """Whether it is for the watch to make this decision."""
        if isinstance(decision, DeckChoiceWanted):
            return len(self._table.people) == 1
        return isinstance(decision, BetWanted) and decision.seat == self.seat

    def is_right(self, decision: Prompt | None) -> bool:
        return isinstance(decision, BetWanted) and count_is_right(self.plan, decision)

    def why_stop(self, decision: Prompt | None) -> str | None:
        """It must never go round with no cards."""
        if not isinstance(decision, BetWanted):
            return None
        return why_not_watch(self._table.stage.view, decision) if self._cards_were_dealt else NOBODY_TO_WATCH

    def landed(self, beat: Beat) -> None:
        if isinstance(beat.event, ev.RoundEnded):
            self.rounds += 1
            self._cards_were_dealt = any(seat.hands for seat in beat.after.seats)

    def look(self, dt: float) -> bool:
        """Returns whether the look is over, and the next round begun. Pre: it `answers` the open decision."""
        self._looked += dt
        lying = self._table.stage.view.cards_on_table
        to_count = 0 if self._table.host.settings.pace else lying
        over = not lying or self._looked >= LOOK_SECONDS + SECONDS_TO_COUNT_A_CARD * to_count
        if over:
            self.go_on()
        return over

    def hurry(self) -> None:
        self._looked = math.inf

    def go_on(self) -> None:
        """Pre: it `answers` the open decision."""
        table, self._looked = self._table, 0
        if isinstance(table.decision, DeckChoiceWanted):
            table.submit(TakeFreshDeck())
            return
        if not self.is_right(table.decision):  # To let a good count go by is to sit out.
            table.record.note_watching(self.seat)
        for spot in table.people[self.seat].spots:
            table.submit(Bet(spot, 0))
