"""The short burst of gold that greets a blackjack."""

import math

from game.ui.kit import Box, Canvas
from game.ui.kit.motion import ease_out, opacity, part, rise_and_fall
from sprites import shapes
from sprites.theme import GOLD, IVORY

SPARKLE_SECONDS = 0.9
_SPARKS = 18
_REACH = 44
_GOLDEN_ANGLE = 2.39996  # Spreads the sparks evenly without making them look regular.
_STAR = ((0.5, 0), (0.6, 0.4), (1, 0.5), (0.6, 0.6), (0.5, 1), (0.4, 0.6), (0, 0.5), (0.4, 0.4))


def draw_sparkles(canvas: Canvas, hand: Box, progress: float) -> None:
    """Drawn under the cards, so that it hides nothing."""
    halo = shapes.glow(canvas.area(hand)[2:], canvas.px(22), GOLD)
    canvas.sprite(halo, hand.centre, opacity(rise_and_fall(progress)))
    for index in range(_SPARKS):
        angle, kind = index * _GOLDEN_ANGLE, index % 3
        out = _REACH * ease_out(progress) * (0.55 + 0.22 * kind)
        at = (
            hand.centre[0] + math.cos(angle) * (hand.w / 2 + out),
            hand.centre[1] + math.sin(angle) * (hand.h / 2 + out),
        )
        size = canvas.px(9 + 4 * kind)
        star = shapes.polygon(
            (size, size), tuple((x * size, y * size) for x, y in _STAR), GOLD if kind else IVORY
        )
        canvas.sprite(star, at, opacity(1 - part(progress, 0.55, 1)))
