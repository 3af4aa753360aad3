"""What screens away from the table share: the room, a heading, panels and empty states."""

from game.ui.kit import Box, Callback, Canvas
from game.ui.kit.typography import BODY, HEADING
from game.ui.kit.widgets.cards import draw_card
from game.ui.kit.widgets.grounds import GLASS, draw_plate
from game.ui.kit.widgets.header import HEADER_HEIGHT, header_bar
from game.ui.kit.widgets.header import MARGIN as MARGIN
from game.ui.kit.widgets.headings import eyebrow, gilded
from sprites import table
from sprites.night import night_sky
from sprites.theme import GOLD, IVORY, MUTED, PANEL_LIGHT, SKY, SURROUND, mix

GAP = 12
ROW = 32
"""The height of an ordinary button, field or stepper."""
PANEL_FILL = (14, 26, 32, 235)


def draw_room(canvas: Canvas) -> None:
    canvas.backdrop(night_sky(canvas.viewport.pixels))


def page(canvas: Canvas, title: str, back: Callback) -> tuple[Box, Box]:
    """The night sky, a title and the way back. Returns the body, and the spare part of the header."""
    draw_room(canvas)
    header = header_bar(canvas, back).middle(h=ROW)
    written = gilded(canvas, title, header)
    body = canvas.stage.inset(MARGIN, GAP).cut_top(HEADER_HEIGHT)[1]
    return body, header.cut_left(written.w, 20)[1]


def panel(canvas: Canvas, box: Box, heading: str = "", padding: float = 14) -> Box:
    """A brass-edged panel, perhaps under a small heading. Returns the space inside."""
    draw_plate(canvas, box, GLASS, 12)
    inner = box.inset(padding)
    if not heading:
        return inner
    top, inner = inner.cut_top(16, 8)
    eyebrow(canvas, heading, top)
    return inner


def felt_panel(canvas: Canvas, box: Box, padding: float = 14) -> Box:
    """A patch of felt to lay cards on. Returns the space inside."""
    felt = mix(table.felt_colour(canvas.settings.felt), SURROUND, 0.3)
    canvas.sprite(table.felt_patch(canvas.area(box)[2:], canvas.px(13), canvas.settings.felt), box.centre)
    canvas.rounded(box.inset(-0.5), None, 12, mix(felt, GOLD, 0.55), 1.5)
    return box.inset(padding)


def progress_bar(canvas: Canvas, box: Box, share: float) -> None:
    canvas.rounded(box, PANEL_LIGHT, box.h / 2)
    if share > 0:
        canvas.rounded(box.cut_left(max(box.h, box.w * min(share, 1)))[0], SKY, box.h / 2)


def empty_state(canvas: Canvas, box: Box, heading: str, advice: str) -> None:
    """What a screen shows before there is anything to show."""
    cards, rest = box.middle(min(box.w, 440), 190).cut_top(96, 10)
    x, y = cards.centre
    for across, angle in ((-16, 10), (16, -8)):
        draw_card(canvas, None, (x + across, y), 56, angle)
    top, rest = rest.cut_top(28, 2)
    canvas.text(heading, top, HEADING, IVORY, "centre")
    canvas.paragraph(advice, rest, BODY, MUTED, "centre")
