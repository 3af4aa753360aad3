"""Where the parts of the lobby are."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.kit.geometry import LEAST_HEIGHT, LEAST_WIDTH, Box
from game.ui.kit.widgets.header import HEADER_HEIGHT, MARGIN

POSTER_ASPECT = 1.437
BODY_HEIGHT = 366
"""Of all that is under the strip, on the smallest stage."""


class LobbyLayout(NamedTuple):
    strip: Box
    poster: Box
    billing: Box
    company: Box
    buttons: Box


@lru_cache(maxsize=1)
def lay_out_lobby(stage: Box) -> LobbyLayout:
    """It keeps its proportions on a larger stage, and any width that is left over goes between the parts."""
    zoom = min(stage.w / LEAST_WIDTH, stage.h / LEAST_HEIGHT)
    spare = stage.w - LEAST_WIDTH * zoom
    body = stage.cut_top(HEADER_HEIGHT)[1].inset(MARGIN * zoom + spare * 0.15, 0)
    strip, rest = body.middle(h=516 * zoom).cut_top(124 * zoom)
    rest = rest.cut_bottom(BODY_HEIGHT * zoom + 6)[0]
    poster, rest = rest.cut_left(rest.h / POSTER_ASPECT, 24 * zoom + spare * 0.1)
    right, billing = rest.cut_right(340 * zoom + spare * 0.25, 14 * zoom + spare * 0.15)
    buttons, company = right.cut_bottom(52 * zoom, 12)
    return LobbyLayout(strip, poster, billing, company, buttons)
