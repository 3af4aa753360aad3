"""Everything that can happen at the table, as an onlooker sees it.

Seats and hands count from 0, and amounts are cents. The event for a face-down card carries no card.
A prompt is an event too: the last of each batch, unless the game has ended.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar, dataclass_transform

from game.engine.card import Card
from game.engine.commands import Move
from game.engine.hand import Bonus, Outcome
from game.engine.prompts import Prompt
from game.engine.side_bets import Line, SideBet

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def event(cls: type[T]) -> type[T]:
    return dataclass(frozen=True, slots=True)(cls)


class Ending(StrEnum):
    """Why a game is over."""

    BROKE = "broke"
    CASHED_OUT = "cashed out"
    MATCH_OVER = "match over"
    DECK_FINISHED = "deck finished"


@event
class Shuffled:
    """The whole deck was shuffled, or in mid-round the discards alone. Shuffles count from 1."""

    number: int
    cards_left: int
    discards: int
    unseen: tuple[int, ...]
    mid_round: bool
    unseen_cards: tuple[int, ...] = ()


@event
class CardBurned:
    """The top card went face down into the discards."""


@event
class CutCardOut:
    """The cut card appeared, so this is the last round before a shuffle."""


@event
class TableCleared:
    """The last round's cards went to the discards."""


@event
class RoundStarted:
    """The first bet of a round is about to be placed. Rounds count from 1."""

    number: int


@event
class BetPlaced:
    seat: int
    cents: int


@event
class SideBetPlaced:
    seat: int
    kind: SideBet
    cents: int


@event
class SatOut:
    seat: int


@event
class CardDealt:
    seat: int
    hand: int
    card: Card


@event
class DealerDrew:
    """The dealer took a card face up."""

    card: Card


@event
class HoleCardDealt:
    """The dealer took a card face down."""


@event
class SideBetSettled:
    """It is paid or taken straight after the deal. `line` is None if it lost."""

    seat: int
    kind: SideBet
    line: Line | None
    net: int


@event
class MoveMade:
    """A move was accepted. What it leads to follows in further events."""

    seat: int
    hand: int
    move: Move


@event
class Insured:
    seat: int
    stake: int


@event
class EvenMoneyTaken:
    seat: int


@event
class Peeked:
    blackjack: bool


@event
class Doubled:
    """If it was `free`, the second stake is the house's token."""

    seat: int
    hand: int
    free: bool = False


@event
class HandSplit:
    """The hand's second card became a new hand, directly after it. If `free`, that one gets a token."""

    seat: int
    hand: int
    free: bool = False


@event
class BonusEarned:
    """The hand is finished, and will be paid with the others."""

    seat: int
    hand: int
    bonus: Bonus


@event
class Surrendered:
    """Only a rescue can give up a hand other than the first."""

    seat: int
    hand: int = 0


@event
class HoleCardTurned:
    card: Card


@event
class InsuranceSettled:
    seat: int
    net: int


@event
class HandSettled:
    seat: int
    hand: int
    outcome: Outcome
    net: int


@event
class RoundVoided:
    """Every stake of the round went back to its owner."""


@event
class RoundEnded:
    number: int
    shuffle_due: bool


@event
class PlayerLeft:
    """A computer player could no longer meet the minimum bet; or anybody is out of a tournament."""

    seat: int


@event
class GameEnded:
    """`winners` are the seats that share the largest bankroll; in a tournament, of those who lasted."""

    ending: Ending
    winners: tuple[int, ...]


DeckEvent = Shuffled | CardBurned | CutCardOut | TableCleared
CardEvent = CardDealt | DealerDrew | HoleCardDealt | Peeked | HoleCardTurned
BetEvent = BetPlaced | SideBetPlaced | SatOut
PlayEvent = BetEvent | MoveMade | Insured | EvenMoneyTaken | Doubled | HandSplit | Surrendered | BonusEarned
ResultEvent = SideBetSettled | InsuranceSettled | HandSettled | RoundVoided
ProgressEvent = RoundStarted | RoundEnded | PlayerLeft | GameEnded
Event = DeckEvent | CardEvent | PlayEvent | ResultEvent | ProgressEvent | Prompt
