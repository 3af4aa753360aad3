"""The Tour's posters pass with their stars, and each is hung up overhead as it goes by."""

from game.tour.contests import events_at
from game.tour.progress import TourProgress
from game.tour.stops import STOPS, Stop
from game.ui.kit import Box, Canvas, Point
from game.ui.kit.motion import blend, ease_out, part
from game.ui.kit.typography import SMALLEST_TEXT
from game.ui.kit.widgets.stars import draw_stars
from game.ui.stage.entrances import fading_in
from sprites.posters import ART_ASPECT, framed_art, lettered_poster, poster_height

PARADE_SECONDS = 6.5

_SECONDS_EACH = 0.55
_FIRST_PASSES_AT = 0.6
_FADE_SECONDS, _HANGING_SECONDS = 0.4, 0.35
_PITCH = 1.16  # From one poster to the next, in their widths.
_STAR, _SMALL_STAR = 24, 17
_THUMBNAIL_SHARE = 0.8
_DROOP = 30  # The row is an arch, with room under its middle for a crown.


def passes_at(stop: Stop) -> float:
    """When its poster is in the middle of the hall."""
    return _FIRST_PASSES_AT + (stop.number - 1) * _SECONDS_EACH


def draw_parade(canvas: Canvas, space: Box, progress: TourProgress, age: float) -> None:
    """They cross the whole window, at the height of the space."""
    shown = 1 - part(age, PARADE_SECONDS - _FADE_SECONDS, PARADE_SECONDS)
    if not shown:
        return
    stars, sheets = space.cut_bottom(_STAR, 6)
    width = sheets.h * 100 / poster_height(100)
    for stop in STOPS:
        x = space.centre[0] + (passes_at(stop) - age) / _SECONDS_EACH * width * _PITCH
        if -width < x < canvas.viewport.window.w + width:
            sheet = lettered_poster(stop.place.poster, canvas.px(width), canvas.px(SMALLEST_TEXT))
            with fading_in(canvas, shown):
                canvas.sprite(sheet, (x, sheets.centre[1]))
                draw_stars(canvas, (x, stars.centre[1]), _STAR, _won(progress, stop))


def draw_garland(canvas: Canvas, row: Box, progress: TourProgress, age: float) -> None:
    """The posters in small, from the top of the row."""
    for stop, column in zip(STOPS, row.columns(len(STOPS)), strict=True):
        if hung := part(age, passes_at(stop), passes_at(stop) + _HANGING_SECONDS):
            out = (column.centre[0] - row.centre[0]) / (row.w / 2)
            top = column.centre[0], row.y + _DROOP * out**2 + blend(24, 0, ease_out(hung))
            with fading_in(canvas, hung):
                canvas.reuse(_draw_thumbnail, stop, top, column.w * _THUMBNAIL_SHARE, _won(progress, stop))


def _draw_thumbnail(canvas: Canvas, stop: Stop, top: Point, width: float, won: tuple[bool, ...]) -> None:
    height = width * ART_ASPECT
    canvas.sprite(
        framed_art(stop.place.poster, canvas.px(width), canvas.px(2)), (top[0], top[1] + height / 2)
    )
    draw_stars(canvas, (top[0], top[1] + height + _SMALL_STAR * 0.7), _SMALL_STAR, won)


def _won(progress: TourProgress, stop: Stop) -> tuple[bool, ...]:
    return tuple(map(progress.has_won, events_at(stop)))
