"""The drills, and the choices that make one run of a drill. The values name stored records: keep them.

>>> DrillChoices(Drill.COUNTING, deal=Deal.PAIRS, pace="brisk").record
'counting/pairs/brisk'
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from game.engine import Rules
from game.players.game_plan import GamePlan


class Drill(StrEnum):
    STRATEGY = "strategy"
    COUNTING = "counting"
    COUNTDOWN = "countdown"
    TRUE_COUNT = "true-count"
    INDICES = "indices"
    BETS = "bets"


class Hands(StrEnum):
    """The part of the chart that a strategy drill asks about."""

    ALL = "all"
    HARD = "hard"
    SOFT = "soft"
    PAIRS = "pairs"
    SURRENDER = "surrender"
    CLOSE = "close"
    WHOLE = "whole"
    """A test: every cell that needs a decision, once."""


class Deal(StrEnum):
    """How the cards come in a counting drill."""

    SINGLY = "singly"
    PAIRS = "pairs"
    ROUNDS = "rounds"

    @property
    def cards_at_once(self) -> int:
        return 2 if self is Deal.PAIRS else 1


class Pace(NamedTuple):
    glance: float
    """Seconds for which a card or a pair is shown."""
    dealing: float
    """How long a whole round takes, against the table's normal speed."""


PACES = {
    "gentle": Pace(1.8, 1.8),
    "steady": Pace(1.2, 1.1),
    "brisk": Pace(0.75, 0.7),
    "rapid": Pace(0.45, 0.4),
}
QUESTIONS = {
    Drill.STRATEGY: 20,
    Drill.COUNTING: 5,
    Drill.COUNTDOWN: 1,
    Drill.TRUE_COUNT: 10,
    Drill.INDICES: 15,
    Drill.BETS: 15,
}


@dataclass(frozen=True)
class DrillChoices:
    drill: Drill = Drill.STRATEGY
    rules: Rules = field(default_factory=Rules)
    hands: Hands = Hands.ALL
    deal: Deal = Deal.SINGLY
    pace: str = "steady"
    plan: GamePlan | None = None
    """The profile's saved plan. Without one, the count is Hi-Lo."""

    @property
    def questions(self) -> int:
        return QUESTIONS[self.drill]

    @property
    def table(self) -> Rules:
        """Where the drill is held. A countdown and a tray need whole decks, which count to zero."""
        if self.drill in (Drill.COUNTDOWN, Drill.TRUE_COUNT) and self.rules.game.missing_ranks:
            return replace(self.rules, variant="standard")
        return self.rules

    @property
    def record(self) -> str:
        """Runs compete for one personal best when they agree in whatever makes the drill harder."""
        choices: dict[Drill, tuple[object, ...]] = {
            Drill.STRATEGY: (self.hands,),
            Drill.COUNTING: (self.deal, self.pace),
            Drill.COUNTDOWN: (self.deal,),
            Drill.TRUE_COUNT: (self.rules.decks,),
            Drill.INDICES: (),
            Drill.BETS: (),
        }
        return "/".join(map(str, (self.drill, *choices[self.drill])))
