"""Lets the tests of one process share slow, pure results. The game keeps fewer, to save memory."""

from functools import lru_cache

from game.ui.kit.backdrops import Picture
from sprites import cache, harbour

SPRITE_BYTES = 600_000_000
PICTURES = 150
TITLE_FRAMES = 40

_make = Picture.make
_recall = lru_cache(PICTURES)(_make)


class LastingSprites:
    """The sprite cache as a Display sees it, but a new window or size leaves what is drawn in place."""

    def clear(self):
        pass

    def set_budget(self, size):
        cache.set_budget(max(size, SPRITE_BYTES))


def _make_once(picture):
    """`Picture.make`. A test's own way of drawing is called every time, since the test may be counting."""
    return (_recall if picture.draw.__module__.startswith("sprites.") else _make)(picture)


def remember_drawings(patch):
    patch.setattr("game.ui.display.cache", LastingSprites())
    patch.setattr(Picture, "make", _make_once)
    for name in ("big_wheel", "rays"):  # Every window opens on the same frame of the title.
        patch.setattr(harbour, name, lru_cache(TITLE_FRAMES)(getattr(harbour, name)))
