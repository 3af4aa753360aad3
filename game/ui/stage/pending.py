"""A bet that a person is making, as the stage is to show it before the engine hears of it."""

from typing import NamedTuple

from game.engine import SideBet


class PendingSideBet(NamedTuple):
    kind: SideBet
    cents: int
    chips: tuple[int, ...]
    """Those that have landed."""
    lit: bool = False


class PendingBet(NamedTuple):
    """What lies in one seat's circles."""

    seat: int
    cents: int
    chips: tuple[int, ...]
    """Those that have landed."""
    offered: bool = False
    """The circle is empty, and this is the minimum that Deal would put there."""
    squash: float = 0
    begun: bool = False
    """The person has touched it, and so has gathered the last round's winnings."""
    lit: bool = True
    """The next chip will go here."""
    enlarged: bool = False
    """No cards were in its way. One that was made under the last round's does not grow when they go."""
    side_bets: tuple[PendingSideBet, ...] = ()
