"""Spreads the first drawing of a rich screen over a few frames, while the screen before it melts away."""

from collections.abc import Callable, Sequence

_MOST_FRAMES = 8
_STALL_SECONDS = 0.1


class Unveiling:
    """Sprites are slow only the first time, so one more part on each frame keeps every frame short."""

    def __init__(self, animated: bool) -> None:
        """Without animation there is no melting to hide behind, and everything shows at once."""
        self._frames = 0 if animated else _MOST_FRAMES

    def update(self, dt: float) -> bool:
        unveiling = self._frames < _MOST_FRAMES
        self._frames += unveiling
        if dt >= _STALL_SECONDS:  # There is no smoothness left to save.
            self.hurry()
        return unveiling

    def hurry(self) -> None:
        self._frames = _MOST_FRAMES

    def draw(self, parts: Sequence[Callable[[], object]]) -> None:
        """The first frame has none of them, since it has to load the screen too."""
        for part in parts if self._frames == _MOST_FRAMES else parts[: max(0, self._frames - 1)]:
            part()
