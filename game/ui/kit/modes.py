"""The three ways to play that lie behind Run Game, and the bar of tabs that their scenes share."""

from game.engine import format_money
from game.saved_games import first_bankroll
from game.tour.daily import day_results, today
from game.tour.glance import stars_won
from game.ui.destinations import Screen
from game.ui.kit import Action, Box, Canvas, Host, Scene
from game.ui.kit.amounts import brief_money
from game.ui.kit.controls import ControlId
from game.ui.kit.typography import ACTION
from game.ui.kit.widgets.faces import Likeness, draw_face, likeness_of
from game.ui.kit.widgets.header import TabNotes, header_bar, header_tabs
from game.ui.kit.widgets.stars import draw_star_count, star_count_width
from sprites.theme import IVORY

MODES = {Screen.LOBBY: "Free play", Screen.TOUR: "The Tour", Screen.DAILY: "Today’s deal"}
_NOTES = {
    Screen.LOBBY: TabNotes(Action.FREE_PLAY, "Any table, for as long as you like"),
    Screen.TOUR: TabNotes(Action.TOUR, "Ten places, with a rival and three stars at each"),
    Screen.DAILY: TabNotes(Action.TODAYS_DEAL, "The same cards for everybody, played against par"),
}
_FACE, _WIDEST_MONEY, _GAP = 36, 96, 16


class ModeScene(Scene):
    """One of the `MODES`. Only the lobby stays open under another, so that what was set up in it is kept."""

    mode: Screen

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._read_profile()

    def resume(self) -> None:
        self._read_profile()

    def back(self) -> None:
        self.host.go_home()

    def behind(self, control: ControlId | None) -> Screen | Scene | None:
        others = (mode for mode in MODES if mode is not self.mode)
        return next((mode for mode in others if control is _NOTES[mode].action), None)

    def bankroll(self) -> int | None:
        """The sum beside the portrait."""
        return self._bankroll

    def draw_header(self, canvas: Canvas) -> None:
        bar = draw_player(canvas, header_bar(canvas, self.back), self.likeness, self.bankroll())
        if self._stars or self.mode is Screen.TOUR:
            count, bar = bar.cut_right(star_count_width(canvas, str(self._stars), ACTION), _GAP)
            draw_star_count(canvas, count, str(self._stars), ACTION)
        header_tabs(canvas, bar, MODES, self.mode, self._switch_to, self._notes)

    def _read_profile(self) -> None:
        store = self.host.store
        profile = store.profiles.named(store.profiles.current)
        self.likeness = likeness_of(store, store.profiles.current)
        self._bankroll = (
            first_bankroll(store) if profile is None or profile.bankroll is None else profile.bankroll
        )
        self._stars = stars_won(store)
        self._notes = dict(_NOTES)
        if today() not in day_results(store):
            self._notes[Screen.DAILY] = _NOTES[Screen.DAILY]._replace(badge="New")

    def _switch_to(self, mode: Screen) -> None:
        if mode is self.mode:
            return
        if self.mode is Screen.LOBBY:
            self.controls.focus = None  # Its gold button has it again on the way back.
        else:
            self.host.pop()
        self.host.go(mode)


def draw_player(canvas: Canvas, bar: Box, likeness: Likeness, cents: int | None) -> Box:
    """A portrait and a bankroll at the right of the header. Returns the rest of it."""
    face, bar = bar.cut_right(_FACE, 10)
    draw_face(canvas, face.centre, _FACE, likeness)
    if cents is None:
        return bar
    money = canvas.first_that_fits((format_money(cents), brief_money(cents)), ACTION, _WIDEST_MONEY)
    written = canvas.text(money, bar.cut_right(_WIDEST_MONEY)[0], ACTION, IVORY, "right")
    return bar.cut_right(written.w, _GAP)[1]
