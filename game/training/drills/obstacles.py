"""Why a drill may have nothing to ask."""

from collections.abc import Sequence
from typing import NamedTuple

from game.odds import Chart
from game.odds.index_plays import IndexPlay
from game.training.bands import bands_of
from game.training.drills.bets import plan_to_drill
from game.training.drills.choices import Drill, DrillChoices, Hands
from game.training.drills.strategy import cells_for


class Obstacle(NamedTuple):
    in_brief: str
    in_full: str


def obstacle_to(
    choices: DrillChoices, chart: Chart | None = None, plays: Sequence[IndexPlay] | None = None
) -> Obstacle | None:
    """Give the table's `chart` for the strategy drill, and its `plays_to_drill` for the index drill."""
    drill, count = choices.drill, choices.count
    if (
        drill is Drill.STRATEGY
        and choices.hands is Hands.SURRENDER
        and chart
        and not cells_for(chart, Hands.SURRENDER)
    ):
        return Obstacle("No surrender here", "This table has no surrender, so there are no such hands.")
    if drill is Drill.INDICES and plays is not None and not plays:
        return Obstacle(
            "None at this table", "Your count has no index plays at this table: keep to the chart."
        )
    if drill is Drill.TRUE_COUNT and not count.balanced:
        why = "Your count is unbalanced, so it goes by the running count, with nothing to divide."
        return Obstacle("No true count", why)
    if drill is Drill.BETS and choices.plan is None:
        return Obstacle(
            "No plan yet", "Bets go by a plan. Choose a count and a ramp in the planner, and save them."
        )
    if drill is Drill.BETS and len(bands_of(plan_to_drill(choices))) == 1:
        why = "At this table your plan bets the same at every count, so there is nothing to ask."
        return Obstacle("Your bets are flat", f"{why} The planner can give it a ramp.")
    return None
