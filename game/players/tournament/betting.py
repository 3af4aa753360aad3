"""The ways of betting in a tournament. Each gives a wish in cents, which its player makes legal."""

from typing import NamedTuple

from game.engine import BetWanted
from game.engine.randomness import Stream
from game.players.tournament.last_bet import best_last_bet
from game.players.tournament.race import Race

SMALL_UNITS = (1, 2, 2, 3)  # In minimum bets.
WILD_PARTS = (3, 4, 5, 6, 8, 10)  # A wild bet is one of so many parts of the stack.
CLOSING_HANDS = 3

BIG_BET_UNITS = 5


class _Chase(NamedTuple):
    """When a shrewd player who is behind makes a move, and how large a one. Tuned by simulation."""

    hands: int
    """From so many hands before it is decided."""
    hands_blind: int
    """The same, when the mark has yet to bet. Until then it is better to wait for the button to pass."""
    margin: float
    """The share of the stack by which to pass."""


_AFTER_ONE = _Chase(hands=6, hands_blind=4, margin=0.03)
_AFTER_MANY = _Chase(hands=9, hands_blind=9, margin=0.15)  # One of a crowd is sure to get lucky.


def timid(wanted: BetWanted, race: Race, stream: Stream) -> int:
    """The minimum until the deciding hand. Then just the gap, as if the others would stand still."""
    return -race.lead + wanted.least if race.deciding and race.lead < 0 else wanted.least


def wild(wanted: BetWanted, race: Race, stream: Stream) -> int:
    """A good part of the stack, even when far ahead; and everything, if behind on the deciding hand."""
    if race.deciding and race.lead <= 0:
        return wanted.most
    return _rounded_up(wanted.bankroll // stream.choice(WILD_PARTS), wanted)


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
    # It is no use surviving every cut only to meet a leader who is out of reach.
    races = (race, race.for_first_place()) if race.cut else (race,)
    wish = max(_guard(each) if each.lead > 0 else _chase(wanted, each, stream) for each in races)
    return _rounded_up(wish, wanted)


def _guard(race: Race) -> int:
    """Players tend to win and lose together, so a leader who nearly matches a chaser stays ahead."""
    high = race.high(race.threat)
    return (high + race.rivals[race.threat].bet) // 2 if high > 0 else 0


def _chase(wanted: BetWanted, race: Race, stream: Stream) -> int:
    """Small when the mark's own loss would close the gap. Otherwise one bet that is large enough to pass."""
    mark = race.rivals[race.mark]
    ample = mark.bet + mark.bet // 2
    if mark.bet >= BIG_BET_UNITS * wanted.least and ample > -race.lead:
        return wanted.least
    chase = _AFTER_ONE if race.cut or len(race.rivals) == 1 else _AFTER_MANY
    if race.hands > (chase.hands if mark.bet else chase.hands_blind):
        return _small(wanted, stream)
    return -race.lead + ample + round(chase.margin * race.me.stack)


def _small(wanted: BetWanted, stream: Stream) -> int:
    return stream.choice(SMALL_UNITS) * wanted.least


def _rounded_up(cents: int, wanted: BetWanted) -> int:
    """To a whole number of minimum bets, which makes a tidy pile of chips."""
    return cents + -cents % wanted.least
