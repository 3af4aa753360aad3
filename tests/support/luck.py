"""The seeded checks that a review's luck averages zero, and that its band covers the share it claims."""

import math
from statistics import fmean, stdev
from typing import NamedTuple

from game.engine import DOLLAR, Bet, BetWanted
from game.odds import expected_return
from game.odds.side_bets import side_bet_odds
from game.players import strategy_for
from game.session import Session
from game.storage import Store
from game.training.coach import Standard
from game.training.grading import Grader
from game.training.review import BAND_DEVIATIONS, BAND_SHARE, review_game
from game.training.variance import variance_of
from game.workers import Workers
from tests.support.recorded_games import begin, casual_setup, step

STYLES = ("hunch", "book", "counter")
MOST_ERRORS = 3


class Played(NamedTuple):
    """One game, in cents."""

    luck: float
    reach: float
    """How far the band lies either side of the expected line."""
    mistakes: int = 0


class LuckCheck(NamedTuple):
    games: int
    mean_luck: float
    """Cents a game, like the next two."""
    luck_error: float
    mean_mistakes: float
    covered: float
    """The share of games that ended within the band."""
    spread: float
    """The variance of the games' luck, over the variance that their bands stated."""
    spread_error: float

    @classmethod
    def of(cls, games):
        lucks, root = [game.luck for game in games], math.sqrt(len(games))
        stated = fmean((game.reach / BAND_DEVIATIONS) ** 2 for game in games)
        squares = [luck**2 / stated for luck in lucks]
        return cls(
            games=len(games),
            mean_luck=fmean(lucks),
            luck_error=stdev(lucks) / root,
            mean_mistakes=fmean(game.mistakes for game in games),
            covered=fmean(abs(game.luck) <= game.reach for game in games),
            spread=fmean(squares),
            spread_error=stdev(squares) / root,
        )

    @property
    def averages_zero(self):
        return abs(self.mean_luck) < MOST_ERRORS * self.luck_error

    @property
    def coverage_error(self):
        return math.sqrt(BAND_SHARE * (1 - BAND_SHARE) / self.games)

    @property
    def band_holds(self):
        return abs(self.covered - BAND_SHARE) < MOST_ERRORS * self.coverage_error

    @property
    def spread_is_as_stated(self):
        return abs(self.spread - 1) < MOST_ERRORS * self.spread_error

    @property
    def passed(self):
        return self.averages_zero and self.band_holds and self.spread_is_as_stated

    def __str__(self):
        return (
            f"luck {self.mean_luck:+6.0f} cents a game (target 0 ± {MOST_ERRORS * self.luck_error:.0f}), "
            f"mistakes {self.mean_mistakes:+.0f}; in the band {self.covered:.1%} "
            f"(target {BAND_SHARE:.0%} ± {MOST_ERRORS * self.coverage_error:.1%}); "
            f"variance {self.spread:.2f} of that stated (target 1 ± {MOST_ERRORS * self.spread_error:.2f})"
        )


def check_luck(style, rules, games, rounds, spots=1):
    """Each game is recorded, graded and reviewed, as a player's is."""
    return LuckCheck.of([_reviewed(style, rules, seed, rounds, spots) for seed in range(games)])


def check_luck_by_the_chart(rules, games, rounds, spots=1):
    """Many times quicker, since the chart's own moves add nothing to a bet's worth and need no grading."""
    return LuckCheck.of([_charted(rules, seed, rounds, spots) for seed in range(games)])


def _reviewed(style, rules, seed, rounds, spots):
    with Store.scratch() as store:
        session = begin(store, casual_setup([f"human:{spots}"], rules=rules, seed=seed))
        while session.game.table.round < rounds or session.game.table.round_open:
            _step(session, style)
        Grader(store, Workers(0)).finish()
        review = review_game(store, 1, 0, Standard.BASIC)
    end = review.series[-1]
    return Played(review.luck, end.high - end.expected, review.mistakes)


def _charted(rules, seed, rounds, spots):
    session = Session(casual_setup([f"human:{spots}"], rules=rules, seed=seed))
    session.start()
    luck = variance = 0
    for _ in range(rounds):
        before = session.prompt
        _step(session, "book")
        while session.game.table.round_open:
            _step(session, "book")
        for spot in (seats := session.game.view().seats):
            luck += spot.net - spot.hands[0].opening_bet * expected_return(rules, before.unseen)
            luck -= sum(bet.cents * side_bet_odds(bet.kind, before.unseen_cards).ev for bet in spot.side_bets)
        variance += variance_of(rules, seats, before.unseen_cards)
    return Played(luck, BAND_DEVIATIONS * math.sqrt(variance))


def _step(session, style):
    """A bet comes with every side bet that the table offers, each from $1 up to the table's minimum."""
    wanted = session.prompt
    if not (isinstance(wanted, BetWanted) and wanted.rules.side_bets):
        return step(session, style)
    stream, rules = session.game.stream_for(wanted), wanted.rules
    side_bets = {kind: (1 + stream.below(rules.min_bet)) * DOLLAR for kind in rules.side_bets}
    return session.submit(Bet.of(wanted.seat, strategy_for(style).bet(wanted, stream), side_bets))
