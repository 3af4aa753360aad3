"""The window itself: opening it, following its size, and showing frames in it."""

import os
import sys

import pygame

from game.engine import BadInput
from game.ui.desktop import PlacedWindow
from game.ui.kit.compositor import Compositor, Layer
from game.ui.kit.geometry import Viewport
from sprites import cache
from sprites.theme import SURROUND

TITLE = "Felt Blackjack"
_BLIND_DRIVERS = ("dummy", "offscreen")
_SIGNS_OF_A_DISPLAY = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
_RESIZE_SETTLES_SECONDS = 0.15
_LEAST_SPRITE_BYTES = 36_000_000
_SPRITE_BYTES_PER_PIXEL = 18
_KEY_REPEAT_MS = (400, 45)


class Display:
    """Raises BadInput if there is no screen to open a window on."""

    def __init__(self, size: tuple[int, int] | None) -> None:
        _start_video()
        try:
            self.placed = PlacedWindow(TITLE, size)
            self.window = self.placed.window
            self.viewport = self._adopt(self.window.get_surface().size)
        except pygame.error as error:
            raise BadInput(f"The window could not be opened: {error}.") from error
        self.minimised = False
        self._compositor = Compositor()
        self._size_seen = self.viewport.pixels
        self._steady_for = 0.0
        self._old_size_picture: pygame.Surface | None = None

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def units_per_point(self) -> float:
        """Mouse positions come in window points, which on a dense screen are several pixels each."""
        return self.viewport.window.w / self.window.size[0]

    def set_full_screen(self, wanted: bool) -> None:
        self.placed.set_full_screen(wanted)

    def follow_size(self, dt: float) -> bool:
        """Returns whether a new frame is needed.

        Redrawing every sprite takes several frames, so while the edge is being dragged the old picture is
        stretched instead, and the new size is adopted once it holds still.
        """
        self.placed.follow(dt)
        size = self.surface.size
        if size != self._size_seen:
            self._size_seen, self._steady_for = size, 0.0
            if self._old_size_picture is None:
                self._old_size_picture = pygame.Surface(self.viewport.pixels, 0, self.surface)
                self._compositor.forget()
            return True
        self._steady_for += dt
        if self._old_size_picture is None or self._steady_for < _RESIZE_SETTLES_SECONDS:
            return False
        self._old_size_picture = None
        self.viewport = self._adopt(size)
        self._compositor.forget()
        return True

    def repaint_all(self) -> None:
        self._compositor.forget()

    def show(self, layers: list[Layer]) -> None:
        if self._old_size_picture is not None:
            self._compositor.paint(self._old_size_picture, layers)
            self.surface.fill(SURROUND)
            room = self.surface.get_rect()
            fitted = self._old_size_picture.get_rect().fit(room)
            self.surface.blit(pygame.transform.scale(self._old_size_picture, fitted.size), fitted)
        elif not self._compositor.paint(self.surface, layers):
            return
        self.window.flip()

    def close(self) -> None:
        self.placed.close()

    @staticmethod
    def _adopt(pixels: tuple[int, int]) -> Viewport:
        cache.clear()
        cache.set_budget(max(_LEAST_SPRITE_BYTES, pixels[0] * pixels[1] * _SPRITE_BYTES_PER_PIXEL))
        return Viewport(pixels)


def _start_video() -> None:
    advice = (
        "There is no display to open a window on. Use a desktop, or play here with 'blackjack play --text'."
    )
    # Without any of these there is no desktop, and trying anyway makes Wayland's library print its own error.
    if sys.platform == "linux" and not any(map(os.environ.get, _SIGNS_OF_A_DISPLAY)):
        raise BadInput(advice)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise BadInput(advice) from error
    # With no display, SDL quietly falls back on a driver that shows nothing.
    if pygame.display.get_driver() in _BLIND_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise BadInput(advice)
    pygame.font.init()
    pygame.key.set_repeat(*_KEY_REPEAT_MS)
