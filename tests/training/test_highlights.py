"""The records lead only with what is true."""

from dataclasses import replace

import pytest

from game.storage import CareerCounts, Store
from game.training.career import career_of
from game.training.coach import Standard
from game.training.highlights import Merit, highlights_of
from game.training.scores import Score


def highlights(stars=0, days_at_par=0, decisions=0, mistakes=0, hinted=0, **facts):
    with Store.scratch() as store:
        career = replace(
            career_of(store, "You", Standard.BASIC), moves=Score(decisions, mistakes, hinted=hinted), **facts
        )
    return dict(highlights_of(career, stars, days_at_par))


def test_nothing_is_made_up():
    assert highlights(counts=CareerCounts(rounds=3, losses=3), decisions=3, mistakes=3) == {}


@pytest.mark.parametrize(
    ("decisions", "mistakes", "shown"),
    [(50, 5, {Merit.ACCURACY: 0.9}), (50, 20, {Merit.RIGHT_MOVES: 30}), (2, 0, {Merit.RIGHT_MOVES: 2})],
)
def test_accuracy_is_praised_only_when_it_is_good_and_rests_on_enough(decisions, mistakes, shown):
    assert highlights(decisions=decisions, mistakes=mistakes) == shown


def test_a_hinted_move_earns_no_praise():
    assert highlights(decisions=50, hinted=47) == {Merit.RIGHT_MOVES: 3}
    assert highlights(decisions=50, hinted=50) == {}


def test_improvement_is_shown_and_decline_is_not():
    rising = (0.6, 0.7, 0.1, 0.8, 0.9)
    assert highlights(accuracies=tuple(enumerate(rising))) == {Merit.IMPROVEMENT: pytest.approx(0.2)}
    assert highlights(accuracies=tuple(enumerate(reversed(rising)))) == {}


def test_skill_comes_before_luck():
    found = highlights(stars=2, days_at_par=1, counts=CareerCounts(wins=4, blackjacks=1, best_streak=1))
    assert list(found) == [Merit.STARS, Merit.DAYS_AT_PAR, Merit.BLACKJACKS, Merit.HANDS_WON]
