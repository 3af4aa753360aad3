"""The calendar: a small poster for each day that has come, with its result once it has one."""

from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from functools import partial

from game.engine import format_change
from game.odds.words import accuracy_in_words
from game.tour.daily import ROUNDS, DailyDeal
from game.tour.sharing import par_in_words
from game.ui.kit import Action, Box, Callback, Canvas, Control
from game.ui.kit.motion import opacity
from game.ui.kit.typography import SMALL_BOLD, SMALL_STRONG, TITLE, Style
from game.ui.kit.widgets.buttons import button, focus_ring, icon_button
from game.ui.kit.widgets.entrance import SLIDE, Entrance
from game.ui.kit.widgets.headings import eyebrow, gilded
from game.ui.kit.widgets.page import ROW
from game.ui.scenes.daily.diary import DAYS_IN_A_WEEK, Diary
from game.ui.scenes.daily.layout import DailyLayout
from sprites import shapes
from sprites.day_tiles import day_tile
from sprites.theme import DIM, INK, IVORY, MUTED, NIGHT, PAPER, RED, SKY, WHITE, Colour, faded

WEEKDAYS = "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"
_USUAL_WEEKS, _LONGEST_MONTH = 5, 31
_WORDS_FROM = 0.5
"""How far a tile has landed when its words appear, since they cannot fade in with it."""
_GAP, _RADIUS, _BAND = 6, 7, 20
_NUMBER = 24, 20


class Grid(Enum):
    CHOSEN = auto()


class Month:
    """To the keyboard its days are one control, on which Enter calls `play`."""

    def __init__(self, diary: Diary, choose: Callable[[date], object], play: Callback) -> None:
        self.entrance = Entrance()
        self._diary = diary
        self._choose = choose
        self._play = play

    def turn(self, months: int) -> None:
        self._choose(self._diary.months_on(months))

    def draw(self, canvas: Canvas, layout: DailyLayout) -> None:
        self._draw_heading(canvas, layout)
        gap, weeks = _GAP * layout.zoom, self._diary.weeks
        for place, name in zip(layout.weekdays.columns(DAYS_IN_A_WEEK, gap), WEEKDAYS, strict=True):
            eyebrow(canvas, name, place, MUTED, "centre")
        for row, week in zip(layout.days.rows(max(_USUAL_WEEKS, len(weeks)), gap), weeks, strict=False):
            for box, day in zip(row.columns(DAYS_IN_A_WEEK, gap), week, strict=True):
                if day is None:
                    continue
                if day > self._diary.today:
                    _draw_day_to_come(canvas, box, day)
                else:
                    self._draw_day(canvas, box, day, layout.zoom)

    def _draw_heading(self, canvas: Canvas, layout: DailyLayout) -> None:
        diary = self._diary
        later, rest = layout.month.middle(h=ROW).cut_right(ROW + 8, _GAP)
        earlier, rest = rest.cut_right(ROW + 8, 2 * _GAP)
        name = f"{diary.chosen:%B} {diary.chosen.year}"
        gilded(canvas, name, layout.month, Style(TITLE.face, 32 * layout.zoom))
        if diary.chosen != diary.today:
            button(
                canvas, rest.cut_right(128)[0], "Today", partial(self._choose, diary.today), Action.TO_START
            )
        for box, glyph, label, months in (
            (earlier, "left", "Previous month", -1),
            (later, "right", "Next month", 1),
        ):
            there = diary.months_on(months) != diary.chosen
            icon_button(canvas, box, glyph, label, partial(self.turn, months), enabled=there)

    def _draw_day(self, canvas: Canvas, box: Box, day: date, zoom: float) -> None:
        diary, place = self._diary, DailyDeal(day).place
        chosen = day == diary.chosen
        control = Control(f"{day.day} {day:%B}", box, partial(self._choose, day), focusable=chosen)
        if chosen:
            control.id, control.entered = Grid.CHOSEN, self._play
        else:
            control.id, control.tip = DailyDeal(day), self._tip(day)
        look = canvas.control(control)
        landed = self.entrance.landed(day.day - 1, _LONGEST_MONTH)
        if not landed:
            return
        box, radius = box.moved(0, SLIDE * (1 - landed)), _RADIUS * zoom
        wordings, fill, ink = self._caption(day)
        size, lit = canvas.area(box)[2:], chosen or look.hovered or day in diary.results or day == diary.today
        if chosen:
            canvas.sprite(shapes.glow(size, canvas.px(12), faded(SKY, 0.6), canvas.px(radius)), box.centre)
        tile = day_tile(place.poster, size, canvas.px(_BAND * zoom), canvas.px(radius), fill, lit)
        canvas.sprite(tile, box.centre, opacity(landed))
        if landed < _WORDS_FROM:
            return
        band, style = box.cut_bottom(_BAND * zoom)[0].inset(2, 0), SMALL_BOLD if ink == INK else SMALL_STRONG
        canvas.text(canvas.first_that_fits(wordings, style, band.w), band, style, ink, "centre")
        _draw_number(canvas, box, day, day == diary.today)
        if chosen:
            canvas.rounded(box.inset(-1.5), None, radius + 1.5, SKY, 3)
        focus_ring(canvas, box.inset(-1.5), look, radius + 1.5)

    def _caption(self, day: date) -> tuple[tuple[str, ...], Colour, Colour]:
        """Its wordings from the fullest down, its ground and its ink."""
        place = DailyDeal(day).place
        if (result := self._diary.results.get(day)) is not None:
            return (format_change(result.against_par) if result.against_par else "Par",), PAPER, INK
        if number := self._diary.under_way.get(day):
            return (f"Round {number}", str(number)), SKY, INK
        return (place.name.removeprefix("The "), place.name.split()[-1]), place.band, IVORY

    def _tip(self, day: date) -> str:
        name = DailyDeal(day).place.name
        if (result := self._diary.results.get(day)) is not None:
            return (
                f"{name} · {par_in_words(result.against_par)} · {accuracy_in_words(result.accuracy)} accuracy"
            )
        number = self._diary.under_way.get(day)
        return f"{name} · Round {number} of {ROUNDS}" if number else ""


def _draw_number(canvas: Canvas, tile: Box, day: date, today: bool) -> None:
    words = f"{day.day} Today" if today else str(day.day)
    width = min(tile.w - 8, max(_NUMBER[0], canvas.text_width(words, SMALL_BOLD) + 10))
    tab = Box(tile.x + 4, tile.y + 4, width, _NUMBER[1])
    canvas.rounded(tab, RED if today else faded(NIGHT, 0.9), 5)
    canvas.text(words, tab.inset(2, 0), SMALL_BOLD, WHITE, "centre")


def _draw_day_to_come(canvas: Canvas, box: Box, day: date) -> None:
    canvas.rounded(box, faded(NIGHT, 0.45), _RADIUS, faded(IVORY, 0.1))
    canvas.text(str(day.day), Box(box.x + 4, box.y + 4, *_NUMBER), SMALL_STRONG, DIM, "centre")
