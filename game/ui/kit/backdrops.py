"""Window-sized pictures that are too slow to draw within a frame, and so are made on another thread.

A thread will do because pygame releases the GIL while it rasterises, blurs and scales. A process would
have to send each picture back through a pipe.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple, ParamSpec

from pygame import Surface

from game.ui.kit.canvas import Canvas
from game.ui.kit.compositor import Layer
from game.ui.kit.motion import ease, opacity
from game.ui.kit.scene import Host
from sprites.theme import Colour

P = ParamSpec("P")

MELT_SECONDS = 0.25
PICTURES_KEPT = 3
_SMALL_PICTURES_BYTES = 24_000_000  # More are kept for as long as they all fit in this.


class Picture(NamedTuple):
    """How to make a picture. Equal recipes are made once."""

    draw: Callable[..., Surface]
    arguments: tuple[Hashable, ...]

    def make(self) -> Surface:
        return self.draw(*self.arguments)


def picture(draw: Callable[P, Surface], /, *args: P.args, **kwargs: P.kwargs) -> Picture:
    """Pre: `draw` makes a new, opaque surface, and uses neither the fonts nor any cached sprite."""
    if kwargs:
        raise TypeError("Give a picture's arguments by position, so that equal recipes compare equal.")
    return Picture(draw, args)


class _Studio:
    """Keeps the last few pictures asked for. Its thread always turns to the newest that is unmade."""

    def __init__(self) -> None:
        self._pictures: OrderedDict[Picture, Future[Surface]] = OrderedDict()
        self._lock = threading.Lock()
        self._painter = ThreadPoolExecutor(1, "backdrops")

    def ask(self, wanted: Picture, at_once: bool) -> Surface | None:
        """The picture if it is ready. An error in making it is raised here, once."""
        with self._lock:
            answer = self._pictures.get(wanted)
            if answer is None:
                answer = self._pictures[wanted] = Future()
                self._make_room()
                if not at_once:
                    self._painter.submit(self._make_newest)
            self._pictures.move_to_end(wanted)
        if at_once and not answer.done():
            self._make_newest()
        if not (at_once or answer.done()):
            return None
        if answer.exception() is not None:
            with self._lock:
                del self._pictures[wanted]
        return answer.result()

    def forget(self) -> None:
        with self._lock:
            self._pictures.clear()

    def busy(self) -> bool:
        with self._lock:
            return not all(answer.done() for answer in self._pictures.values())

    def _make_newest(self) -> None:
        with self._lock:
            unmade = [pair for pair in self._pictures.items() if not (pair[1].running() or pair[1].done())]
            if not unmade:
                return
            wanted, answer = unmade[-1]
            answer.set_running_or_notify_cancel()
        try:
            answer.set_result(wanted.make())
        except Exception as error:
            answer.set_exception(error)

    def _make_room(self) -> None:
        while len(self._pictures) > PICTURES_KEPT and not self._are_small():
            self._pictures.popitem(last=False)

    def _are_small(self) -> bool:
        made = [each.result() for each in self._pictures.values() if each.done() and not each.exception()]
        largest = max((surface.get_pitch() * surface.height for surface in made), default=0)
        return 0 < largest * len(self._pictures) <= _SMALL_PICTURES_BYTES


_studio = _Studio()  # It outlives the window and the sprite cache, since a recipe includes its size.


def prepare(host: Host, wanted: Picture) -> None:
    """Start on a picture that may soon be shown. A host that does its own slow work gains nothing by this."""
    if not host.workers.inline:
        _studio.ask(wanted, at_once=False)


def forget() -> None:
    """The window has a new size, so the pictures that are kept will not be wanted again."""
    _studio.forget()


def painting() -> bool:
    return _studio.busy()


def ready(host: Host, wanted: Picture) -> Surface | None:
    """The picture if it is made. If not, it is the next to be."""
    return _studio.ask(wanted, at_once=host.workers.inline)


class Backdrop:
    """Shows whichever picture is wanted. Until that is made it shows the one before, or else a stand-in."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._recipe: Picture | None = None
        self._shown: Surface | Colour | None = None
        self._melting: tuple[Surface | Colour | None, float] | None = None
        """What was shown before, and the seconds until it has gone."""

    def update(self, wanted: Picture, dt: float) -> bool:
        """Returns whether it looks different."""
        changed = self._melting is not None
        if self._melting is not None:
            before, left = self._melting
            self._melting = (before, left - dt) if left > dt else None
        return self._take_up(wanted, melt=self._host.settings.animated) or changed

    def draw(self, canvas: Canvas, wanted: Picture, stand_in: Picture | Colour) -> None:
        """The stand-in is made within the frame, so it must be quick."""
        if canvas.unseen:
            prepare(self._host, wanted)
            return
        # A new picture is left for `update` to melt in, but a scene under a dialog gets no updates.
        if canvas.inert or self._host.workers.inline or not self._fills_window():
            self._take_up(wanted, melt=False)
        if not self._fills_window():
            self._recipe = self._melting = None
            self._shown = stand_in.make() if isinstance(stand_in, Picture) else stand_in
        window = (0, 0, *canvas.viewport.pixels)
        if self._melting is None or canvas.inert:
            canvas.layers.append(Layer(self._shown, window))
        else:
            before, left = self._melting
            melted = opacity(ease(1 - left / MELT_SECONDS))
            canvas.layers += Layer(before, window), Layer(self._shown, window, melted)

    def _take_up(self, wanted: Picture, melt: bool) -> bool:
        made = None if wanted == self._recipe else ready(self._host, wanted)
        if made is None:
            return False
        self._melting = (self._shown, MELT_SECONDS) if melt and self._fills_window() else None
        self._recipe, self._shown = wanted, made
        return True

    def _fills_window(self) -> bool:
        if isinstance(self._shown, Surface):
            return self._shown.size == self._host.viewport.pixels
        return self._shown is not None
