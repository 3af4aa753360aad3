"""One size of type for a list of lines, which would otherwise each shrink by a different amount."""

from collections.abc import Sequence

from game.ui.kit import Canvas
from game.ui.kit.typography import Style

_STEP = 0.5


def style_for_all(canvas: Canvas, lines: Sequence[str], style: Style, width: float) -> Style:
    """The largest, up to `style`, in which every line fits. The canvas still keeps to its least size."""
    while style.size > _STEP and any(canvas.text_width(line, style) > width for line in lines):
        style = style._replace(size=style.size - _STEP)
    return style
