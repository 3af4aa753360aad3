"""Putting a plan away, which Settings and the planner both offer."""

from game.ui.kit.scene import Host


def put_plan_away(host: Host, profile: str) -> None:
    host.change_settings(casino=False)  # Its switch goes with the plan, and a game may be open beneath.
    host.store.plans.delete(profile)
