"""Small things that a scene can put on the bar, or in a corner of the room."""

from game.ui.kit import Box, Canvas
from game.ui.kit.typography import LABEL, SMALL, SMALL_STRONG
from game.ui.kit.widgets.grounds import lacquer
from game.ui.kit.widgets.page import progress_bar
from sprites.bar import SOFT
from sprites.theme import IVORY, Colour


def draw_progress(canvas: Canvas, box: Box, label: str, share: float) -> None:
    words, track = box.middle(h=40).rows(2)
    canvas.text(label.upper(), words, SMALL_STRONG, SOFT)
    progress_bar(canvas, track.cut_right(16)[1].middle(h=6), share)


def draw_corner_note(canvas: Canvas, corner: Box, text: str, colour: Colour = IVORY) -> None:
    """A few words off the felt, where they cover nothing. A note in colour calls for attention."""
    style = SMALL if colour == IVORY else LABEL
    box = corner.cut_bottom(min(corner.h, canvas.paragraph_height(text, style, corner.w - 14) + 14))[0]
    lacquer(canvas, box, 8, None if colour == IVORY else colour)
    canvas.paragraph(text, box.inset(7, 2), style, colour, middle=True)
