"""How many rounds an hour a casino deals.

>>> usual_pace(others=2, shares=[(1, 1.0)]), usual_pace(others=2, shares=[(0, 0.5), (1, 0.5)])
(105, 120)
"""

from collections.abc import Iterable

USUAL_PACES = (200, 140, 105, 85, 70, 60, 50)
"""Rounds an hour, with one to seven hands on the table. Each takes some nine seconds."""


def usual_pace(others: int, shares: Iterable[tuple[int, float]]) -> int:
    """`shares` pairs a number of spots with a share of the rounds that are played on so many.

    A second spot slows a round, and sitting out quickens it.
    """
    return round(1 / sum(share / _pace_with(others + spots) for spots, share in shares))


def _pace_with(hands: int) -> int:
    return USUAL_PACES[min(max(hands, 1), len(USUAL_PACES)) - 1]
