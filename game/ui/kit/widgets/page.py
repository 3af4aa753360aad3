"""What screens away from the table share: the night sky, a heading, panels and empty states."""

from game.engine import DOLLAR
from game.ui.kit import Box, Callback, Canvas, Point
from game.ui.kit.typography import BODY, TITLE
from game.ui.kit.widgets.cards import draw_card
from game.ui.kit.widgets.grounds import GLASS, draw_plate
from game.ui.kit.widgets.header import HEADER_HEIGHT, header_bar
from game.ui.kit.widgets.header import MARGIN as MARGIN
from game.ui.kit.widgets.headings import eyebrow, gilded
from sprites import chips, shapes
from sprites.felt_tray import felt_tray
from sprites.night import night_sky, sunburst
from sprites.theme import BRASS, FELT, IVORY, MUTED, PANEL_LIGHT, SKY, Colour, faded

GAP = 12
ROW = 32
"""The height of an ordinary button, field or stepper."""
EMPTY_HEADING = TITLE._replace(size=24)
_MEDAL = GLASS._replace(edge=BRASS, edge_width=2, spread=6, drop=2)


def page(canvas: Canvas, title: str, back: Callback) -> tuple[Box, Box]:
    """The night sky, a title and the way back. Returns the body, and the spare part of the header."""
    canvas.backdrop(night_sky(canvas.viewport.pixels))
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


def felt_panel(canvas: Canvas, box: Box, padding: float = 14, own: Colour = FELT) -> Box:
    """Felt to lay cards on, of its `own` colour unless the player chose one. Returns the space inside."""
    canvas.sprite(felt_tray(canvas.area(box)[2:], canvas.settings.felt_at(own), canvas.scale), box.centre)
    return box.inset(padding)


def emblem(canvas: Canvas, centre: Point, diameter: float, glyph: str, fill: Colour | None = None) -> None:
    """An icon on a disc, which is faint unless it has a `fill` of its own."""
    canvas.sprite(shapes.disc(canvas.px(diameter), fill or faded(SKY, 0.13)), centre)
    canvas.glyph(glyph, centre, diameter * 0.58, IVORY if fill else SKY)


def progress_bar(canvas: Canvas, box: Box, share: float) -> None:
    canvas.rounded(box, PANEL_LIGHT, box.h / 2)
    if share > 0:
        canvas.rounded(box.cut_left(max(box.h, box.w * min(share, 1)))[0], SKY, box.h / 2)


def hint(canvas: Canvas, box: Box, glyph: str, words: str) -> None:
    """The empty state of one small panel."""
    picture, rest = box.middle(h=min(box.h, 112)).cut_top(52, 10)
    emblem(canvas, picture.centre, picture.h, glyph)
    canvas.paragraph(words, rest, BODY, MUTED, "centre")


def empty_state(canvas: Canvas, box: Box, heading: str, advice: str, glyph: str = "") -> Box:
    """What a screen shows before there is anything to show. Returns the space under it, for a button."""
    words, picture = box.middle(min(box.w, 460), min(box.h, 260)).cut_bottom(82, 4)
    _draw_still_life(canvas, picture.centre, picture.h / 174, glyph)
    top, rest = words.cut_top(32, 4)
    gilded(canvas, heading, top, EMPTY_HEADING, "centre")
    height = canvas.paragraph(advice, rest, BODY, MUTED, "centre")
    return Box(rest.x, rest.y + height + 18, rest.w, 48)


def _draw_still_life(canvas: Canvas, centre: Point, size: float, glyph: str) -> None:
    """A fan of cards between chips, in a burst of light."""

    def at(across: float, down: float) -> Point:
        return centre[0] + across * size, centre[1] + down * size

    canvas.sprite(sunburst(canvas.px(250 * size)), centre)
    for across, down, angle in ((-36, 6, 16), (36, 6, -16), (0, -2, 0)):
        draw_card(canvas, None, at(across, down), round(72 * size), angle)
    for across, dollars in ((-92, 75), (92, 20)):
        canvas.sprite(chips.chip_stack(dollars * DOLLAR, canvas.px(36 * size)), at(across, 42))
    if glyph:
        draw_plate(canvas, Box.around(at(0, 48), 46 * size, 46 * size), _MEDAL, 46)
        canvas.glyph(glyph, at(0, 48), 25 * size, SKY)
