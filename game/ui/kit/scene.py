"""What every screen of the game is: something that handles input, moves with time, and draws."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.inputs import Input

if TYPE_CHECKING:
    from game.ui.app import App


class Scene(ABC):
    """Scenes lie in a stack. Only the top one gets input and time, so the rest are paused."""

    overlay = False
    """Whether the scene beneath shows through, dimmed."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.controls = Controls()

    def handle(self, event: Input) -> bool:
        """See input before the controls do. Returns whether it was used."""
        return False

    def update(self, dt: float) -> bool:
        """Move on by `dt` seconds. Returns whether the picture may have changed; if not, nothing is drawn."""
        return False

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Describe the whole picture and its controls, and change nothing."""

    def back(self) -> None:
        """What Esc does."""
        self.app.pop()

    def resume(self) -> None:  # noqa: B027
        """The scene is on top again."""

    def close(self) -> None:  # noqa: B027
        """The scene has left the stack: cancel any work that it started."""
