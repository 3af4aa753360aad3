"""Where the calendar and the chosen day's panel are."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.kit.geometry import LEAST_HEIGHT, LEAST_WIDTH, Box
from game.ui.kit.widgets.header import HEADER_HEIGHT, MARGIN

_PANEL_WIDTH, _HEIGHT, _GAP, _PADDING = 320, 520, 14, 14


class DailyLayout(NamedTuple):
    zoom: float
    month: Box
    """The month's name, and the buttons that change it."""
    weekdays: Box
    days: Box
    panel: Box
    banner: Box
    rules: Box
    """A button, on the banner."""
    about: Box
    details: Box
    """The table's rules, or the result."""
    play: Box


@lru_cache(maxsize=1)
def lay_out_daily(stage: Box) -> DailyLayout:
    """The panel is where the Tour has its own, so that it holds still from one tab to the other."""
    zoom = min(stage.w / LEAST_WIDTH, stage.h / LEAST_HEIGHT)
    body = (
        stage.cut_top(HEADER_HEIGHT)[1].middle(h=_HEIGHT * zoom).cut_left(MARGIN)[1].cut_right(_GAP * zoom)[1]
    )
    panel, sheet = body.cut_right(_PANEL_WIDTH * zoom, 18 * zoom)
    month, sheet = sheet.cut_top(40 * zoom, 6 * zoom)
    weekdays, days = sheet.cut_top(20 * zoom, 4 * zoom)
    banner, rest = panel.inset(1).cut_top(164 * zoom)
    rules = banner.inset(7).cut_top(27)[0].cut_right(88)[0]
    play, rest = rest.inset(_PADDING * zoom - 1, 12 * zoom).cut_bottom(52 * zoom, 12 * zoom)
    about, details = rest.cut_top(80 * zoom, 8 * zoom)
    return DailyLayout(zoom, month, weekdays, days, panel, banner, rules, about, details, play)
