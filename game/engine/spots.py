"""Spots: adjoining seats that one player holds on one bankroll. The first of them is that player's own seat.

These work on any row of seats: the engine's players, a view's seats or a set-up's.

>>> from game.engine import Player
>>> seats = [Player("Tex"), Player("Ann"), Player("Ann", extra_spot=True)]
>>> owner_of(seats, 2), spots_of(seats, 1), owners(seats)
(1, range(1, 3), [0, 1])
"""

from collections.abc import Sequence
from typing import Protocol

from game.engine.errors import BadInput

MAX_SPOTS = 3


class Seated(Protocol):
    @property
    def extra_spot(self) -> bool:
        """Whether the seat belongs to whoever has the seat before it."""


def owners(seats: Sequence[Seated]) -> list[int]:
    """Each player's own seat."""
    return [seat for seat, seated in enumerate(seats) if not seated.extra_spot]


def owner_of(seats: Sequence[Seated], seat: int) -> int:
    """The own seat of whoever plays this one."""
    while seats[seat].extra_spot:
        seat -= 1
    return seat


def spots_of(seats: Sequence[Seated], seat: int) -> range:
    """Every seat of whoever plays this one."""
    end = seat + 1
    while end < len(seats) and seats[end].extra_spot:
        end += 1
    return range(owner_of(seats, seat), end)


def spot_number(seats: Sequence[Seated], seat: int) -> int:
    """Which of its player's spots a seat is, counting from 1."""
    return seat - owner_of(seats, seat) + 1


def check_spots(seats: Sequence[Seated]) -> None:
    """Raise BadInput unless each extra spot has an owner, and nobody has too many."""
    if seats and seats[0].extra_spot:
        raise BadInput("The first seat cannot be an extra spot: there is nobody before it to play it.")
    for seat in owners(seats):
        if (held := len(spots_of(seats, seat))) > MAX_SPOTS:
            raise BadInput(f"A player can have at most {MAX_SPOTS} spots, not {held}.")
