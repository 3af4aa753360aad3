"""The base of the scenes in the hall: a show that plays once, can be skipped, and comes to rest."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

from game.ui.kit import Action, Box, Canvas, Click, Host, Input, Key, Scene
from game.ui.kit.backdrops import Backdrop, Picture, picture, prepare
from game.ui.kit.typography import HERO, Style
from game.ui.kit.widgets.headings import eyebrow, gilded
from game.ui.sound import Sound
from sprites.hall import Hall, hall
from sprites.theme import IVORY, NIGHT, Colour, mix

HEADLINE_WIDTH, HEADLINE_HEIGHT = 540, 100
FLOOR_BEHIND = 18
"""How much of the floor shows behind the foot of the furniture."""
GUTTER = 20

_HEADLINE = Style(HERO.face, 48)
_WIDEST_SET, _TALLEST_SET = 1100, 668


class Cue(NamedTuple):
    at: float
    sound: Sound


class Ceremony(Scene):
    """Times are in seconds from the start. A subclass calls `begin` as the last step of its `__init__`."""

    apron: float = 92
    """The floor in front of the furniture, where the buttons are."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.age = 0.0
        self.cues: list[Cue] = []
        self._backdrop = Backdrop(host)

    @property
    @abstractmethod
    def ends(self) -> float:
        """When everything has come to rest."""

    @property
    @abstractmethod
    def buttons_at(self) -> float:
        """When the buttons come into view."""

    @abstractmethod
    def hall_at(self, age: float) -> Hall:
        """The hall as it is dressed at that time."""

    @property
    def running(self) -> bool:
        return self.age < self.ends

    @property
    def set(self) -> Box:
        """The part of the window that is furnished."""
        stage = self.host.viewport.stage
        return stage.middle(min(stage.w - 2 * GUTTER, _WIDEST_SET), min(stage.h, _TALLEST_SET))

    @property
    def floor(self) -> float:
        return self.set.bottom - self.apron - FLOOR_BEHIND

    def begin(self, cues: Iterable[Cue]) -> None:
        self.age = 0.0 if self.host.settings.animated else self.ends
        self.cues = list(cues)
        for age in (self.ends, self.age):
            prepare(self.host, self._picture(age))

    def handle(self, event: Input) -> bool:
        """Any key or click skips, and does no more if the buttons had yet to come.

        Nor do Enter and Space, which may be left over from the table.
        """
        if not (self.running and isinstance(event, Key | Click)):
            return False
        if isinstance(event, Key) and event.means(Action.MUTE, Action.FULL_SCREEN):
            return False
        unseen = self.age < self.buttons_at
        self.age = self.ends
        return unseen or (isinstance(event, Key) and event.means(Action.PRESS, Action.GO_ON))

    def update(self, dt: float) -> bool:
        changed, settings = self.running, self.host.settings
        if self.running:
            self.age = self.age + dt / settings.pace if settings.animated else self.ends
        due = [cue.sound for cue in self.cues if cue.at <= self.age]
        self.cues = [cue for cue in self.cues if cue.at > self.age]
        for sound in dict.fromkeys(due):  # After a skip, each is heard only once.
            self.host.play(sound)
        return changed | self._backdrop.update(self._picture(self.age), dt)

    def draw_hall(self, canvas: Canvas) -> None:
        stand_in = mix(NIGHT, self.hall_at(self.age).poster.band, 0.6)
        self._backdrop.draw(canvas, self._picture(self.age), stand_in)

    def _picture(self, age: float) -> Picture:
        return picture(hall, self.hall_at(age))


def draw_occasion(canvas: Canvas, whole: Box, words: str, colour: Colour) -> None:
    """The small capitals at the top of the set."""
    eyebrow(canvas, words, whole.cut_top(12)[1].cut_top(20)[0], colour, "centre", may_cut=True)


def draw_title(canvas: Canvas, whole: Box, words: str, triumph: bool) -> None:
    """The headline under them, which is gilded only for a triumph."""
    line = whole.cut_top(34)[1].cut_top(54)[0].middle(HEADLINE_WIDTH)
    if triumph:
        gilded(canvas, words, line, _HEADLINE, "centre", may_cut=True)
    else:
        canvas.text(words, line, _HEADLINE._replace(size=40), IVORY, "centre", may_cut=True)
