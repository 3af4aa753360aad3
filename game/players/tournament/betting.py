"""The ways of betting in a tournament. Each gives a wish in cents, which its player makes legal."""

from game.engine import BetWanted
from game.engine.randomness import Stream
from game.players.tournament.last_bet import best_last_bet
from game.players.tournament.race import Race

SMALL_UNITS = (1, 2, 2, 3)  # In minimum bets.
WILD_PARTS = (3, 4, 5, 6, 8, 10)  # A wild bet is one of so many parts of the stack.
CLOSING_HANDS = 3
PATIENT_UNTIL = 6
MARGIN = 2


def timid(wanted: BetWanted, race: Race, stream: Stream) -> int:
    """The minimum until the deciding hand. Then just the gap, as if the others would stand still."""
    return -race.lead + wanted.least if race.deciding and race.lead < 0 else wanted.least


def wild(wanted: BetWanted, race: Race, stream: Stream) -> int:
    """A good part of the stack, even when far ahead; and everything, if behind on the deciding hand."""
    if race.deciding and race.lead <= 0:
        return wanted.most
    return _in_units(wanted.bankroll // stream.choice(WILD_PARTS), wanted)


def copying(wanted: BetWanted, race: Race, stream: Stream) -> int:
    """Whatever the richest of those before has bet, which suits a leader and seldom helps a chaser."""
    before = [rival for rival in race.rivals.values() if rival.bet]
    return max(before, key=lambda rival: rival.stack).bet if before else wanted.usual


def steady(wanted: BetWanted, race: Race, stream: Stream) -> int:
    """Small until the closing hands. Then enough to be ahead if everybody wins, and no more."""
    if race.hands > CLOSING_HANDS:
        return _small(wanted, stream)
    return _rounded_up(race.high(race.threat), wanted)


def shrewd(wanted: BetWanted, race: Race, stream: Stream) -> int:
    """Matches when ahead, bets opposite when behind, and weighs the high and the low at the end."""
    if race.deciding:
        return best_last_bet(wanted, race)
    return _rounded_up(_guard(wanted, race) if race.lead > 0 else _chase(wanted, race, stream), wanted)


def _guard(wanted: BetWanted, race: Race) -> int:
    """Players tend to win and lose together, so a leader who matches a chaser stays ahead."""
    return race.high(race.threat)


def _chase(wanted: BetWanted, race: Race, stream: Stream) -> int:
    mark = race.rivals[race.mark]
    if race.low(race.mark) >= wanted.least:
        return wanted.least
    if race.hands > PATIENT_UNTIL or (not mark.bet and race.hands > CLOSING_HANDS):
        return _small(wanted, stream)
    return race.high(race.mark) + MARGIN * wanted.least


def _small(wanted: BetWanted, stream: Stream) -> int:
    return stream.choice(SMALL_UNITS) * wanted.least


def _in_units(cents: int, wanted: BetWanted) -> int:
    return cents - cents % wanted.least


def _rounded_up(cents: int, wanted: BetWanted) -> int:
    return cents + -cents % wanted.least
