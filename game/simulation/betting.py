"""The betting systems that people believe in, and a style of play that bets by one of them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.engine import BadInput, BetWanted, Move, MoveWanted
from game.engine.errors import did_you_mean, quoted
from game.engine.randomness import Stream
from game.players import Strategy, strategy_for

Wager = Callable[[BetWanted, Stream], int]

OWN_BETS = "own"
PAROLI_TOP_UNITS = 4  # The third bet of a winning run: 1, 2, 4.


class System(NamedTuple):
    name: str
    method: str
    moral: str
    wager: Wager | None
    """The bet that it would like, before the limits. None leaves betting to the style."""


def _flat(wanted: BetWanted, stream: Stream) -> int:
    return wanted.least


def _martingale(wanted: BetWanted, stream: Stream) -> int:
    if wanted.last_net == 0:
        return wanted.last_bet
    return 2 * wanted.last_bet if wanted.last_net < 0 else wanted.least


def _paroli(wanted: BetWanted, stream: Stream) -> int:
    if wanted.last_net == 0:
        return wanted.last_bet
    run_goes_on = wanted.last_net > 0 and wanted.last_bet < PAROLI_TOP_UNITS * wanted.least
    return 2 * wanted.last_bet if run_goes_on else wanted.least


SYSTEMS = {
    "flat": System(
        "Flat",
        "Bets the table minimum on every round.",
        "With flat bets there is only the table's edge, the player's skill and luck.",
        _flat,
    ),
    "martingale": System(
        "Martingale",
        "Doubles the bet after a loss, and starts again after a win.",
        "Martingale buys many small wins with a few huge losses. It does not change the edge.",
        _martingale,
    ),
    "paroli": System(
        "Paroli",
        "Doubles the bet after a win, and starts again after a loss or a third win.",
        "Paroli buys a few good runs with many small losses. It does not change the edge.",
        _paroli,
    ),
    "spread": System(
        "Count spread",
        "Bets more as the Hi-Lo count rises: up to 12 minimum bets, or a twentieth of the bankroll.",
        "A spread can raise the return, because it follows the cards and not the last result.",
        strategy_for("counter").bet,
    ),
    OWN_BETS: System(
        "Own bets",
        "Bets as this player does at the table.",
        "Bigger bets make bigger swings. Only better play, or a count, raises the return.",
        None,
    ),
}


class BySystem(Strategy):
    """Plays its hands in one style, and bets as near to a system as the table and the bankroll allow.

    The system decides all the betting, so there are no side bets.
    """

    def __init__(self, style: Strategy, wager: Wager) -> None:
        self._style = style
        self._wager = wager

    def bet(self, wanted: BetWanted, stream: Stream) -> int:
        return wanted.nearest_legal(self._wager(wanted, stream))

    def move(self, wanted: MoveWanted, stream: Stream) -> Move:
        return self._style.move(wanted, stream)

    def explain(self, wanted: MoveWanted, move: Move) -> str:
        return self._style.explain(wanted, move)


@dataclass(frozen=True)
class Contender:
    """A style of play with a betting system. Pre: both exist, else BadInput."""

    style: str
    system: str = OWN_BETS

    def __post_init__(self) -> None:
        strategy_for(self.style)
        if self.system not in SYSTEMS:
            advice = did_you_mean(self.system, SYSTEMS)
            raise BadInput(f"There is no betting system called {quoted(self.system)}. {advice}")

    @property
    def name(self) -> str:
        return f"{self.style.capitalize()} · {SYSTEMS[self.system].name}"

    def strategy(self) -> Strategy:
        style, wager = strategy_for(self.style), SYSTEMS[self.system].wager
        return style if wager is None else BySystem(style, wager)
