"""Each betting system bets as it says, within the limits."""

import pytest

from game.engine import DOLLAR, PRESETS, BadInput, BetWanted
from game.engine.randomness import Stream
from game.odds.shoes import fresh_shoe
from game.simulation import Contender

RULES = PRESETS["classic"]
RESULTS = {"W": 1, "L": -1, "P": 0}


def bet(contender, last_bet=0, last_net=0, bankroll=10_000, unseen=None):
    unseen = unseen or fresh_shoe(RULES)
    wanted = BetWanted(RULES, 0, bankroll * DOLLAR, last_bet * DOLLAR, last_net * DOLLAR, unseen)
    return contender.strategy().bet(wanted, Stream(0)) // DOLLAR


@pytest.mark.parametrize(
    ("system", "results", "expected"),
    [
        ("flat", "LWP", [5, 5, 5, 5]),
        ("own", "LW", [10, 10, 10]),
        ("martingale", "LLPLWW", [5, 10, 20, 20, 40, 5, 5]),
        ("martingale", "LLLLLLLLW", [5, 10, 20, 40, 80, 160, 320, 500, 500, 5]),
        ("paroli", "WPWWWL", [5, 10, 10, 20, 5, 10, 5]),
    ],
)
def test_a_system_follows_the_results(system, results, expected):
    contender = Contender("copycat", system)
    bets = [bet(contender)]
    for result in results:
        bets.append(bet(contender, bets[-1], RESULTS[result] * bets[-1]))
    assert bets == expected


def test_martingale_bets_what_is_left_when_it_cannot_double():
    assert bet(Contender("cautious", "martingale"), 80, -80, bankroll=37) == 37


def test_the_spread_follows_the_count_whatever_the_style():
    spread = Contender("cautious", "spread")
    assert bet(spread, unseen=(4, 1, 1, 1, 1, 1, 4, 4, 4, 16)) == 60
    assert bet(spread, unseen=(1, 4, 4, 4, 4, 4, 4, 4, 4, 8)) == 5


@pytest.mark.parametrize(
    ("style", "system", "advice"), [("bok", "flat", "book"), ("book", "parol", "paroli")]
)
def test_a_misspelling_is_refused_with_advice(style, system, advice):
    with pytest.raises(BadInput, match=f"Did you mean '{advice}'"):
        Contender(style, system)
