"""The drills, and the choices that make one run of a drill. The values name stored records: keep them.

>>> DrillChoices(Drill.COUNTING, deal=Deal.PAIRS, pace="brisk").record
'counting/pairs/brisk'
>>> from game.odds.counts import COUNTS
>>> kept_under('countdown/singly', COUNTS['ko'])
'countdown/singly/-1,1,1,1,1,1,1,0,0,-1'
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from game.engine import Rules
from game.odds.counts import HALVES, HI_LO, Count
from game.odds.ramps import FLAT, Ramp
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


COUNTDOWN_DEALS = Deal.SINGLY, Deal.PAIRS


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
_NEED_WHOLE_DECKS = Drill.COUNTDOWN, Drill.TRUE_COUNT, Drill.BETS


def kept_under(name: str, count: Count) -> str:
    """A record's or a topic's name for a count, which is known by its tags. Hi-Lo's is the bare name."""
    if count.halves == HI_LO.halves:
        return name
    return f"{name}/{','.join(f'{half / HALVES:g}' for half in count.halves)}"


@dataclass(frozen=True)
class DrillChoices:
    drill: Drill = Drill.STRATEGY
    rules: Rules = field(default_factory=Rules)
    hands: Hands = Hands.ALL
    deal: Deal = Deal.SINGLY
    pace: str = "steady"
    plan: GamePlan | None = None
    """The profile's saved plan. Without one, the count is Hi-Lo."""
    by_eye: bool = False
    """Whether a bet is chosen by the discard tray alone, with the decks left not given."""
    cells: int = 0
    """How many the whole chart's test has at this table. `strategy.fitted` sets it."""

    @property
    def count(self) -> Count:
        return self.plan.count if self.plan else HI_LO

    @property
    def ramp(self) -> Ramp:
        return self.plan.ramp if self.plan else FLAT

    @property
    def whole_chart(self) -> bool:
        return self.drill is Drill.STRATEGY and self.hands is Hands.WHOLE

    @property
    def questions(self) -> int:
        if self.drill is Drill.BETS:  # A long ramp needs more, to ask both sides of each step.
            return max(QUESTIONS[self.drill], 2 * (len(self.ramp.steps) + (self.ramp.out is not None)))
        return self.cells if self.whole_chart else QUESTIONS[self.drill]

    @property
    def table(self) -> Rules:
        """Where the drill is held. A countdown and a tray need whole decks."""
        if self.drill in _NEED_WHOLE_DECKS and self.rules.game.missing_ranks:
            return replace(self.rules, variant="standard")
        return self.rules

    @property
    def record(self) -> str:
        """Runs compete for one personal best when they agree in whatever makes the drill harder."""
        choices: dict[Drill, tuple[object, ...]] = {
            Drill.STRATEGY: (self.hands, self.cells) if self.whole_chart else (self.hands,),
            Drill.COUNTING: (self.deal, self.pace),
            Drill.COUNTDOWN: (self.deal,),
            Drill.TRUE_COUNT: (self.rules.decks,),
            Drill.INDICES: (),
            Drill.BETS: (self.ramp, "tray" if self.by_eye and self.count.balanced else "told"),
        }
        name = "/".join(map(str, (self.drill, *choices[self.drill])))
        return name if self.drill is Drill.STRATEGY else kept_under(name, self.count)
