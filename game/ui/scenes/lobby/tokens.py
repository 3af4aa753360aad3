"""What the lobby's seats and its bench share: portraits on the move, badges, and a place for tips."""

import pygame
from pygame import Surface

from game.ui.kit import Canvas, Control, Point
from game.ui.kit.controls import Look
from game.ui.kit.motion import opacity
from game.ui.scenes.lobby.layout import lay_out_lobby
from game.ui.scenes.lobby.seating_plan import Spot
from sprites import shapes
from sprites.theme import BRASS, IVORY, NIGHT, SKY, mix

BADGE = 17
TIP_DROP = 30  # Past the heading, on to the felt.


def offer(canvas: Canvas, control: Control) -> Look:
    """Beside its control, a tip would hide the other players."""
    control.tip_over = lay_out_lobby(canvas.stage).company.cut_top(TIP_DROP)[1]
    return canvas.control(control)


def draw_token(canvas: Canvas, sprite: Surface, made_for: Spot, at: Spot, shown: float = 1) -> None:
    """While it grows or shrinks it is stretched, since drawing a face at every size would be slow."""
    if shown <= 0:
        return
    if canvas.px(at.diameter) != canvas.px(made_for.diameter):
        sprite = pygame.transform.smoothscale_by(sprite, at.diameter / made_for.diameter)
    canvas.sprite(sprite, at.centre, opacity(shown))


def draw_badge(
    canvas: Canvas, centre: Point, glyph: str, lit: bool, size: float = BADGE, shown: float = 1
) -> None:
    fill, rim = (mix(NIGHT, SKY, 0.3), IVORY) if lit else (NIGHT, BRASS)
    canvas.sprite(shapes.disc(canvas.px(size), fill, rim, canvas.px(1)), centre, opacity(shown))
    canvas.sprite(shapes.glyph(glyph, canvas.px(size * 0.64), IVORY), centre, opacity(shown))
