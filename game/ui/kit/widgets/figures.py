"""Numbers as pictures: the colour of a gain or a loss, a ring of shares, a named figure."""

import math
from collections.abc import Sequence

from game.ui.kit import Box, Canvas
from game.ui.kit.typography import BODY, STRONG
from sprites import markup, shapes
from sprites.theme import GAIN, IVORY, LOSS, MUTED, PANEL_LIGHT, Colour

_RING_UNITS = 100
_RING_RADIUS, _RING_THICKNESS = 44, 10


def change_colour(change: float) -> Colour:
    return GAIN if change > 0 else LOSS if change < 0 else IVORY


def draw_ring(canvas: Canvas, box: Box, parts: Sequence[tuple[float, Colour]]) -> Box:
    """Amounts as arcs, clockwise from the top. Returns the hole in the middle."""
    whole = sum(amount for amount, _ in parts)
    arcs, start = _arc(0, 1, PANEL_LIGHT) if not whole else "", 0.0
    for amount, colour in parts:
        if amount:
            arcs += _arc(start / whole, (start + amount) / whole, colour)
            start += amount
    side = min(box.w, box.h)
    canvas.sprite(
        shapes.svg(arcs, (_RING_UNITS, _RING_UNITS), (canvas.px(side), canvas.px(side))), box.centre
    )
    return box.middle(side * 0.68, side * 0.4)


def draw_figure(canvas: Canvas, row: Box, name: str, figure: str, colour: Colour = IVORY) -> None:
    """A name at the left of a row, and its figure at the right."""
    written = canvas.text(figure, row.cut_right(row.w * 0.68)[0], STRONG, colour, "right")
    canvas.text(name, row.cut_right(written.w, 6)[1], BODY, MUTED)


def _arc(start: float, end: float, colour: Colour) -> str:
    """A band between two shares of a turn."""
    steps = math.ceil((end - start) * 120)
    turns = [math.tau * (start + (end - start) * step / steps) for step in range(steps + 1)]
    middle = _RING_UNITS / 2
    outer, inner = (
        [(middle + radius * math.sin(turn), middle - radius * math.cos(turn)) for turn in turns]
        for radius in (_RING_RADIUS + _RING_THICKNESS / 2, _RING_RADIUS - _RING_THICKNESS / 2)
    )
    return markup.path(markup.through(outer + inner[::-1]) + "Z", colour)
