"""What a floor plan means for the window and the wall."""

from sprites.floorplan import WALL_TO_FELT, Floorplan
from sprites.markup import Point


def pixel(plan: Floorplan, x: float, y: float) -> Point:
    return plan.pixels[0] / 2 + x * plan.scale, plan.top + y * plan.scale


def half_window(plan: Floorplan) -> float:
    return plan.pixels[0] / plan.scale / 2


def wall_foot(plan: Floorplan) -> float:
    return plan.far_edge - WALL_TO_FELT
