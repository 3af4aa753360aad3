"""Lets the tests of one process share slow, pure results. The game keeps fewer, to save memory."""

from collections import defaultdict

import numpy as np

from game.odds.results import DEALER_OUTCOMES
from sprites import cache

SPRITE_BYTES = 300_000_000
MOST_SHOES = 40_000
"""For each dealer: some 10 MB, and enough for several tables."""


class LastingSprites:
    """The sprite cache as a Display sees it, but a new window or size leaves what is drawn in place."""

    def clear(self):
        pass

    def set_budget(self, size):
        cache.set_budget(max(size, SPRITE_BYTES))


def remember_dealers(chances):
    """Wraps `Dealer.chances` to work out each shoe once: other rules and other splits meet the same ones."""
    memories = defaultdict(dict)

    def recall(dealer, shoes):
        if len(memories[dealer]) > MOST_SHOES:
            del memories[dealer]
        known = memories[dealer]
        keys = _rows_as_bytes(shoes)
        new = [row for row, key in enumerate(keys) if key not in known]
        if new:
            answers = _rows_as_bytes(chances(dealer, shoes[new]))
            known.update(zip((keys[row] for row in new), answers, strict=True))
        return np.frombuffer(bytearray().join(map(known.get, keys))).reshape(-1, len(DEALER_OUTCOMES))

    return recall


def _rows_as_bytes(table):
    return np.ascontiguousarray(table).view(f"V{table.shape[1] * table.itemsize}").ravel().tolist()
