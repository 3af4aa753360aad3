"""The few curves that all animation is made of. Each takes a progress from 0 to 1."""

import math

from game.ui.kit.geometry import Point

OPAQUE = 255
FADE_SECONDS = 0.2
"""How long one screen takes to melt into the next."""


def clamp(progress: float) -> float:
    return min(1.0, max(0.0, progress))


def part(progress: float, start: float, end: float) -> float:
    """The progress of something that happens between `start` and `end` of a longer motion."""
    return clamp((progress - start) / (end - start))


def ease_out(progress: float) -> float:
    """Quick away and gentle to land, like a card that slides to rest."""
    return 1 - (1 - progress) ** 3


def ease(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def rise_and_fall(progress: float) -> float:
    return math.sin(math.pi * progress)


def blend(start: float, end: float, progress: float) -> float:
    return start + (end - start) * progress


def between(start: Point, end: Point, progress: float, arc: float = 0) -> Point:
    """A point on the way, lifted at mid-flight by `arc` units."""
    return blend(start[0], end[0], progress), blend(start[1], end[1], progress) - arc * rise_and_fall(
        progress
    )


def opacity(share: float) -> int:
    return round(OPAQUE * clamp(share))
