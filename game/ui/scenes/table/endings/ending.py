"""What sets one ending apart: its words, its sounds, and what stands in the hall."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from game.engine import TableView
from game.places import Place
from game.ui.kit import Box, Canvas
from game.ui.scenes.table.endings.standings import Standing
from game.ui.stage.ceremony import Cue


class Finish(NamedTuple):
    view: TableView
    place: Place
    standings: tuple[Standing, ...]
    fresh_stake: int | None
    """What is on offer to people who have gone broke, if anything is."""


class EndingPiece(ABC):
    """Times are in seconds from the start of the scene."""

    seconds: float
    revealed_at: float = 0
    """When the headline and the standings are in view, and the receipt begins to print."""
    triumph = False
    """Whether a person has something to be glad of. Only then is the headline gilded."""
    festive = False
    bulbs = True
    """Whether the party lights are up."""
    receipt_in_the_middle = False
    """If so, the piece stands to its left."""

    def __init__(self, finish: Finish) -> None:
        self.finish = finish

    @abstractmethod
    def headline(self) -> tuple[str, str]:
        """The occasion, and the title under it."""

    def cues(self) -> tuple[Cue, ...]:
        return ()

    def draw_behind(self, canvas: Canvas, space: Box, age: float) -> None:  # noqa: B027
        """Whatever goes behind the receipt and the standings."""

    @abstractmethod
    def draw(self, canvas: Canvas, space: Box, age: float) -> None:
        """It stands at the foot of the space."""
