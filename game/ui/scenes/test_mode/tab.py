"""What each part of Test Mode is: a scene's three duties, within the space under the tabs."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable

from game.ui.kit import Box, Canvas, Host, Input
from game.ui.settings import Settings

SECONDS_OF_WORK = 0.006
"""The share of a frame that a long test may take."""


class Tab(ABC):
    def __init__(self, host: Host) -> None:
        self.host = host

    def handle(self, event: Input) -> bool:
        return False

    def update(self, dt: float) -> bool:
        return False

    @abstractmethod
    def draw(self, canvas: Canvas, box: Box) -> None:
        """Describe the picture and its controls, and change nothing."""


def work_a_slice(step: Callable[[], bool]) -> bool:
    """Repeat a step until it has no work or the frame's share is spent. Returns whether it did any."""
    stop = time.perf_counter() + SECONDS_OF_WORK
    worked = step()
    while worked and time.perf_counter() < stop and step():
        pass
    return worked


def advanced(progress: float, share: float, settings: Settings) -> float:
    """The progress of a motion after a `share` of its normal length, at the player's speed."""
    return min(1, progress + share / settings.pace) if settings.animated else 1
