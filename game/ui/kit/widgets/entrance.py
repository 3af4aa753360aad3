"""Cards that are dealt on to a page in turn. That also spreads the cost of drawing them over frames."""

from game.ui.kit import Click, Input, Key
from game.ui.kit.motion import ease_out, part
from game.ui.settings import Settings

SECONDS = 0.45
SLIDE = 14
"""How far each card slides, in units."""
_FIRST_START, _EACH = 0.1, 0.45  # Shares of the whole.


class Entrance:
    def __init__(self) -> None:
        self._progress = 0.0

    def restart(self) -> None:
        self._progress = 0

    def hurry(self) -> None:
        self._progress = 1

    def handle(self, event: Input) -> None:
        if isinstance(event, Click | Key):
            self.hurry()

    def update(self, dt: float, settings: Settings) -> bool:
        if self._progress == 1:
            return False
        self._progress = min(1, self._progress + dt / (SECONDS * settings.pace)) if settings.animated else 1
        return True

    def landed(self, index: int, count: int) -> float:
        """How far one of `count` things has come, from 0 to 1."""
        start = _FIRST_START + (1 - _FIRST_START - _EACH) * index / count
        return ease_out(part(self._progress, start, start + _EACH))
