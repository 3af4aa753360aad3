"""Opens the window and shows the title's menu at once, with the lights down, before the rest has loaded.

Even the canvas and the buttons take too long to load, so this is a plain sketch of them, in their places.
"""

from pygame import Surface

from game.ui.display import Display
from game.ui.kit.compositor import Layer
from game.ui.kit.geometry import Box, Point, Viewport
from game.ui.scenes.title.layout import MAIN_LABELS, ROUND_LABELS, TitleLayout
from sprites import fonts, markup, raster
from sprites.fonts import Face
from sprites.glyphs import GLYPHS, GRID
from sprites.theme import BRASS, GOLD, IVORY, NIGHT, PANEL, faded

_BUTTON_RADIUS = 9
_CAPTION_SIZE, _CAPTION_DROP = 14, 16


def open_display(size: tuple[int, int] | None) -> Display:
    """Clicks and keys wait in the queue meanwhile, so none is lost."""
    display = Display(size)
    display.show(sketch_menu(display.viewport))
    return display


def sketch_menu(viewport: Viewport) -> list[Layer]:
    layout, scale = TitleLayout(viewport.stage), viewport.scale
    layers = [Layer(NIGHT, (0, 0, *viewport.pixels))]

    def put(sprite: Surface, centre: Point) -> None:
        corner = round(centre[0] * scale - sprite.width / 2), round(centre[1] * scale - sprite.height / 2)
        layers.append(Layer(sprite, corner + sprite.size))

    plate = _plate(layout.main_buttons[0], _BUTTON_RADIUS, scale)
    for row, label in zip(layout.main_buttons, MAIN_LABELS, strict=True):
        put(plate, row.centre)
        put(fonts.text(label, Face.SANS_BOLD, round(layout.label_size * scale), IVORY), row.centre)
    for disc, label in zip(layout.round_buttons, ROUND_LABELS, strict=True):
        glyph = GLYPHS[label.lower()]
        icon = markup.placed(markup.line(glyph.stroked, GOLD, glyph.stroke), -GRID / 2, -GRID / 2)
        put(_plate(disc, disc.h, scale, markup.placed(icon, scale=disc.h / 2 / GRID)), disc.centre)
        caption = fonts.text(label, Face.SANS_SEMIBOLD, round(_CAPTION_SIZE * scale), IVORY)
        put(caption, (disc.centre[0], disc.bottom + _CAPTION_DROP))
    return layers


def _plate(box: Box, radius: float, scale: float, emblem: str = "") -> Surface:
    face = markup.box(*Box.around((0, 0), box.w - 1, box.h - 1), radius, PANEL)
    size = round(box.w * scale), round(box.h * scale)
    return raster.render_centred(markup.outlined(face, faded(BRASS, 0.75), 1) + emblem, size, scale)
