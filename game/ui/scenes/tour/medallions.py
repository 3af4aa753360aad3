"""A stop on the map: its picture, its name, and its stars or its lock."""

from typing import NamedTuple

from pygame import Surface, Vector2, transform

from game.tour.stops import Stop
from game.ui.kit import Box, Canvas, Control, Point
from game.ui.kit.motion import blend, ease_out, opacity, part, rise_and_fall
from game.ui.kit.typography import STRONG
from game.ui.kit.widgets.buttons import focus_ring
from game.ui.kit.widgets.notes import pill
from game.ui.kit.widgets.speech import bubble_size, speech_bubble
from game.ui.kit.widgets.stars import draw_star, draw_stars
from game.ui.scenes.tour.layout import TourLayout
from sprites import shapes
from sprites.festive import pool
from sprites.theme import GOLD, INK, IVORY, MUTED, NIGHT, PAPER, Colour, faded
from sprites.tour_pieces import place_medallion

DIAMETER, CHOSEN_DIAMETER = 68, 84
NAME = STRONG._replace(size=14)
LOCKED_RIM: Colour = (110, 130, 138)
_BADGE, _NAME_HEIGHT, _WIDEST_NAME = (62, 21), 22, 130
_HALO = 190
_LOCK_FALL = 46
_SPARKS = 8
_CALLOUT_GAP, _WIDEST_CALLOUT = 12, 150


class Medallion(NamedTuple):
    stop: Stop
    won: tuple[bool, ...]
    unlocked: float
    """How far its lock has dropped, from 0 to 1."""
    chosen: float
    """How far it has grown since it was chosen, from 0 to 1."""

    @property
    def diameter(self) -> float:
        return blend(DIAMETER, CHOSEN_DIAMETER, self.chosen)

    def disc(self, layout: TourLayout) -> Box:
        return Box.around(layout.place_of(self.stop), *(self.diameter * layout.zoom,) * 2)

    def reach(self, layout: TourLayout) -> Box:
        """What can be clicked: the picture and the name."""
        disc = self.disc(layout)
        return disc._replace(h=disc.h + (_NAME_HEIGHT + 5) * layout.zoom)


def draw_halo(canvas: Canvas, layout: TourLayout, medallion: Medallion) -> None:
    """It goes under the road and the other stops."""
    centre, alpha = layout.place_of(medallion.stop), opacity(medallion.chosen)
    canvas.sprite(pool((canvas.px(_HALO * layout.zoom),) * 2, faded(GOLD, 0.8)), centre, alpha)
    outer = canvas.px((CHOSEN_DIAMETER + 16) * layout.zoom)
    canvas.sprite(shapes.disc(outer, None, faded(GOLD, 0.7), canvas.px(1.2)), centre, alpha)


def draw_medallion(canvas: Canvas, layout: TourLayout, medallion: Medallion, control: Control) -> None:
    look, zoom = canvas.control(control), layout.zoom
    disc = medallion.disc(layout).moved(0, -2 * (look.hovered and not medallion.chosen))
    chosen, is_open = medallion.chosen > 0.5, medallion.unlocked > 0.5
    rim = GOLD if chosen else PAPER if is_open or look.hovered else LOCKED_RIM
    for lit, shown in ((False, medallion.unlocked < 1), (True, medallion.unlocked)):
        if shown:
            canvas.sprite(_picture(canvas, medallion, zoom, rim, lit), disc.centre, opacity(shown))
    focus_ring(canvas, disc.inset(-1), look, disc.w)
    foot = disc.centre[0], medallion.disc(layout).bottom
    name = Box.around(foot, _WIDEST_NAME * zoom, _NAME_HEIGHT * zoom).moved(0, (5 + _NAME_HEIGHT / 2) * zoom)
    ground, ink = (PAPER, INK) if chosen else (NIGHT, IVORY if is_open else MUTED)
    pill(canvas, name, medallion.stop.place.name, ground, ink, NAME._replace(size=NAME.size * zoom))
    badge = Box.around(foot, _BADGE[0] * zoom, _BADGE[1] * zoom).moved(0, -4 * zoom)
    canvas.rounded(badge, NIGHT, badge.h, rim)
    if medallion.unlocked:
        draw_stars(canvas, badge.centre, 16 * zoom, medallion.won)
        _draw_unlocking(canvas, disc, badge, medallion.unlocked, zoom)
    else:
        lock, figure, star = badge.inset(4 * zoom, 0).columns(3)
        canvas.glyph("lock", lock.centre, 13 * zoom, MUTED)
        needed = str(medallion.stop.stars_needed)
        canvas.text(needed, figure.inset(-3, 0), NAME._replace(size=NAME.size * zoom), IVORY, "centre")
        draw_star(canvas, star.centre, 14 * zoom)


def draw_callout(canvas: Canvas, layout: TourLayout, medallion: Medallion, text: str) -> None:
    """A few words beside a stop, on the side that faces the sea."""
    disc, side = medallion.disc(layout), 1 if medallion.stop.map_x < 0.5 else -1
    wide, high = bubble_size(canvas, text, _WIDEST_CALLOUT, style=NAME)
    tail = disc.centre[0] + side * (disc.w / 2 + 1), disc.centre[1] - 6
    box = Box.around((tail[0] + side * (_CALLOUT_GAP + wide / 2), tail[1] - 3), wide, high)
    speech_bubble(canvas, box, text, tail, style=NAME)


def _picture(canvas: Canvas, medallion: Medallion, zoom: float, rim: Colour, lit: bool) -> Surface:
    """The sizes between the two that are cached are seen for one frame each."""
    drawn = CHOSEN_DIAMETER if medallion.chosen > 0.5 else DIAMETER
    sprite = place_medallion(medallion.stop.place.poster, canvas.px(drawn * zoom), rim, lit)
    return (
        sprite
        if medallion.diameter == drawn
        else transform.smoothscale_by(sprite, medallion.diameter / drawn)
    )


def _draw_unlocking(canvas: Canvas, disc: Box, badge: Box, progress: float, zoom: float) -> None:
    """The lock hops off and falls, and small stars fly out."""
    if progress == 1:
        return
    fading = opacity(1 - part(progress, 0.55, 1))
    fall = _LOCK_FALL * progress**2 - 18 * rise_and_fall(part(progress, 0, 0.6))
    lock: Point = badge.x + (13 - 34 * progress) * zoom, badge.centre[1] + fall * zoom
    canvas.sprite(shapes.glyph("lock", canvas.px(20 * zoom), IVORY), lock, fading)
    for spark in range(_SPARKS):
        at = Vector2(disc.w * blend(0.5, 0.95, ease_out(progress)), 0).rotate(360 * (spark + 0.5) / _SPARKS)
        draw_star(canvas, disc.moved(at.x, at.y).centre, 13 * zoom, alpha=fading)
