"""A few seeded games, enough to catch a gross change in the odds that `bench_tour` measures."""

from game.engine import Rules
from game.players import strategy_for
from game.tour.contests import events_at
from game.tour.stops import STOPS
from tests.support.tour_odds import BEST, FlatBook, chart_player, heads_up, odds_of

TEST, DUEL, TOURNAMENT = events_at(STOPS[0])


def test_the_best_tactics_beat_a_flat_bettor():
    assert heads_up(Rules(), BEST, FlatBook(5), games=60, seed=3).share >= 0.75


def test_betting_well_wins_about_half_of_the_first_tournament_and_the_minimum_far_less():
    assert 0.35 <= odds_of(TOURNAMENT, chart_player(), games=100, seed=3).share <= 0.65
    assert odds_of(TOURNAMENT, strategy_for("book"), games=40, seed=3).share <= 0.35


def test_the_chart_passes_the_first_test_and_holds_its_own_in_the_duel():
    assert odds_of(TEST, strategy_for("book"), games=3, seed=3).share == 1
    assert odds_of(DUEL, strategy_for("book"), games=30, seed=3).share >= 0.5


def test_every_entrant_has_tactics_and_the_last_rival_has_the_best():
    assert all(each.tactics for stop in STOPS for each in stop.tournament.players)
    assert (STOPS[-1].rival.name, BEST) in STOPS[-1].tournament.players
