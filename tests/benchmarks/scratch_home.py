"""Keeps a benchmark away from the real data folder, and gives it no screen if the machine has none."""

import contextlib
import os
import sys
import tempfile
from unittest import mock


@contextlib.contextmanager
def scratch_home():
    headless = sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ)
    drivers = {"SDL_AUDIODRIVER": "dummy"} | ({"SDL_VIDEODRIVER": "dummy"} if headless else {})
    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch.dict(os.environ, BLACKJACK_HOME=folder, **drivers),
    ):
        yield folder
