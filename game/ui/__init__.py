"""The window: its loop, layout, animation, widgets and scenes. Nothing here is offered to other programs."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")

__all__: list[str] = []
