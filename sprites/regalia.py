"""What marks a player out in a match: the leader's crown, and the button of whoever bets first."""

import math

from pygame import Surface

from sprites.cache import cached
from sprites.markup import box, circle, dots, ellipse, outlined, path, placed
from sprites.raster import render_centred
from sprites.shading import ball, haze, oval, shaded
from sprites.theme import BLACK, RED, WHITE, Colour

BUTTON_SIZE = (44, 36)
"""In its own units, without the shadow."""
BUTTON_INK: Colour = (150, 30, 40)

_CROWN = "M-12 7L-15-7L-7-1L0-11L7-1L15-7L12 7Z"
_CROWN_WIDTH = 34
_CROWN_RIM: Colour = (70, 42, 10)
_PEARLS = [(-15.0, -7.5), (0.0, -11.5), (15.0, -7.5)]


@cached
def crown(width: int, turn: int = 0) -> Surface:
    """Tipped clockwise by `turn` degrees."""
    markup = (
        outlined(path(_CROWN, _CROWN_RIM) + dots(_PEARLS, 1.8, _CROWN_RIM), _CROWN_RIM, 2.4)
        + shaded(_CROWN, (0, -11), (0, 8), (255, 244, 190), (244, 190, 70))
        + dots(_PEARLS, 2.1, (255, 240, 184))
        + box(-12, 4, 24, 3.5, 1, (206, 146, 44))
        + circle(0, 0, 2, RED)
    )
    side = 2 * math.ceil(width * 0.62)
    return render_centred(placed(markup, turn=turn), (side, side), width / _CROWN_WIDTH)


@cached
def betting_button(scale: float) -> Surface:
    """An ivory puck with no words on it, at `scale` pixels to its unit."""
    side = haze(2, 6, 29, 23, BLACK, 0.8) + ellipse(0, 1.5, 22, 16.5, (164, 152, 132))
    top = ball(0, -1.5, 22, 16.5, WHITE, (232, 224, 204)) + oval(0, -1.5, 20.7, 15.2, BUTTON_INK, 0.9)
    return render_centred(side + top, (2 * math.ceil(32 * scale), 2 * math.ceil(30 * scale)), scale)
