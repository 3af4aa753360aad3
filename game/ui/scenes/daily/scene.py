"""Today's deal: choose a day from the calendar, see how it went, and play it."""

from datetime import date
from enum import Enum, auto
from functools import partial

from game.engine.contests import as_set_deals
from game.tour.daily import ROUNDS, DailyDeal
from game.tour.sharing import share_text
from game.ui.destinations import Screen, ToContest, ToTableRules
from game.ui.kit import Action, Canvas, Click, Host, Input, Key, Scene
from game.ui.kit.backdrops import Backdrop, Picture, picture
from game.ui.kit.clipboard import copy_and_show
from game.ui.kit.controls import ControlId
from game.ui.kit.modes import ModeScene
from game.ui.kit.motion import clamp, ease
from game.ui.kit.unveiling import Unveiling
from game.ui.kit.widgets.buttons import button
from game.ui.kit.widgets.grounds import GLASS, draw_plate
from game.ui.kit.widgets.highlights import draw_highlights
from game.ui.kit.widgets.pager import pages_turned
from game.ui.scenes.daily.diary import DAYS_IN_A_WEEK, Diary
from game.ui.scenes.daily.layout import DailyLayout, lay_out_daily
from game.ui.scenes.daily.month import Grid, Month
from game.ui.scenes.daily.panel import RADIUS, draw_names, draw_picture, draw_result
from game.ui.sound import Sound
from sprites import lobby

CHANGE_SECONDS = 0.25
_STEPS = {Action.LEFT: -1, Action.RIGHT: 1, Action.UP: -DAYS_IN_A_WEEK, Action.DOWN: DAYS_IN_A_WEEK}


class Focus(Enum):
    PLAY = auto()


class DailyScene(ModeScene):
    mode = Screen.DAILY

    def __init__(self, host: Host, day: date | None = None) -> None:
        super().__init__(host)
        self._diary = Diary(host.store, day)
        self._month = Month(self._diary, self._choose, self._play)
        self._backdrop = Backdrop(host)
        self._unveiling = Unveiling(host.settings.animated)
        self._before, self._change = self._diary.chosen, 1.0

    def resume(self) -> None:
        super().resume()
        self._diary.read()

    def handle(self, event: Input) -> bool:
        if isinstance(event, Key | Click):
            self._hurry()
        if months := pages_turned(event):
            self._month.turn(months)
            return True
        if isinstance(event, Key) and self._enter_plays:
            days = sum(step for action, step in _STEPS.items() if event.means(action))
            self._choose(self._diary.days_on(days))
            return days != 0
        return False

    def update(self, dt: float) -> bool:
        changing = self._change < 1
        self._change = clamp(self._change + dt / CHANGE_SECONDS)
        changing |= self._diary.notice_midnight() | self._month.entrance.update(dt, self.host.settings)
        return self._backdrop.update(self._light, dt) | self._unveiling.update(dt) | changing

    def behind(self, control: ControlId | None) -> Screen | Scene | None:
        if not isinstance(control, DailyDeal):
            return super().behind(control)
        twin = DailyScene(self.host, control.day)
        twin._hurry()
        return twin

    def draw(self, canvas: Canvas) -> None:
        if canvas.inert:  # Under a dialog it gets no updates, and would never finish arriving.
            self._hurry()
        layout = lay_out_daily(canvas.stage)
        self._backdrop.draw(canvas, self._light, lobby.gloom(self._deal.place.band))
        self.draw_header(canvas)
        parts = self._month.draw, self._draw_poster, self._draw_details
        draw_plate(canvas, layout.panel, GLASS, RADIUS)
        self._unveiling.draw([partial(part, canvas, layout) for part in parts])
        self._draw_play(canvas, layout)

    @property
    def _deal(self) -> DailyDeal:
        return DailyDeal(self._diary.chosen)

    @property
    def _enter_plays(self) -> bool:
        return self.controls.focus in (Focus.PLAY, Grid.CHOSEN)

    @property
    def _light(self) -> Picture:
        viewport = self.host.viewport
        x, y = lay_out_daily(viewport.stage).days.centre
        source = x * viewport.scale, y * viewport.scale
        return picture(lobby.paint_ambience, self._deal.place.poster, viewport.pixels, source)

    def _draw_poster(self, canvas: Canvas, layout: DailyLayout) -> None:
        if self._change < 1:
            draw_picture(canvas, layout, self._before, 1)
        draw_picture(canvas, layout, self._diary.chosen, ease(self._change))
        study = partial(self.host.go, ToTableRules(self._deal.place.rules, basic=True))
        button(canvas, layout.rules, "Rules", study, Action.RULES, tip="With this table’s strategy chart")

    def _draw_details(self, canvas: Canvas, layout: DailyLayout) -> None:
        deal = self._deal
        draw_names(canvas, layout, deal.day, self._diary.today)
        if (result := self._diary.results.get(deal.day)) is not None:
            draw_result(canvas, layout, result, self._copy)
        else:
            draw_highlights(
                canvas, layout.details, as_set_deals(deal.place.rules), deal.place.accent, layout.zoom
            )

    def _draw_play(self, canvas: Canvas, layout: DailyLayout) -> None:
        day = self._diary.chosen
        played, number = day in self._diary.results, self._diary.under_way.get(day)
        label = f"Continue: round {number} of {ROUNDS}" if number else "Play again" if played else "Play"
        button(
            canvas,
            layout.play,
            label,
            self._play,
            kind="primary",
            detail="A replay does not count" if played else "",
            default=True,
            id=Focus.PLAY,
            cap=Action.PRESS.cap if self._enter_plays else "",
        )

    def _hurry(self) -> None:
        self._unveiling.hurry()
        self._month.entrance.hurry()
        self._change = 1.0

    def _choose(self, day: date) -> None:
        if day == self._diary.chosen:
            return
        self._before, self._diary.chosen = self._diary.chosen, day
        self._change = 0.0 if self.host.settings.animated else 1.0
        self.host.play(Sound.SLIDE)
        if not self.controls.keyboard_in_use:  # Whatever the mouse has chosen, Enter plays it.
            self.controls.focus = Focus.PLAY

    def _play(self) -> None:
        self.host.go(ToContest(self._deal))

    def _copy(self) -> None:
        day = self._diary.chosen
        copy_and_show(self.host, share_text(day, self._diary.results[day]))
