"""What the table remembers of each person from round to round."""

from collections import deque

from game.engine import Bet, BetWanted, TableView
from game.engine.spots import spots_of
from game.ui.scenes.table.betting import LastChips
from game.ui.scenes.table.purse import LAST_HANDS, Result, result_of
from game.ui.scenes.table.wager import last_bet_of


class Bettor:
    def __init__(self, view: TableView, seat: int) -> None:
        self.spots = spots_of(view.seats, seat)
        self.results: deque[Result] = deque(maxlen=LAST_HANDS)
        self.last_chips: LastChips = {}
        self._last_bets: dict[int, Bet] = {}

    def note(self, finished: TableView) -> None:
        """A round counts once, however many spots were played."""
        played = finished.player_at(self.spots.start)
        if (result := result_of(played)) is not None:
            self.results.append(result)
        if played.hands:
            self._last_bets = {spot: _bet_at(finished, spot) for spot in self.spots}

    def last_bets(self, wanted: BetWanted) -> list[Bet]:
        """For the spots still to bet. A prompt knows only its own, and not that it was left empty."""
        if len(self.spots) == 1:
            return [last_bet_of(wanted)]
        remembered = self._last_bets or {wanted.seat: last_bet_of(wanted)}
        return [remembered.get(spot, Bet(spot, 0)) for spot in range(wanted.seat, self.spots.stop)]


def _bet_at(view: TableView, spot: int) -> Bet:
    seat = view.seats[spot]
    cents = seat.hands[0].opening_bet if seat.hands else 0
    return Bet.of(spot, cents, {stake.kind: stake.cents for stake in seat.side_bets})
