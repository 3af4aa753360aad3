"""Computer players who leave the table for some rounds, and come back."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine import Stream

LEAVING_CHANCE = 0.2
"""That somebody gets up before a round."""
ROUNDS_AWAY = range(3, 9)

_LEAVING = ("Deal me out for a bit.", "Hold my seat, would you?", "Back in a few hands.", "I need some air.")
_ARRIVING = ("Deal me in again.", "What did I miss?", "Room for one more?", "I’m back. Is it warm?")


class Change(NamedTuple):
    seat: int
    words: str


class Comings:
    def __init__(self, luck: Stream) -> None:
        self._luck = luck
        self._back_in: dict[int, int] = {}

    @property
    def away(self) -> frozenset[int]:
        return frozenset(self._back_in)

    def before_a_round(self, computers: Sequence[int]) -> Change | None:
        """One of those still in the game may come or go. The last at the table always stays."""
        self._back_in = {seat: rounds - 1 for seat, rounds in self._back_in.items() if seat in computers}
        present = [seat for seat in computers if seat not in self._back_in]
        next_back = min(self._back_in, key=self._back_in.__getitem__, default=None)
        if next_back is not None and (self._back_in[next_back] <= 0 or not present):
            del self._back_in[next_back]
            return Change(next_back, self._luck.choice(_ARRIVING))
        if len(present) < 2 or not self._luck.chance(LEAVING_CHANCE):
            return None
        seat = self._luck.choice(present)
        self._back_in[seat] = self._luck.choice(ROUNDS_AWAY)
        return Change(seat, self._luck.choice(_LEAVING))

    def call_all_back(self) -> None:
        self._back_in = {}
