"""What somebody choosing a table should know of its rules, in four rows with an icon each."""

from game.engine import Rules
from game.rulebook import highlights
from game.ui.kit import Box, Canvas
from game.ui.kit.typography import Style
from game.ui.kit.widgets.lettering import style_for_all
from sprites import shapes
from sprites.fonts import Face
from sprites.theme import IVORY, MUTED, Colour, faded

_GLYPHS = {"pays": "chip", "decks": "decks", "hole": "hole-card", "split": "split"}


def draw_highlights(canvas: Canvas, box: Box, rules: Rules, accent: Colour, zoom: float) -> None:
    facts, width = highlights(rules), box.w - 45 * zoom
    strong = style_for_all(canvas, [rule for _, rule, _ in facts], Style(Face.SANS_BOLD, 16 * zoom), width)
    plain = style_for_all(canvas, [meaning for *_, meaning in facts], Style(Face.SANS, 14 * zoom), width)
    for row, (topic, rule, meaning) in zip(box.rows(4), facts, strict=True):
        icon, words = row.cut_left(34 * zoom, 11 * zoom)
        canvas.sprite(shapes.disc(canvas.px(icon.w), faded(accent, 0.14)), icon.centre)
        canvas.glyph(_GLYPHS[topic], icon.centre, 20 * zoom, accent)
        upper, lower = words.middle(h=39 * zoom).rows(2)
        canvas.text(rule, upper, strong, IVORY)
        canvas.text(meaning, lower, plain, MUTED)
