"""Where everybody sits at the lobby's small table. The player is larger, and is kept in the middle."""

import math
from typing import NamedTuple

from game.ui.kit import Box, Point
from game.ui.kit.motion import between, blend
from game.ui.kit.widgets.faces import Likeness
from game.ui.scenes.lobby.draft import Chair, Draft, End

USUAL_FACE = 0.29  # Of the height of the table's part.
PLAYER_ZOOM = 1.24
NAME_HEIGHT = 17
_WIDEST_STEP = 1 / 4.2
_TABLE_REACH = 0.445


class Sitter(NamedTuple):
    """Whoever is swapped into a chair is somebody new."""

    chair: Chair
    kind: str
    name: str
    likeness: Likeness
    is_player: bool
    nth: int = 1
    """Which of a person's spots this is."""

    @property
    def caption(self) -> str:
        return self.name if self.nth == 1 else f"Spot {self.nth}"


Row = tuple[Sitter | End, ...]
"""In the order of play. An `End` is a free seat."""


class Spot(NamedTuple):
    centre: Point
    diameter: float
    width: float = 0
    """The room for a name."""

    @property
    def face(self) -> Box:
        return Box.around(self.centre, self.diameter, self.diameter)

    def towards(self, end: "Spot", progress: float, arc: float = 0) -> "Spot":
        if progress == 1:
            return end
        return Spot(
            between(self.centre, end.centre, progress, arc),
            blend(self.diameter, end.diameter, progress),
            blend(self.width, end.width, progress),
        )


def row_of(draft: Draft) -> Row:
    player = draft.player
    sitters = [
        Sitter(chair, chair.kind, chair.name.text, likeness, chair is player and nth == 1, nth)
        for chair, likeness in draft.faces.items()
        for nth in range(1, chair.spots + 1)
    ]
    free = draft.free_ends
    return tuple(each for each in (End.FIRST, *sitters, End.LAST) if isinstance(each, Sitter) or each in free)


def spots_for(row: Row, box: Box) -> dict[Sitter | End, Spot]:
    """Round the table's edge from the dealer's left, which is the right."""
    zooms = [PLAYER_ZOOM if isinstance(each, Sitter) and each.is_player else 1 for each in row]
    step = box.w * min(1 / max(1, sum(zooms)), _WIDEST_STEP)
    usual = min(step - 5, box.h * USUAL_FACE)
    highest, lowest = box.y + usual / 2 + 12, box.bottom - NAME_HEIGHT - usual * PLAYER_ZOOM / 2 - 3
    spots, edge = {}, sum(zooms) * step / 2
    for each, zoom in zip(row, zooms, strict=True):
        across, edge = edge - zoom * step / 2, edge - zoom * step
        bulge = math.sqrt(max(0, 1 - (across / (box.w * _TABLE_REACH)) ** 2))
        spots[each] = Spot((box.centre[0] + across, blend(highest, lowest, bulge)), usual * zoom, step * zoom)
    return spots
