"""One store of finished surfaces, which forgets the least recently used when it outgrows its budget."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

DEFAULT_BUDGET = 48 * 1024 * 1024
_ENTRY_OVERHEAD = 512  # The key and the surface's header, so that tiny surfaces cannot pile up for free.

_Arguments = ParamSpec("_Arguments")
_surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
_budget = DEFAULT_BUDGET
_held = 0


def cached(draw: Callable[_Arguments, Surface]) -> Callable[_Arguments, Surface]:
    """Make a drawing function return the same surface for the same (hashable) arguments."""

    @wraps(draw)
    def recall(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        surface = _surfaces.get(key)
        if surface is None:
            surface = draw(*args, **kwargs)
            _keep(key, surface)
        else:
            _surfaces.move_to_end(key)
        return surface

    return recall


def set_budget(size: int) -> None:
    """Hold at most `size` bytes. The newest surface is kept even if it alone is larger."""
    global _budget
    _budget = size
    _trim()


def clear() -> None:
    global _held
    _surfaces.clear()
    _held = 0


def _keep(key: Hashable, surface: Surface) -> None:
    global _held
    _surfaces[key] = surface
    _held += _weight(surface)
    _trim()


def _trim() -> None:
    global _held
    while _held > _budget and len(_surfaces) > 1:
        _held -= _weight(_surfaces.popitem(last=False)[1])


def _weight(surface: Surface) -> int:
    return surface.get_pitch() * surface.get_height() + _ENTRY_OVERHEAD
