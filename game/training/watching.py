"""Standing back from a table until the count is right, and walking away from a shoe.

>>> from game.engine import Rules
>>> from game.odds.counts import HI_LO
>>> from game.odds.ramps import Ramp, Step
>>> ramps = Ramp((Step(2, 4),), out=0), Ramp((Step(2, 4),)), Ramp()
>>> [count_to_wait_for(GamePlan(Rules(), HI_LO, ramp, unit=500)) for ramp in ramps]
[1, 2, None]
"""

from game.engine import BetWanted, SeatView, TableView
from game.engine.spots import owner_of
from game.odds.shoes import fresh_shoe
from game.players.game_plan import GamePlan

NOBODY_TO_WATCH = "Watching needs a computer player who is betting."


def count_to_wait_for(plan: GamePlan) -> int | None:
    """Where the plan starts to play or, if it never sits out, to raise its bet. A flat one has none."""
    if plan.ramp.out is not None:
        return plan.ramp.out + 1
    return next((step.count for step in plan.ramp.steps if step.units * step.spots > 1), None)


def count_is_right(plan: GamePlan, wanted: BetWanted) -> bool:
    least = count_to_wait_for(plan)
    return least is not None and plan.count.reading(wanted.unseen, wanted.rules) >= least


def why_not_watch(view: TableView, wanted: BetWanted) -> str | None:
    if view.rules.shuffle == "every-round":
        return "This table shuffles every round, so no count builds up."
    if view.match_rounds is not None:
        return "A match has no rounds to spare."
    return None if any(not seat.human for seat in _others(view, wanted)) else NOBODY_TO_WATCH


def plays_alone(view: TableView, wanted: BetWanted) -> bool:
    return not _others(view, wanted)


def why_not_walk(wanted: BetWanted) -> str | None:
    """To a fresh shoe. The engine has its own reasons too."""
    return (
        "The next round is from a fresh shoe already." if wanted.unseen == fresh_shoe(wanted.rules) else None
    )


def _others(view: TableView, wanted: BetWanted) -> list[SeatView]:
    """The other players who can bet, or have."""
    own = owner_of(view.seats, wanted.seat)
    others = (player for seat, player in view.players.items() if seat != own and not player.left)
    return [player for player in others if player.bankroll + player.at_stake >= wanted.least]
