"""Where a player may go after a contest, and which of those ways is the gold one."""

from collections.abc import Sequence
from typing import NamedTuple

from game.tour.contests import TourEvent, events_at
from game.tour.progress import TourProgress
from game.tour.stops import Stop
from game.ui.kit import Action, Box, Callback, Canvas
from game.ui.kit.widgets.buttons import button

_PLAIN_WIDTH, _GOLD_WIDTH, _GAP = 166, 310, 10


class Way(NamedTuple):
    label: str
    go: Callback
    action: Action | None = None
    detail: str = ""
    why_not: str | None = None


def next_event(progress: TourProgress, stop: Stop) -> TourEvent | None:
    """The first here that is not yet won."""
    return next((event for event in events_at(stop) if not progress.has_won(event)), None)


def next_stop(progress: TourProgress, stop: Stop) -> Stop | None:
    """The next along that is open and has a star left. Failing that, the first such that was passed."""
    waiting = [each for each in progress.open_stops if next_event(progress, each)]
    return min(waiting, key=lambda each: (each.number <= stop.number, each.number), default=None)


def draw_ways(canvas: Canvas, row: Box, ways: Sequence[Way]) -> None:
    """The last is gold."""
    *plain, (label, go, action, detail, why_not) = ways
    gold, rest = row.middle(len(plain) * (_PLAIN_WIDTH + _GAP) + _GOLD_WIDTH).cut_right(_GOLD_WIDTH, _GAP)
    for box, way in zip(rest.inset(0, 2).columns(len(plain), _GAP), plain, strict=True):
        button(canvas, box, way.label, way.go, way.action, why_not=way.why_not)
    cap = "" if action else Action.PRESS.cap
    button(
        canvas, gold, label, go, action, kind="primary", detail=detail, why_not=why_not, default=True, cap=cap
    )
