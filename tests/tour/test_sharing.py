"""The lines that are shared tell how well a day was played, and spoil nothing."""

from game.storage import Store
from game.tour.daily import DailyDeal, DayResult
from game.tour.sharing import share_text
from tests.support.contests import attempt_at, play
from tests.support.days import AT_THE_PARLOUR


def test_they_are_the_same_however_the_cards_fell():
    mistakes = (0, 2, *[0] * 12, 1)
    lucky, unlucky = DayResult(9000, 9750, 20, mistakes), DayResult(-7500, -6750, 20, mistakes)
    assert share_text(AT_THE_PARLOUR, lucky) == share_text(AT_THE_PARLOUR, unlucky)
    assert share_text(AT_THE_PARLOUR, lucky).splitlines()[:3] == [
        "Felt Blackjack · 2026-03-15 · The Parlour",
        "$7.50 behind par · 85% accuracy",
        "✓×✓✓✓ ✓✓✓✓✓ ✓✓✓✓×",
    ]


def test_a_round_with_nothing_to_decide_looks_like_any_other():
    day = AT_THE_PARLOUR.replace(month=2, day=23)
    with Store.scratch() as store:
        attempt = play(attempt_at(store, DailyDeal(day)))
    assert any(not score.decisions for score in attempt.scores)
    assert share_text(day, attempt.totals()).splitlines()[1:3] == [
        "Level with par · 100% accuracy",
        "✓✓✓✓✓ ✓✓✓✓✓ ✓✓✓✓✓",
    ]
