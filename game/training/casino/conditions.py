"""The parts of casino conditions. They change what is shown and asked, and who plays, but never a payout."""

from dataclasses import dataclass, fields
from typing import Any, NamedTuple


class DealerSpeed(NamedTuple):
    """All in seconds."""

    a_card: float
    patience: float
    """Before a player who has not decided is prompted."""
    last_look: float
    """The least that a settled table is left lying."""


DEALER_SPEEDS = {
    "gentle": DealerSpeed(0.8, 12, 4.5),
    "steady": DealerSpeed(0.55, 8, 3),
    "brisk": DealerSpeed(0.35, 5, 2),
}


@dataclass(frozen=True)
class Conditions:
    no_totals: bool = False
    no_cards_left: bool = False
    tray: bool = False
    pace: bool = False
    clears_hands: bool = False
    come_and_go: bool = False
    running_checks: bool = False
    true_checks: bool = False
    dealer_errors: bool = False
    dealer_speed: str = "steady"
    hands_per_error: int = 13
    """On average, of the people's hands."""

    @property
    def speed(self) -> DealerSpeed:
        return DEALER_SPEEDS[self.dealer_speed]


PARTS = tuple(part.name for part in fields(Conditions) if part.type is bool)
AT_HOME = Conditions()
_ALL_ON: dict[str, Any] = dict.fromkeys(PARTS, True)
FULL_CONDITIONS = Conditions(**_ALL_ON)
