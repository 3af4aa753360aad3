"""What every computer player can do: bet, move, and say why."""

from abc import ABC, abstractmethod

from game.engine import Bet, BetWanted, Move, MoveWanted, Play, SideBet
from game.engine.randomness import Stream


class Strategy(ABC):
    """A way of playing. It sees a prompt and nothing else, and remembers nothing between decisions.

    So the same prompt and stream give the same command, in any process and after any restart.
    """

    def bet(self, wanted: BetWanted, stream: Stream) -> int:
        """A legal bet in cents. Unless a style says otherwise, the table minimum."""
        return wanted.least

    def side_bets(self, wanted: BetWanted, cents: int, stream: Stream) -> dict[SideBet, int]:
        """Legal side bets to go with a bet of `cents`. Unless a style says otherwise, none."""
        return {}

    @abstractmethod
    def move(self, wanted: MoveWanted, stream: Stream) -> Move:
        """A legal move, or an answer to insurance or even money."""

    @abstractmethod
    def explain(self, wanted: MoveWanted, move: Move) -> str:
        """One sentence on why this style made that move."""

    def command(self, wanted: BetWanted | MoveWanted, stream: Stream) -> Bet | Play:
        if isinstance(wanted, BetWanted):
            cents = self.bet(wanted, stream)
            return Bet.of(wanted.seat, cents, self.side_bets(wanted, cents, stream))
        return Play(wanted.seat, self.move(wanted, stream))
