"""Buttons. One that cannot be used stays where it is, dimmed, and says why."""

from functools import partial
from typing import Literal, NamedTuple

from game.ui.kit import Action, Box, Callback, Canvas, Control
from game.ui.kit.controls import ControlId, Look
from game.ui.kit.typography import ACTION, LABEL, SMALL, SMALL_STRONG
from sprites.theme import DIM, GOLD, INK, IVORY, LINE, MUTED, PANEL, PANEL_LIGHT, SURROUND, Colour, mix

Kind = Literal["plain", "primary", "chosen", "best"]

RADIUS = 9
FOCUS_GAP = 3
TALL_BUTTON = 44
ROOM_FOR_A_KEY = 50
"""On a button this tall, a label in the middle is clear of the key in the corner."""


class Palette(NamedTuple):
    fill: Colour
    border: Colour
    label: Colour
    detail: Colour


PALETTES: dict[Kind, Palette] = {
    "plain": Palette(PANEL, LINE, IVORY, MUTED),
    "primary": Palette(GOLD, GOLD, INK, mix(INK, GOLD, 0.15)),
    "chosen": Palette(mix(PANEL, GOLD, 0.12), GOLD, GOLD, IVORY),
    "best": Palette((22, 78, 60), GOLD, IVORY, GOLD),
}
DISABLED = Palette(mix(SURROUND, PANEL, 0.45), mix(SURROUND, LINE, 0.5), DIM, DIM)


def surface(canvas: Canvas, control: Control, kind: Kind = "plain", radius: float = RADIUS) -> Palette:
    """A control's ground in its present state. Returns the colours for whatever is drawn on it."""
    look = canvas.control(control)
    palette = PALETTES[kind] if control.enabled else DISABLED
    if control.enabled and look.pressed:
        palette = palette._replace(fill=mix(palette.fill, SURROUND, 0.25))
    elif control.enabled and look.hovered:
        lit = PANEL_LIGHT if kind == "plain" else mix(palette.fill, IVORY, 0.3 if kind == "primary" else 0.04)
        palette = palette._replace(fill=lit, border=mix(palette.border, IVORY, 0.4))
    canvas.rounded(control.box, palette.fill, radius, palette.border)
    focus_ring(canvas, control.box, look, radius)
    return palette


def focus_ring(canvas: Canvas, box: Box, look: Look, radius: float = RADIUS) -> None:
    if look.focused:
        canvas.rounded(box.inset(-FOCUS_GAP), None, radius + FOCUS_GAP, IVORY, 1.5)


def button(
    canvas: Canvas,
    box: Box,
    label: str,
    press: Callback,
    action: Action | None = None,
    *,
    kind: Kind = "plain",
    detail: str = "",
    why_not: str | None = None,
    default: bool = False,
    repeats: bool = False,
    tip: str = "",
    id: ControlId | None = None,
) -> None:
    """`why_not` disables it: a tall button shows the reason under its label, and a short one as its tip."""
    tall = box.h >= TALL_BUTTON
    if why_not is not None:
        detail, tip = (why_not, "") if tall else ("", why_not)
    caption = action.cap if action else ""
    key_width = canvas.text_width(caption, SMALL) + 6
    label_width = canvas.text_width(label, ACTION if tall else LABEL)
    key_fits = tall or key_width + 0.85 * label_width + 8 <= box.w
    if caption and not key_fits:
        tip = tip or f"Key: {caption}"
    control = Control(label, box, press, action, id, why_not is None, default, repeats, tip=tip)
    palette = surface(canvas, control, kind)
    inner = box.inset(4, 3)
    if tall and (detail or box.w < 5 * box.h):
        canvas.text(caption, Box(inner.x, box.y + 2, inner.w - 2, 14), SMALL, palette.detail, "right")
        inner = inner.cut_top(7 if caption and (detail or box.h < ROOM_FOR_A_KEY) else 0)[1]
    elif caption and key_fits:
        hint, inner = inner.cut_right(key_width)
        canvas.text(caption, hint.cut_right(4)[1], SMALL, palette.detail, "right")
        if inner.w - hint.w > label_width + 24:
            inner = inner.cut_left(hint.w)[1]
    if detail:
        under, inner = inner.cut_bottom(inner.h * 0.45)
        style = SMALL if why_not else SMALL_STRONG
        canvas.text(detail, under.moved(0, -1).inset(-2, 0), style, palette.detail, "centre")
    canvas.text(label, inner, ACTION if tall else LABEL, palette.label, "centre")


go_on_button = partial(button, action=Action.GO_ON, kind="primary", default=True)
"""The one thing to do next."""


def icon_button(
    canvas: Canvas, box: Box, glyph: str, label: str, press: Callback, *, enabled: bool = True
) -> None:
    """A small button whose label shows as its tip."""
    control = Control(label, box, press, enabled=enabled, repeats=True, tip=label)
    canvas.glyph(glyph, box.centre, min(box.w, box.h) * 0.48, surface(canvas, control).label)
