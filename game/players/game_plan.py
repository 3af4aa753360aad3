"""What a counter takes to the casino: a table, a count, a ramp and a bankroll."""

from dataclasses import dataclass, replace

from game.engine import DOLLAR, BadInput, Rules
from game.engine.arguments import whole
from game.engine.errors import quoted
from game.engine.money import MOST_DOLLARS
from game.engine.rules import MAX_SEATS
from game.odds.counts import Count
from game.odds.ramps import MOST_UNITS, Ramp
from game.players.wagers import Bettor, by_the_ramp

USUAL_BANKROLL = 10_000 * DOLLAR
USUAL_SPREAD = 12
USUAL_TRIP_HOURS = 20
USUAL_RISK = 0.05
MOST_BANKROLL = 10**12 * DOLLAR  # A thin edge may need far more than a game can start with.
MOST_PACE = 10_000
MOST_TRIP_HOURS = 100_000


@dataclass(frozen=True)
class GamePlan:
    """Amounts are cents."""

    rules: Rules
    count: Count
    ramp: Ramp
    unit: int
    bankroll: int = USUAL_BANKROLL
    others: int = 0
    """Other players at the table, who play by the book."""
    spread: int = USUAL_SPREAD
    """The top bet that the best ramp may have, in units."""
    pace: int = 0
    """Rounds an hour. With 0 it goes by the number of players."""
    trip_hours: int = USUAL_TRIP_HOURS
    risk: float = USUAL_RISK
    """The chance of ruin that the player accepts."""

    def at(self, rules: Rules) -> "GamePlan":
        """The plan as it is played at some table, where a unit is at least the minimum bet."""
        return replace(self, rules=rules, unit=max(self.unit, rules.min_bet * DOLLAR))

    @property
    def bettor(self) -> Bettor:
        return Bettor(by_the_ramp, self.count, self.ramp, self.unit)

    def checked(self) -> "GamePlan":
        """The plan, or BadInput if a number is beyond its limits. The table may yet refuse its bets."""
        if not (isinstance(self.risk, float) and 0 < self.risk < 1):
            raise BadInput(f"The risk must be between 0 and 1, not {quoted(self.risk)}.")
        return replace(
            self,
            unit=whole(self.unit, "The unit in cents", DOLLAR, MOST_DOLLARS * DOLLAR),
            bankroll=whole(self.bankroll, "The bankroll in cents", 0, MOST_BANKROLL),
            others=whole(self.others, "The number of other players", 0, MAX_SEATS - 1),
            spread=whole(self.spread, "The spread", 1, MOST_UNITS),
            pace=whole(self.pace, "The rounds an hour", 0, MOST_PACE),
            trip_hours=whole(self.trip_hours, "The hours of a trip", 1, MOST_TRIP_HOURS),
        )
