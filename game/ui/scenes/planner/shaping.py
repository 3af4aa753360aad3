"""The changes that a hand can make to a ramp.

>>> ramp = Ramp((Step(2, 2), Step(3, 4), Step(5, 8)))
>>> str(with_bet(ramp, range(2, 3), 6)), str(with_bet(ramp, range(3, 4), 1))
('2:6 5:8', '4:4 5:8')
>>> str(with_spots(with_out(ramp, -1), 4))
'out:-1 2:2 3:4 4:4x2 5:8x2'
"""

from collections.abc import Callable, Iterable
from dataclasses import replace

from game.odds.ramps import Ramp, Step


def with_bet(ramp: Ramp, counts: range, units: int) -> Ramp:
    """Bet so much at these counts, or with 0 sit out. Higher counts bet no less, and lower ones no more."""
    if not units:
        return with_out(ramp, max(counts[-1], counts[-1] if ramp.out is None else ramp.out))
    playing = replace(ramp, out=None)

    def bet_at(count: int) -> Step:
        old = playing.at(count)
        if count in counts:
            return replace(old, units=units)
        return replace(old, units=(min if count < counts.start else max)(old.units, units))

    out = None if ramp.out is None else min(ramp.out, counts.start - 1)
    return _rebuilt(ramp, (counts.start, counts.stop), bet_at, out)


def with_out(ramp: Ramp, out: int | None) -> Ramp:
    """Sit out at this count and below, or never."""
    return _rebuilt(ramp, (), replace(ramp, out=None).at, out)


def with_spots(ramp: Ramp, first: int | None) -> Ramp:
    """Play a second spot from this count up, or never. A ramp that has three spots keeps them."""
    playing, several = replace(ramp, out=None), max(2, ramp.most_spots)

    def bet_at(count: int) -> Step:
        return replace(playing.at(count), spots=1 if first is None or count < first else several)

    return _rebuilt(ramp, () if first is None else (first,), bet_at, ramp.out)


def spots_from(ramp: Ramp) -> int | None:
    """The lowest count with more than one spot."""
    return next((step.count for step in ramp.steps if step.spots > 1), None)


def _rebuilt(ramp: Ramp, also: Iterable[int], bet_at: Callable[[int], Step], out: int | None) -> Ramp:
    """The fewest steps that bet as `bet_at` does, which changes only at the ramp's steps and at `also`."""
    turns = {*also, *(step.count for step in ramp.steps)}
    steps: list[Step] = []
    for count in sorted(turns if out is None else {max(count, out + 1) for count in turns}):
        before = replace(steps[-1], count=count) if steps else Step(count, 1)
        if bet_at(count) != before:
            steps.append(bet_at(count))
    return Ramp(tuple(steps), out)
