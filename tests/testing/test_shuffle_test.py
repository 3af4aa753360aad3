"""The shuffle test's counts, statistic and verdict."""

import math

import pytest

from game.engine import Deck
from game.testing import SAMPLE_SIZE, ShuffleTest, Verdict, classroom_shuffle, deck_shuffle
from game.testing.shuffle_test import chi_square_tail


def test_the_counts_fill_in_and_are_judged_once():
    test = ShuffleTest(deck_shuffle, seed=1, sample_size=520)
    test.advance(100)
    assert {sum(row) for row in test.counts} == set(map(sum, zip(*test.counts, strict=True))) == {100}
    assert test.verdict is None
    test.advance(1000)
    verdict = test.verdict
    test.advance(1000)
    assert test.shuffles == 520 and test.verdict is verdict and verdict.fair


def test_the_classroom_shuffle_fails_by_far_at_the_fixed_sample_size():
    test = ShuffleTest(classroom_shuffle, seed=2)
    test.advance(SAMPLE_SIZE)
    assert test.verdict.p_value < 1e-100
    assert test.verdict.headline == "Biased"


def test_the_statistic_is_scaled_for_permutations():
    """One shuffle puts 52 ones in the table, whatever its order, and must score the mean: 51 squared."""
    test = ShuffleTest(lambda seed: Deck().cards, sample_size=1)
    test.advance(1)
    assert test.verdict.chi_square == pytest.approx(51**2)


@pytest.mark.parametrize("statistic", [2500, 2600, 2750, 2830])
def test_the_tail_matches_the_exact_sum_for_even_freedom(statistic):
    half = statistic / 2
    exact = sum(math.exp(k * math.log(half) - half - math.lgamma(k + 1)) for k in range(1300))
    assert chi_square_tail(statistic, 2600) == pytest.approx(exact, rel=2e-3)


@pytest.mark.parametrize(
    ("p", "fair", "words"),
    [(0.42, True, "42 tests out of 100"), (0.001, True, "once in 1,000"), (0.0, False, "in a million")],
)
def test_the_verdict_in_plain_words(p, fair, words):
    verdict = Verdict(2600, p)
    assert verdict.fair == fair and words in verdict.explanation
