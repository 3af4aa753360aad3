"""Ways to pick a value: a switch, a stepper, and a row or column of tabs."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from game.ui.kit import Box, Canvas, Control
from game.ui.kit.typography import BODY, LABEL
from game.ui.kit.widgets.buttons import button, focus_ring, surface
from sprites import shapes
from sprites.theme import DIM, GOLD, INK, IVORY, LINE, MUTED, PANEL_LIGHT

T = TypeVar("T")

Options = dict[str, tuple[str, Mapping[Any, str] | None]]
"""By key, each option's label and its choices. One with no choices is on or off."""

ARROW_WIDTH = 26
SWITCH_SIZE = (38, 20)


def labelled(canvas: Canvas, row: Box, label: str, width: float) -> Box:
    """Write a label at the left of a row, and return the place at its right for the control."""
    place, rest = row.cut_right(width, 8)
    canvas.text(label, rest, BODY, IVORY)
    return place


def switch(canvas: Canvas, row: Box, label: str, on: bool, change: Callable[[bool], object]) -> None:
    """A labelled row that is on or off. The whole row can be clicked."""
    look = canvas.control(Control(label, row, partial(change, not on), id=change, repeats=True))
    place = labelled(canvas, row, label, SWITCH_SIZE[0] + 32)
    track, word = place.cut_right(SWITCH_SIZE[0], 6)
    track = track.middle(h=SWITCH_SIZE[1])
    canvas.text("On" if on else "Off", word, BODY, GOLD if on else MUTED, "right")
    border = IVORY if look.hovered else GOLD if on else LINE
    canvas.rounded(track, GOLD if on else PANEL_LIGHT, track.h / 2, border)
    knob = (track.cut_right if on else track.cut_left)(track.h)[0]
    canvas.sprite(
        shapes.disc(canvas.px(track.h - (8 if look.pressed else 6)), INK if on else MUTED), knob.centre
    )
    focus_ring(canvas, track, look, track.h / 2)


def stepper(
    canvas: Canvas,
    box: Box,
    label: str,
    options: Mapping[T, str],
    value: T,
    change: Callable[[T], object],
    tip: str = "",
    wraps: bool = True,
) -> None:
    """One of several values, between arrows. Unless it `wraps`, it stops at either end."""
    values = list(options)

    def step(by: int) -> None:
        place = values.index(value) + by
        change(values[place % len(values) if wraps else max(0, min(place, len(values) - 1))])

    whole = Control(label, box, partial(step, 1), id=change, repeats=True, step=step, tip=tip)
    palette = surface(canvas, whole, radius=7)
    for side, by, cut in (("left", -1, box.cut_left), ("right", 1, box.cut_right)):
        end = cut(ARROW_WIDTH)[0]
        arrow = Control(
            f"{label} {side}", end, partial(step, by), id=(whole.id, by), repeats=True, focusable=False
        )
        look = canvas.control(arrow)
        canvas.glyph(side, end.centre, 12, DIM if look.pressed else GOLD if look.hovered else MUTED)
    canvas.text(options[value], box.inset(ARROW_WIDTH - 4, 0), LABEL, palette.label, "centre", may_cut=True)


def option_row(
    canvas: Canvas,
    row: Box,
    label: str,
    choices: Mapping[Any, str] | None,
    value: Any,
    change: Callable[[Any], object],
    width: float,
    wraps: bool = True,
) -> None:
    """One of some `Options`: a switch, or a labelled stepper of this width."""
    if choices is None:
        switch(canvas, row, label, value, change)
    else:
        stepper(canvas, labelled(canvas, row, label, width), label, choices, value, change, wraps=wraps)


def tabs(
    canvas: Canvas, boxes: list[Box], options: Mapping[T, str], value: T, change: Callable[[T], object]
) -> None:
    """Every value on show at once, one in each box."""
    for box, (option, label) in zip(boxes, options.items(), strict=True):
        button(canvas, box, label, partial(change, option), kind="chosen" if option == value else "plain")
