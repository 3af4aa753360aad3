"""Whom a contest is played against: a stop's rival, or par, which has a book for a face."""

from typing import NamedTuple

from game.tour.contests import TourEvent
from game.tour.preparing import Contest
from game.ui.kit import Box, Canvas, Point
from game.ui.kit.widgets.faces import Likeness, draw_face, likeness_named
from game.ui.kit.widgets.grounds import GLASS, draw_plate
from sprites.expressions import Mood
from sprites.theme import BRASS, PAPER

_MEDAL = GLASS._replace(shades=((44, 92, 120), (18, 44, 62)), edge=BRASS, edge_width=2.5, spread=4, drop=1.5)


class Opponent(NamedTuple):
    name: str
    likeness: Likeness | None = None

    @classmethod
    def of(cls, contest: Contest) -> "Opponent":
        if not isinstance(contest, TourEvent):
            return cls("Par")
        rival = contest.stop.rival
        return cls(rival.name, likeness_named(rival.style, rival.name))


def draw_opponent(canvas: Canvas, centre: Point, diameter: float, opponent: Opponent, mood: Mood) -> None:
    if opponent.likeness is not None:
        draw_face(canvas, centre, diameter, opponent.likeness, mood)
    else:
        draw_plate(canvas, Box.around(centre, diameter, diameter).inset(2), _MEDAL, diameter)
        canvas.glyph("book", centre, diameter * 0.52, PAPER)
