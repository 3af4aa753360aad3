"""The seeded check that a review's luck averages zero, and that its band covers the share it claims."""

import math
from typing import NamedTuple

from game.storage import Store
from game.training.coach import Standard
from game.training.grading import Grader
from game.training.review import BAND_SHARE, review_game
from game.workers import Workers
from tests.support.recorded_games import begin, casual_setup, play_rounds

STYLES = ("hunch", "book", "counter")
MOST_ERRORS = 3


class LuckCheck(NamedTuple):
    games: int
    mean_luck: float
    """Cents a game, like the next two."""
    luck_error: float
    mean_mistakes: float
    covered: float
    """The share of games that ended within the band."""

    @property
    def averages_zero(self):
        return abs(self.mean_luck) < MOST_ERRORS * self.luck_error

    @property
    def coverage_error(self):
        return math.sqrt(BAND_SHARE * (1 - BAND_SHARE) / self.games)

    @property
    def band_holds(self):
        return abs(self.covered - BAND_SHARE) < MOST_ERRORS * self.coverage_error


def check_luck(style, rules, games, rounds):
    reviews = [_review(style, rules, seed, rounds) for seed in range(games)]
    mean = sum(review.luck for review in reviews) / games
    variance = sum((review.luck - mean) ** 2 for review in reviews) / (games - 1)
    ends = [review.series[-1] for review in reviews]
    covered = sum(end.low <= end.actual <= end.high for end in ends) / games
    mistakes = sum(review.mistakes for review in reviews) / games
    return LuckCheck(games, mean, math.sqrt(variance / games), mistakes, covered)


def _review(style, rules, seed, rounds):
    with Store.scratch() as store:
        play_rounds(begin(store, casual_setup(["human"], rules=rules, seed=seed)), rounds, style)
        Grader(store, Workers(0)).finish()
        return review_game(store, 1, 0, Standard.BASIC)
