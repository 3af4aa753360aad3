"""The parts of casino conditions. They change what is shown and asked, and never a card or a payout."""

from dataclasses import dataclass, fields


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


AT_HOME = Conditions()
FULL_CONDITIONS = Conditions(**{part.name: True for part in fields(Conditions)})
