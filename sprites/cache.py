"""One store of finished surfaces, which forgets the least recently used when it outgrows its budget.

A surface that was made only as a part of another is seldom wanted again, so parts have a small share of it.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

DEFAULT_BUDGET = 48 * 1024 * 1024
_PARTS_SHARE = 0.08
_ENTRY_OVERHEAD = 512  # The key and the surface's header, so that tiny surfaces cannot pile up for free.

_Arguments = ParamSpec("_Arguments")


class _Shelf(OrderedDict[Hashable, Surface]):
    """The least recently used is first."""

    held = 0

    def put(self, key: Hashable, surface: Surface) -> None:
        self[key] = surface
        self.held += _weight(surface)

    def take(self, key: Hashable) -> Surface:
        self.held -= _weight(self[key])
        return self.pop(key)


_wholes, _parts = _Shelf(), _Shelf()
_budget = DEFAULT_BUDGET
_depth = 0
"""How many cached functions are drawing, one inside another."""


def cached(draw: Callable[_Arguments, Surface]) -> Callable[_Arguments, Surface]:
    """Make a drawing function return the same surface for the same (hashable) arguments."""

    @wraps(draw)
    def recall(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> Surface:
        global _depth
        key = (draw, args, *kwargs.items())
        surface = _wholes.get(key)
        if surface is not None:
            _wholes.move_to_end(key)
            return surface
        _depth += 1
        try:
            surface = _parts.take(key) if key in _parts else draw(*args, **kwargs)
        finally:
            _depth -= 1
        (_parts if _depth else _wholes).put(key, surface)
        _trim()
        return surface

    return recall


def set_budget(size: int) -> None:
    """Hold at most `size` bytes. The newest surface is kept even if it alone is larger."""
    global _budget
    _budget = size
    _trim()


def clear() -> None:
    for shelf in (_wholes, _parts):
        shelf.clear()
        shelf.held = 0


def _trim() -> None:
    while _wholes.held + _parts.held > _budget and len(_wholes) + len(_parts) > 1:
        shelf = _parts if _parts.held > _budget * _PARTS_SHARE or (_parts and len(_wholes) < 2) else _wholes
        shelf.take(next(iter(shelf)))


def _weight(surface: Surface) -> int:
    return surface.get_pitch() * surface.get_height() + _ENTRY_OVERHEAD
