"""Gets screens ready in the time that frames have to spare, so that each opens at once when it is wanted."""

import gc
import pkgutil
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from importlib import import_module
from threading import Thread

from game.ui.kit import backdrops

SPARE_UNTIL = 0.014
"""Seconds into a frame. No step is begun later, so that a frame is never late by more than one.

Much less, and the title's own motion would leave no time at all.
"""
_DONE, _WAIT = object(), object()
_TOO_SLOW_FOR_A_STEP = "numpy", "game.tour.stops"
# Most games never open these, and together they would hold some megabytes.
_LEFT_UNTIL_WANTED = (
    *("game.ui.scenes.planner", "game.ui.scenes.simulation_lab"),
    *("game.ui.scenes.card", "game.training.card"),
)
# The lobby is nearly always next. After it, each has few imports that those before it have not made.
_PACKAGES = (
    *("game.ui.kit.widgets", "sprites", "game.ui.scenes.lobby"),
    *(
        "game.odds",
        "game.training",
        "game.tour",
        "game.ui.stage",
        "game.testing",
        "game.ui.scenes",
    ),
)


class Preparations:
    """Iterators of short steps. They only fill caches, so a rehearsal is safe to drop."""

    def __init__(self) -> None:
        self._loading: Iterator[object] = iter(())
        self._rehearsals: deque[Iterator[object]] = deque()
        self._considered: list[object] = []  # Not every control's id can be hashed.

    def load_the_rest(self, start_sound: Callable[[], object]) -> None:
        self._loading = _load_the_rest(start_sound)

    def add(self, rehearsal: Iterator[object]) -> None:
        self._rehearsals.append(rehearsal)

    def put_last_first(self) -> None:
        self._rehearsals.rotate()

    def drop_rehearsals(self) -> None:
        self._rehearsals.clear()
        self._considered.clear()

    def is_news(self, control: object) -> bool:
        """Whether it is pointed at for the first time since the rehearsals were last dropped."""
        news = control not in self._considered
        self._considered += [control] * news
        return news

    def work(self, frame_began: float) -> None:
        while time.perf_counter() - frame_began < SPARE_UNTIL:
            loaded = next(self._loading, _DONE)
            if loaded is _WAIT or (loaded is _DONE and not self._rehearsals):
                return  # A thread at work needs the time more.
            if loaded is _DONE and next(self._rehearsals[0], _DONE) is _DONE:
                self._rehearsals.popleft()


def _load_the_rest(start_sound: Callable[[], object]) -> Iterator[object]:
    """In turn, since there may be only two cores."""
    while backdrops.painting():
        yield _WAIT
    yield start_sound()
    for name in _TOO_SLOW_FOR_A_STEP:
        loading = Thread(target=import_module, args=(name,))
        loading.start()
        while loading.is_alive():
            yield _WAIT
    for package in _PACKAGES:
        gc.freeze()  # What has loaded is here to stay, and searching it for garbage would cost a frame.
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            if module.name not in sys.modules and not module.name.startswith(_LEFT_UNTIL_WANTED):
                yield import_module(module.name)
    gc.freeze()
