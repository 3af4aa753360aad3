"""The window: its loop, layout, animation, widgets and scenes. Nothing here is offered to other programs."""

import os
import sys

from game.paths import APP_NAME

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
# Windows shows an input method's list of candidates only when asked to.
os.environ.setdefault("SDL_IME_SHOW_UI", "1")
os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")  # Otherwise SDL keeps the screen from sleeping.
# By this name a Linux desktop matches the window to its menu entry.
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", APP_NAME)
os.environ.setdefault("SDL_VIDEO_WAYLAND_WMCLASS", APP_NAME)
# pygame gives up the GIL at every blit. Beside a busy thread, the usual 5 ms to regain it would cost frames.
sys.setswitchinterval(0.0002)

__all__: list[str] = []
