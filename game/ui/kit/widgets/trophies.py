"""A trophy, and the card back or portrait that it unlocks."""

from dataclasses import replace
from functools import partial

from pygame import Surface

from game.trophies import Prize, PrizeKind, Trophy
from game.ui.kit import Action, Box, Canvas, Host, Point
from game.ui.kit.motion import OPAQUE
from game.ui.kit.typography import HEADING, SMALL, SMALL_STRONG
from game.ui.kit.widgets.buttons import button
from game.ui.kit.widgets.faces import choose_likeness, likeness_of, prize_likeness
from game.ui.kit.widgets.headings import eyebrow
from game.ui.sound import Sound
from sprites import festive, poses, shapes
from sprites.cards import CARD_ASPECT
from sprites.expressions import Mood
from sprites.portraits import medallion
from sprites.theme import BRASS, GAIN, GOLD, INK, IVORY, MUTED, faded
from sprites.trophies import drawing

PRIZE_HEIGHT = 96
"""What `Prizes.draw` needs."""
LOCKED = 110
"""The opacity of a prize that is still to be won, among others that can be chosen."""
_PRIZE_WIDTH = 68
_TURNING_STEPS = 8


def draw_trophy(
    canvas: Canvas, centre: Point, height: float, trophy: Trophy, earned: bool = True, alpha: int = OPAQUE
) -> None:
    canvas.sprite(drawing.trophy(trophy.design, canvas.px(height), earned), centre, alpha)


def draw_glow(canvas: Canvas, centre: Point, diameter: float, alpha: int = OPAQUE) -> None:
    """The light behind a trophy that has been won."""
    canvas.sprite(festive.pool((canvas.px(diameter), canvas.px(diameter)), GOLD), centre, alpha // 3)


def prize_sprite(canvas: Canvas, prize: Prize, width: float) -> Surface:
    if prize.kind is PrizeKind.BACK:
        return poses.lying_card(None, canvas.px(width), replace(canvas.card_style, back=prize.key))
    style, variant = prize_likeness(prize.key)
    return medallion(style, canvas.px(width), Mood.CALM, variant, BRASS)


def draw_lock(canvas: Canvas, centre: Point, size: float = 20) -> None:
    canvas.sprite(shapes.disc(canvas.px(size), INK, faded(GOLD, 0.7), canvas.px(1)), centre)
    canvas.glyph("lock", centre, size * 0.58, GOLD)


def how_to_unlock(trophy: Trophy) -> str:
    return f"Unlocked by the trophy “{trophy.name}”.\n{trophy.task}"


class Prizes:
    """Shows a prize to the current profile, and lets them use it."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._face = likeness_of(host.store, host.store.profiles.current)

    def draw(self, canvas: Canvas, box: Box, prize: Prize, won: bool = True, turned: float = 1) -> None:
        """`turned` runs from edge on (0) to face on (1)."""
        picture, words = box.middle(h=PRIZE_HEIGHT).cut_left(_PRIZE_WIDTH, 12)
        if steps := round(turned * _TURNING_STEPS):
            sprite = prize_sprite(canvas, prize, min(picture.w, picture.h / CARD_ASPECT))
            canvas.sprite(drawing.turning(sprite, steps / _TURNING_STEPS), picture.centre)
        label, words = (words if won else words.middle(h=58)).cut_top(16)
        name, words = words.cut_top(24)
        kind, words = words.cut_top(18, 6)
        eyebrow(canvas, "Unlocked" if won else "Unlocks", label, GOLD if won else MUTED)
        canvas.text(prize.name, name, HEADING, IVORY)
        canvas.text(prize.kind.capitalize(), kind, SMALL, MUTED)
        if not won:
            draw_lock(canvas, (picture.right - 6, picture.bottom - 12), 22)
        elif self._in_use(prize):
            tick, rest = words.cut_left(16, 5)
            canvas.glyph("check", tick.centre, 15, GAIN)
            canvas.text("In use", rest, SMALL_STRONG, GAIN)
        else:
            button(canvas, words, "Use it", partial(self._use, prize), Action.USE_PRIZE)

    def _in_use(self, prize: Prize) -> bool:
        if prize.kind is PrizeKind.BACK:
            return self._host.settings.card_back == prize.key
        return self._face == prize_likeness(prize.key)

    def _use(self, prize: Prize) -> None:
        host = self._host
        if prize.kind is PrizeKind.BACK:
            host.change_settings(card_back=prize.key)
        else:
            self._face = prize_likeness(prize.key)
            choose_likeness(host.store, host.store.profiles.current, self._face)
        host.play(Sound.FLIP)
