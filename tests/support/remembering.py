"""Lets the tests of one process share slow, pure results. The game keeps fewer, to save memory."""

from sprites import cache

SPRITE_BYTES = 300_000_000


class LastingSprites:
    """The sprite cache as a Display sees it, but a new window or size leaves what is drawn in place."""

    def clear(self):
        pass

    def set_budget(self, size):
        cache.set_budget(max(size, SPRITE_BYTES))
