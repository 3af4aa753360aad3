"""Opens a screen where nobody sees it, so that its sprites are in the cache when it is really opened."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import replace
from typing import Any

from game.ui.destinations import Route
from game.ui.kit import Canvas, Host, Scene
from game.ui.kit.compositor import Layer
from game.ui.kit.controls import Controls
from game.ui.kit.geometry import Viewport
from game.ui.routes import follow
from game.workers import Workers

STEP_SECONDS = 0.004


def rehearse(host: Host, screen: Route | Scene) -> Iterator[None]:
    """In short steps. A scene that is given is only drawn. Pre: a route changes no game or setting."""
    backstage = _Backstage(host)
    if isinstance(screen, Scene):
        yield from _draw_in_steps(backstage, screen)
        return
    follow(backstage, screen)
    for scene in backstage.scenes:
        try:
            yield from _draw_in_steps(backstage, scene)
            scene.update(0)  # A table's opening shuffle ends, and its bar changes.
            yield from _draw_in_steps(backstage, scene)
        finally:
            scene.close()


def _draw_in_steps(host: Host, scene: Scene) -> Iterator[None]:
    """Each try is quick as far as the last one got, and then goes a little further."""
    reached = 0
    while True:
        yield
        canvas = Canvas(host.viewport, host.settings, Controls())
        canvas.layers, canvas.unseen = _Rationed(reached), True
        try:
            scene.draw(canvas)
        except _OutOfTime as stop:
            reached = stop.reached
        else:
            return


class _OutOfTime(Exception):
    def __init__(self, reached: int) -> None:
        self.reached = reached


class _Rationed(list[Layer]):
    """Layers that stop the drawing once enough time has gone on new ones."""

    def __init__(self, known: int) -> None:
        self._known = known
        self._deadline: float | None = None

    def append(self, layer: Layer) -> None:
        super().append(layer)
        if len(self) >= self._known:
            self._deadline = self._deadline or time.perf_counter() + STEP_SECONDS
            if time.perf_counter() > self._deadline:
                raise _OutOfTime(len(self))


class _NoWorkers(Workers):
    """They never answer, so a rehearsal starts no slow work."""

    def submit(self, job: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        return Future()


class _Backstage:
    """A host on which everything is instant, and nothing is seen, heard or remembered."""

    def __init__(self, host: Host) -> None:
        self.store, self.now, self.scenes = host.store, host.now, list[Scene]()
        self.workers: Workers = _NoWorkers(1)
        self.settings = replace(host.settings, speed="instant")
        self._host = host

    @property
    def viewport(self) -> Viewport:
        return self._host.viewport

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)

    def go_home(self, then: Scene | None = None) -> None:
        self.scenes += filter(None, [then])

    def _ignore(self, *_: Any, **__: Any) -> None:
        pass

    go = pop = switch = return_to = fade_in = prepare = quit = change_settings = play = toast = _ignore
