"""Speech bubbles."""

from pygame import Vector2
from pygame.math import clamp

from game.ui.kit import Box, Canvas, Point
from game.ui.kit.typography import SMALL_BOLD, SPEECH, Style
from sprites import shapes
from sprites.theme import BLACK, INK, IVORY, Colour, faded

PADDING = (12, 6)
SPEAKER: Colour = (140, 34, 46)
_SPEAKER_HEIGHT = 16
_RADIUS = 11
_TAIL_WIDTH = 8


def bubble_size(canvas: Canvas, text: str, widest: float, speaker: str = "", style: Style = SPEECH) -> Point:
    """The size of the bubble that holds these words, wrapped if they must be."""
    words = max(canvas.text_width(text, style), canvas.text_width(speaker, SMALL_BOLD))
    width = min(widest - 2 * PADDING[0], words + 2)
    height = canvas.paragraph_height(text, style, width) + (_SPEAKER_HEIGHT if speaker else 0)
    return width + 2 * PADDING[0], height + 2 * PADDING[1]


def speech_bubble(
    canvas: Canvas, box: Box, text: str, tail: Point, speaker: str = "", style: Style = SPEECH
) -> None:
    """`tail` is the point that the words come from, on any side."""
    for shift, colour in (((1, 3), faded(BLACK, 0.35)), ((0, 0), IVORY)):
        _draw_tail(canvas, box.moved(*shift), Vector2(tail) + shift, colour)
        canvas.rounded(box.moved(*shift), colour, _RADIUS)
    inner = box.inset(*PADDING)
    if speaker:
        name, inner = inner.cut_top(_SPEAKER_HEIGHT)
        canvas.text(speaker, name, SMALL_BOLD, SPEAKER, may_cut=True)
    canvas.paragraph(text, inner, style, INK, "left" if speaker else "centre", middle=True)


def _draw_tail(canvas: Canvas, box: Box, tip: Vector2, colour: Colour) -> None:
    if box.holds((tip.x, tip.y)):
        return
    core = box.inset(min(_RADIUS + 3, box.w / 2), min(_TAIL_WIDTH + 2, box.h / 2))
    root = Vector2(clamp(tip.x, core.x, core.right), clamp(tip.y, core.y, core.bottom))
    side = (tip - root).normalize().rotate(90) * _TAIL_WIDTH
    middle = (tip + root) / 2
    corners = [(corner - middle) * canvas.scale for corner in (root + side, tip, root - side)]
    across, down = (round(max(abs(corner[axis]) for corner in corners)) + 1 for axis in (0, 1))
    points = tuple((round(corner.x) + across, round(corner.y) + down) for corner in corners)
    canvas.sprite(shapes.polygon((2 * across, 2 * down), points, colour), (middle.x, middle.y))
