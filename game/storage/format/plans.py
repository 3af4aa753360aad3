"""How a game plan and a player's own count are written. Neither has a checksum, so all is checked on reading.

A count is written as the keys of its count file, and a ramp as it is typed.
"""

import json
from functools import lru_cache

from game.engine import Rules
from game.engine.arguments import of_kind
from game.files.counts import count_with, entries_of
from game.files.ramps import read_ramp
from game.odds.counts import Count
from game.odds.ramps import Ramp
from game.players.game_plan import GamePlan
from game.storage.format import version_1
from game.storage.format.notation import AS_IT_IS, Fact, Form, Kind, dump, keyed

COUNT: Kind[Count] = Kind(entries_of, count_with)
_RAMP: Kind[Ramp] = Kind(str, lambda text: read_ramp(of_kind(text, str, "A ramp")))
_FACTS: dict[str, Fact] = {
    "rules": version_1.RULES,
    "count": COUNT,
    "ramp": _RAMP,
    **dict.fromkeys(("unit", "bankroll", "others", "spread", "pace", "trip_hours", "risk"), AS_IT_IS),
}
_PLAN = keyed(Form(GamePlan, **_FACTS), *_FACTS)
PLAN: Kind[GamePlan] = Kind(_PLAN.write, lambda written: _PLAN.read(written).checked())
_PLANS_IN_MEMORY = 8


@lru_cache(maxsize=_PLANS_IN_MEMORY)
def write_followed(plan: GamePlan) -> str:
    """As much of a plan as judges a round. Each round keeps its own, since a plan may change."""
    return dump([COUNT.write(plan.count), _RAMP.write(plan.ramp), plan.unit])


@lru_cache(maxsize=_PLANS_IN_MEMORY)
def read_followed(text: str, rules: Rules) -> GamePlan:
    count, ramp, unit = json.loads(text)
    return GamePlan(rules, COUNT.read(count), _RAMP.read(ramp), unit)
