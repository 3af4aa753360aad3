"""Numbers as pictures: the colour of a gain or a loss, and a small line of how an amount has moved."""

from collections.abc import Sequence

from game.ui.kit import Box, Canvas
from sprites import shapes
from sprites.theme import GAIN, IVORY, LOSS, Colour


def change_colour(change: float) -> Colour:
    return GAIN if change > 0 else LOSS if change < 0 else IVORY


def sparkline(canvas: Canvas, box: Box, values: Sequence[int], colour: Colour) -> None:
    if len(values) < 2 or box.w < box.h:
        return
    w, h = canvas.area(box)[2:]
    edge = canvas.px(2)
    low, high = min(values), max(values)
    points = tuple(
        (
            edge + (w - 2 * edge) * index / (len(values) - 1),
            edge + (h - 2 * edge) * ((high - value) / (high - low) if high > low else 0.5),
        )
        for index, value in enumerate(values)
    )
    canvas.sprite(shapes.polyline((w, h), points, colour, canvas.px(1.7)), box.centre)
