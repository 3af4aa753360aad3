"""The options of a table, and the preset tables.

>>> Rules(decks=6, blackjack_pays="6:5").blackjack_win(500)
600
"""

from dataclasses import dataclass
from typing import Literal, get_args

from game.engine.deck import MAX_DECKS
from game.engine.errors import BadInput, did_you_mean, quoted
from game.engine.money import MOST_DOLLARS

Payout = Literal["3:2", "6:5", "1:1"]
DoubleOn = Literal["any", "9-11", "10-11"]
ShufflePolicy = Literal["cut-card", "last-card", "every-round"]

MAX_SEATS = 7
MAX_HANDS = 4
DEALER_STANDS_ON = 17
INSURANCE_ODDS = 2

CHOICES: dict[str, tuple[str, ...]] = {
    "blackjack_pays": get_args(Payout),
    "double_on": get_args(DoubleOn),
    "shuffle": get_args(ShufflePolicy),
}
WHOLE_RANGES = {
    "decks": (1, MAX_DECKS),
    "max_hands": (1, MAX_HANDS),
    "min_bet": (1, MOST_DOLLARS),
    "max_bet": (1, MOST_DOLLARS),
}
SWITCHES = ("hit_soft_17", "double_after_split", "resplit_aces", "surrender", "hole_card", "insurance")
LEAST_PENETRATION, MOST_PENETRATION = 0.5, 0.9

_PAYOUT_RATIOS = {"3:2": (3, 2), "6:5": (6, 5), "1:1": (1, 1)}
_HARD_DOUBLES = {"9-11": (9, 10, 11), "10-11": (10, 11)}


@dataclass(frozen=True, slots=True)
class Rules:
    """One table's rules. The defaults are the Classic table. The limits are whole dollars.

    Pre: every option is within its range and min_bet <= max_bet, else BadInput.
    """

    decks: int = 1
    hit_soft_17: bool = False
    blackjack_pays: Payout = "3:2"
    double_on: DoubleOn = "any"
    double_after_split: bool = True
    max_hands: int = MAX_HANDS
    resplit_aces: bool = False
    surrender: bool = True
    hole_card: bool = True
    insurance: bool = True
    shuffle: ShufflePolicy = "cut-card"
    penetration: float = 0.75
    min_bet: int = 5
    max_bet: int = 500

    def __post_init__(self) -> None:
        for key in SWITCHES:
            if type(value := getattr(self, key)) is not bool:
                raise BadInput(f"{key} must be true or false, not {quoted(value)}.")
        for key, (lowest, highest) in WHOLE_RANGES.items():
            if type(value := getattr(self, key)) is not int or not lowest <= value <= highest:
                raise BadInput(
                    f"{key} must be a whole number from {lowest} to {highest:,}, not {quoted(value)}."
                )
        for key, choices in CHOICES.items():
            if (value := getattr(self, key)) not in choices:
                advice = did_you_mean(value if isinstance(value, str) else "", choices)
                raise BadInput(f"{key} cannot be {quoted(value)}. {advice}")
        share = self.penetration
        if type(share) is not float or not LEAST_PENETRATION <= share <= MOST_PENETRATION:
            raise BadInput(
                f"penetration must be from {LEAST_PENETRATION} to {MOST_PENETRATION}, not {quoted(share)}."
            )
        if self.min_bet > self.max_bet:
            raise BadInput(f"min_bet ({self.min_bet:,}) is above max_bet ({self.max_bet:,}).")

    def blackjack_win(self, bet: int) -> int:
        """What a blackjack wins on a bet, in cents. Exact for a bet of whole dollars."""
        pays, to = _PAYOUT_RATIOS[self.blackjack_pays]
        return bet * pays // to

    def allows_double_on(self, total: int, soft: bool) -> bool:
        """Whether two cards with this total are of a kind that may be doubled."""
        return self.double_on == "any" or (not soft and total in _HARD_DOUBLES[self.double_on])

    def dealer_hits(self, total: int, soft: bool) -> bool:
        """Whether the dealer must draw to this total."""
        return total < DEALER_STANDS_ON or (total == DEALER_STANDS_ON and soft and self.hit_soft_17)


PRESETS: dict[str, Rules] = {
    "classic": Rules(),
    "last-card": Rules(shuffle="last-card"),
    "downtown": Rules(decks=2, hit_soft_17=True, surrender=False),
    "strip": Rules(decks=6, resplit_aces=True, min_bet=10, max_bet=1000),
    "atlantic-city": Rules(decks=8, min_bet=10, max_bet=1000),
    "european": Rules(decks=6, hole_card=False, double_on="9-11", max_hands=2, surrender=False),
    "tourist-trap": Rules(decks=8, hit_soft_17=True, blackjack_pays="6:5"),
}


def table_name(rules: Rules) -> str:
    """`Atlantic City` for a preset's rules, and `Custom` for any others."""
    key = next((key for key, preset in PRESETS.items() if preset == rules), "custom")
    return key.replace("-", " ").title()
