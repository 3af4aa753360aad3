"""Spreads the first drawing of a rich screen over a few frames, while the screen before it melts away."""

from collections.abc import Callable, Sequence

_STALL_SECONDS = 0.1


class Unveiling:
    """Sprites are slow only the first time, so one more part on each frame keeps every frame short."""

    def __init__(self, animated: bool) -> None:
        """Without animation there is no melting to hide behind, and everything shows at once."""
        self._frames = 0
        self._whole = not animated

    def update(self, dt: float) -> bool:
        self._frames += 1
        unveiling = not self._whole
        if dt >= _STALL_SECONDS:  # There is no smoothness left to save.
            self.hurry()
        return unveiling

    def hurry(self) -> None:
        self._whole = True

    def draw(self, parts: Sequence[Callable[[], object]]) -> None:
        """The first frame has none of them, since it has to load the screen too."""
        self._whole = self._whole or self._frames > len(parts)
        for part in parts if self._whole else parts[: max(0, self._frames - 1)]:
            part()
