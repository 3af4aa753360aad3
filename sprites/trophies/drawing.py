"""A trophy's sprite: bright if it has been earned, and otherwise a shadow of itself."""

import pygame
from pygame import Surface

from sprites.cache import cached
from sprites.markup import linear
from sprites.raster import multiply, render_centred
from sprites.theme import BLACK, WHITE, Colour, mix
from sprites.trophies.bodies import BODIES
from sprites.trophies.design import Design, Enamel, Metal
from sprites.trophies.emblems import EMBLEMS

ASPECT = 5 / 6
"""Its width over its height."""
_UNITS = 122
_METALS: dict[Metal, tuple[Colour, Colour, Colour, Colour]] = {
    "gold": ((168, 116, 44), (255, 240, 184), (227, 180, 88), (140, 90, 32)),
    "silver": ((124, 138, 152), (250, 252, 255), (192, 204, 216), (102, 114, 130)),
    "bronze": ((146, 82, 46), (255, 212, 172), (208, 134, 84), (118, 62, 34)),
}
"""From the left edge, through the highlight, to the right edge."""
_ENAMELS: dict[Enamel, Colour] = {
    "blue": (36, 84, 168),
    "green": (20, 120, 78),
    "purple": (106, 56, 156),
    "red": (184, 36, 48),
    "teal": (16, 122, 136),
}
_IN_SHADOW: Colour = (58, 76, 86)
_LEAST_LIGHT: Colour = (18, 28, 34)


@cached
def trophy(design: Design, height: int, earned: bool = True) -> Surface:
    (left, light, middle, right), colour = _METALS[design.metal], _ENAMELS[design.enamel]
    paints = (
        linear("metal", (-36, 0), (36, 0), (0, left), (0.33, light), (0.67, middle), (1, right))
        + linear("emblem", (-16, -16), (22, 22), (0, light), (0.6, middle), (1, mix(middle, right, 0.5)))
        + linear("enamel", (0, -30), (0, 30), (0, mix(colour, WHITE, 0.06)), (1, mix(colour, BLACK, 0.4)))
    )
    markup = paints + BODIES[design.body](EMBLEMS[design.emblem], colour)
    sprite = render_centred(markup, (round(height * ASPECT), height), height / _UNITS)
    return sprite if earned else in_shadow(sprite)


def in_shadow(sprite: Surface) -> Surface:
    """A new, colourless copy of something that is still to be won."""
    shadow = multiply(pygame.transform.grayscale(sprite), _IN_SHADOW)
    shadow.fill(_LEAST_LIGHT, special_flags=pygame.BLEND_RGB_ADD)
    return shadow


@cached
def turning(prize: Surface, share: float) -> Surface:
    """A cached sprite that has turned far enough to show this share of its width."""
    return pygame.transform.smoothscale(prize, (max(1, round(prize.width * share)), prize.height))
