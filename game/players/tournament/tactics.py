"""The ladder of tactics, and the player who joins one of them to a style of play."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine import BadInput, BetWanted, Move, MoveWanted, Offer
from game.engine.errors import did_you_mean, quoted
from game.engine.randomness import Stream
from game.odds import strategy_chart
from game.odds.results import best_of
from game.players.common_sense import HIGHEST_SAFE_TOTAL
from game.players.skilled import move_in_words
from game.players.strategy import Strategy
from game.players.tournament import betting
from game.players.tournament.last_moves import move_chances
from game.players.tournament.race import Race

CLEAR_GAIN = 0.03  # The chances are rough, so a smaller gain is no reason to leave the chart.


class Tactics(NamedTuple):
    tagline: str
    bet: Callable[[BetWanted, Race, Stream], int]
    slow: bool = False
    """Whether it works out chances, which can take too long for a frame."""
    plays_to_the_standings: bool = False
    """Whether a deciding hand may be played in a way that the chart would not."""


TACTICS = {
    "timid": Tactics("Bets small until too late", betting.timid),
    "wild": Tactics("Bets big, ahead or behind", betting.wild),
    "copying": Tactics("Copies the leader's bet", betting.copying),
    "steady": Tactics("Waits, then makes a move", betting.steady),
    "shrewd": Tactics("Watches every stack", betting.shrewd, slow=True),
    "expert": Tactics("Bets and plays to win", betting.shrewd, slow=True, plays_to_the_standings=True),
}
"""Roughly from the weakest to the best."""


def tactics_for(name: str) -> Tactics:
    """Raises BadInput unless it is one of `TACTICS`."""
    if name not in TACTICS:
        raise BadInput(
            f"There are no tactics called {quoted(name)}. {did_you_mean(str(name), tuple(TACTICS))}"
        )
    return TACTICS[name]


class _Departure(NamedTuple):
    """A move that the standings call for, whatever the seat's style."""

    move: Move
    reason: str


class Competitor(Strategy):
    """Bets by its tactics, with no side bets, and plays in its own style. Pre: prompts are a tournament's."""

    def __init__(self, style: Strategy, tactics: Tactics) -> None:
        self._style = style
        self._tactics = tactics

    def bet(self, wanted: BetWanted, stream: Stream) -> int:
        assert wanted.standings is not None
        race = Race.of(wanted.standings, wanted.seat)
        return wanted.nearest_legal(self._tactics.bet(wanted, race, stream) if race.rivals else 0)

    def move(self, wanted: MoveWanted, stream: Stream) -> Move:
        departure = self._departure(wanted)
        return departure.move if departure else self._style.move(wanted, stream)

    def explain(self, wanted: MoveWanted, move: Move) -> str:
        departure = self._departure(wanted)
        if departure and departure.move is move:
            return f"{move_in_words(wanted, move)}, {departure.reason}."
        return self._style.explain(wanted, move)

    def _departure(self, wanted: MoveWanted) -> _Departure | None:
        """None unless this hand is a deciding one, and the chances are clear about it."""
        if not self._tactics.plays_to_the_standings or wanted.offer is not Offer.PLAY:
            return None
        assert wanted.standings is not None
        race = Race.of(wanted.standings, wanted.seat)
        if not race.deciding:
            return None
        chances, usual = move_chances(wanted, race), strategy_chart(wanted.rules).move(wanted)
        if usual is Move.SPLIT:
            return None
        best = best_of(chances)
        if best is Move.STAND and wanted.total <= HIGHEST_SAFE_TOTAL and Move.HIT in chances:
            best = Move.HIT  # It can be no worse, and standing would look like a slip.
        if chances[Move.STAND] == 0 < chances[best]:
            aim = "beat the cut" if race.cut else "win the table"
            return _Departure(best, f"because standing was not going to {aim}")
        if chances[best] > chances[usual] + CLEAR_GAIN:
            aim = "beating the cut" if race.cut else "winning the table"
            return _Departure(best, f"for the best chance of {aim}")
        return None
