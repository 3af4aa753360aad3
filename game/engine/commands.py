"""What a player can tell the table to do."""

from dataclasses import dataclass
from enum import StrEnum


class Move(StrEnum):
    """A decision on a hand. `INSURE` and `DECLINE` also answer an offer of even money."""

    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


PLAYS = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
ANSWERS = (Move.INSURE, Move.DECLINE)


@dataclass(frozen=True, slots=True)
class Bet:
    """Place a seat's opening bet. Seats count from 0, and a bet of 0 sits the round out."""

    seat: int
    cents: int


@dataclass(frozen=True, slots=True)
class Play:
    """Make a move on the hand whose turn it is."""

    seat: int
    move: Move


@dataclass(frozen=True, slots=True)
class TakeFreshDeck:
    """Play on when a last-card table has run out."""


@dataclass(frozen=True, slots=True)
class CashOut:
    """End the game between rounds. This is also how a fresh deck is declined."""


Command = Bet | Play | TakeFreshDeck | CashOut
