"""Small things that a scene can put on the bar, or in a corner of the room."""

from game.ui.kit import Box, Canvas
from game.ui.kit.typography import LABEL, SMALL, SMALL_STRONG
from game.ui.kit.widgets.grounds import SLIP, draw_plate
from game.ui.kit.widgets.page import progress_bar
from sprites.bar import SOFT
from sprites.theme import GAIN, INK, IVORY, LOSS, Colour

_INKS: dict[Colour, Colour] = {LOSS: (160, 24, 34), GAIN: (14, 96, 58)}


def draw_progress(canvas: Canvas, box: Box, label: str, share: float) -> None:
    words, track = box.middle(h=40).rows(2)
    canvas.text(label.upper(), words, SMALL_STRONG, SOFT)
    progress_bar(canvas, track.cut_right(16)[1].middle(h=6), share)


def draw_corner_note(canvas: Canvas, corner: Box, text: str, colour: Colour = IVORY) -> None:
    """A slip of paper off the felt, where it covers nothing. LOSS and GAIN give its ink their meaning."""
    style = SMALL if colour == IVORY else LABEL
    box = corner.cut_bottom(min(corner.h, canvas.paragraph_height(text, style, corner.w - 16) + 14))[0]
    draw_plate(canvas, box, SLIP, 7)
    canvas.paragraph(text, box.inset(8, 2), style, _INKS.get(colour, INK), middle=True)
