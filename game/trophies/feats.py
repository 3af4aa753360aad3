"""The feats that trophies count."""

from enum import StrEnum
from typing import NamedTuple


class Feat(StrEnum):
    """Its values are saved. A comment says what tells one deed of a feat from another."""

    # From any round: see `rounds`.
    INSURANCE_DECLINED = "insurance declined"
    ELEVEN_DOUBLED = "eleven doubled"
    ACES_OR_EIGHTS_SPLIT = "aces or eights split"  # The rank.
    SOFT_18_HIT = "soft 18 hit"
    SIXTEEN_SURRENDERED = "sixteen surrendered"
    PLACE_VISITED = "place visited"  # The place.
    GAME_PLAYED = "game played"  # The variant.
    OWN_TABLE = "own table"  # Always the same, so that it is saved once.
    CHARACTER_MET = "character met"  # The style.
    FRIEND_JOINED = "friend joined"  # Always the same.
    BLACKJACK = "blackjack"  # The ace's suit.
    BLACK_JACK = "black jack"
    TWO_BLACKJACKS = "two blackjacks"
    ROYAL_COUPLE = "royal couple"
    TWO_FIVES = "two fives"
    STRAIGHT_FLUSH = "straight flush"
    WHOLE_TABLE_WON = "whole table won"

    # From a contest: see `game.tour.feats`.
    FLAWLESS_TEST = "flawless test"
    FLAWLESS_DUEL = "flawless duel"
    FLAWLESS_DAY = "flawless day"
    DAY_FINISHED = "day finished"
    STAR_WON = "star won"  # The event.
    TEST_PASSED = "test passed"  # The place, as for the next three.
    DUEL_WON = "duel won"
    TOURNAMENT_WON = "tournament won"
    STOP_SWEPT = "stop swept"
    TOUR_FINISHED = "tour finished"  # Always the same.
    FINAL_WON = "final won"  # Always the same.


class Deed(NamedTuple):
    """One doing of a feat."""

    feat: Feat
    which: str = ""
    """If given, as with a place's key, then doing the very same again adds nothing."""


ONCE = "once"
"""The `which` of a feat that stays true from round to round, and so is not worth counting."""
