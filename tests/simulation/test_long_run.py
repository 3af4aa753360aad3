"""The long run: exact round counts, honest errors, and a short seeded check against the edges."""

import math
import statistics
from dataclasses import replace
from itertools import islice

import pytest

from game.engine import PRESETS, BetWanted, Rules
from game.engine.events import BetPlaced, RoundEnded, SideBetPlaced, SideBetSettled
from game.engine.randomness import Stream, derive_seed
from game.players import STYLES, Setup, seats_for
from game.session import Session
from game.simulation import SYSTEMS, Contender, Returns, long_run
from game.simulation.long_run import play_stretch
from game.simulation.playing import BOTTOMLESS, ROUNDS_A_JOB, play_rounds
from game.workers import Workers
from tests.benchmarks.bench_returns import MOST_ERRORS, exact_edges, measured

STRIP = PRESETS["strip"]


def test_rounds_are_those_of_an_ordinary_game():
    session = Session(Setup(STRIP, seats_for(["hunch"]), BOTTOMLESS, match_rounds=300, seed=4))
    events = session.start() + session.play_computers()
    rounds = list(islice(play_rounds(STRIP, Contender("hunch"), BOTTOMLESS, 4), 300))
    assert [each.bet for each in rounds] == [each.cents for each in events if isinstance(each, BetPlaced)]
    ends = [each.shuffle_due for each in events if isinstance(each, RoundEnded)]
    assert [each.ends_shoe for each in rounds] == ends
    assert sum(each.net for each in rounds) == session.game.view().seats[0].bankroll - BOTTOMLESS


@pytest.mark.parametrize("table", ["london", "spanish-21", "free-bet"])
@pytest.mark.parametrize("bankroll", [BOTTOMLESS, 6000])
def test_the_totals_are_the_chips_that_crossed_the_table(table, bankroll):
    session = Session(Setup(PRESETS[table], seats_for(["hunch"]), bankroll, match_rounds=200, seed=4))
    events = session.start() + session.play_computers()
    rounds = list(islice(play_rounds(PRESETS[table], Contender("hunch"), bankroll, 4), 200))
    bets, net, _, side_bets, side_net = map(sum, zip(*rounds, strict=True))
    assert bets == sum(each.cents for each in events if isinstance(each, (BetPlaced, SideBetPlaced)))
    assert net == session.game.view().seats[0].bankroll - bankroll
    assert side_bets == sum(each.cents for each in events if isinstance(each, SideBetPlaced))
    assert side_net == sum(each.net for each in events if isinstance(each, SideBetSettled))
    assert (side_bets > 0) == (table == "london")


def test_only_hunch_makes_side_bets_and_not_under_a_betting_system():
    def makes_side_bets(style, system):
        wanted = BetWanted(PRESETS["london"], 0, BOTTOMLESS, last_bet=0, last_net=0, unseen=())
        return Contender(style, system).strategy().side_bets(wanted, 1000, Stream(1))

    assert [style for style in STYLES if makes_side_bets(style, "own")] == ["hunch"]
    assert [system for system in SYSTEMS if makes_side_bets("hunch", system)] == ["own"]


@pytest.mark.parametrize("rounds", [1, ROUNDS_A_JOB, ROUNDS_A_JOB + 1, 2345])
def test_exactly_the_rounds_asked_for_are_played(rounds):
    assert measured(STRIP, "cautious", rounds, Workers(0)).rounds == rounds


@pytest.mark.parametrize("table", ["strip", "last-card"])
def test_a_stretch_plays_its_last_shoe_out(table):
    rules, contender = PRESETS[table], Contender("cautious")
    stretch = play_stretch(rules, contender, 3, 0, 10**6)
    rounds = play_rounds(rules, contender, BOTTOMLESS, derive_seed(3, "stretch", 0))
    shoe_ends = (number for number, each in enumerate(rounds, 1) if each.ends_shoe)
    assert stretch.rounds == next(end for end in shoe_ends if end >= ROUNDS_A_JOB) > ROUNDS_A_JOB


def test_the_seed_alone_fixes_the_result():
    def totals(seed, processes):
        with Workers(processes) as workers:
            return list(long_run(STRIP, Contender("hunch"), 3500, seed, workers))

    assert totals(8, 0) == totals(8, 3) != totals(9, 0)


def test_with_flat_bets_the_error_is_that_of_a_mean():
    returns, nets = Returns(), [500, -500, 750, 0, -1000, -250]
    for net in nets:
        returns.record(500, net)
    assert returns.stderr_pct == pytest.approx(100 * statistics.stdev(nets) / math.sqrt(len(nets)) / 500)


def test_with_varying_bets_the_error_matches_the_scatter_of_many_runs():
    stream, runs = Stream(1), [Returns() for _ in range(400)]
    for returns in runs:
        for _ in range(200):
            bet = 12 if stream.chance(0.1) else 1
            returns.record(bet, bet if stream.chance(0.8 if bet > 1 else 0.45) else -bet)
    scatter = statistics.stdev(each.return_pct for each in runs)
    assert statistics.mean(each.stderr_pct for each in runs) == pytest.approx(scatter, rel=0.1)


def test_book_lands_near_each_exact_edge():
    for name, rules, exact in exact_edges():
        rounds = 4000 if rules.suits_matter or rules.game.has_tokens else 10_000
        found = measured(rules, "book", rounds, Workers(0))
        assert abs(found.return_pct - exact) <= MOST_ERRORS * found.stderr_pct, name


def test_a_poor_payout_costs_exactly_its_share_of_the_same_blackjacks():
    """On the same cards luck cancels, so a short run can tell 1.4% from nothing."""
    fair = Rules(shuffle="every-round")
    good, poor = (
        measured(rules, "book", 5000, Workers(0)) for rules in (fair, replace(fair, blackjack_pays="6:5"))
    )
    assert good.return_pct - poor.return_pct == pytest.approx(1.395, abs=0.27)
