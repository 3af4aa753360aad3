"""The computer players who know the odds."""

import dataclasses

import pytest

from game.engine import DOLLAR, PRESETS, BetWanted, DeckChoiceWanted, Move, MoveWanted, Rules, TakeFreshDeck
from game.engine.contests import Standings
from game.engine.randomness import Stream
from game.odds import expected_return, situation
from game.players import Setup, seats_for, strategy_for
from game.session import Session

STRIP, STREAM = PRESETS["strip"], Stream(0)
SKILLED = ("book", "counter", "perfect")


def bet_of(style, count, dollars=1_000_000, rules=STRIP):
    unseen = (16, 16, 16, 16, 16 - count, 16 - count, 16, 16, 16, 64 + 2 * count)
    wanted = BetWanted(rules, 0, dollars * DOLLAR, 0, 0, unseen)
    cents = strategy_for(style).bet(wanted, STREAM)
    assert wanted.why_not(cents) is None
    return cents // DOLLAR


@pytest.mark.parametrize("table", ["last-card", "european", "strip"])
def test_every_decision_is_legal_and_explained(table):
    rules = PRESETS[table]
    session = Session(Setup(rules, seats_for(SKILLED), stake=30 * rules.min_bet * DOLLAR, seed=4))
    session.start()
    explained = set()
    while (prompt := session.prompt) is not None and session.game.table.round < 80:
        if isinstance(prompt, DeckChoiceWanted):
            session.submit(TakeFreshDeck())
            continue
        strategy = strategy_for(SKILLED[prompt.seat])
        command = strategy.command(prompt, STREAM)
        if isinstance(prompt, MoveWanted):
            explained.add(strategy.explain(prompt, command.move))
        session.submit(command)  # Raises if it is not legal.
    assert len(explained) > 100
    assert all(sentence.endswith(".") and len(sentence) <= 95 for sentence in explained)


def test_the_three_styles_part_ways_on_the_same_hand():
    rich_in_tens = situation(Rules(), "10 2", "2", seen="3 3 4 4 5 5 6 6")
    no_sevens_or_eights = situation(Rules(), "10 3", "10", seen="7 7 7 7 8 8 8 8 6 6 6 A A A")
    moves = [
        [strategy_for(style).move(wanted, STREAM) for style in SKILLED]
        for wanted in (rich_in_tens, no_sevens_or_eights)
    ]
    assert moves == [[Move.HIT, Move.STAND, Move.STAND], [Move.HIT, Move.HIT, Move.STAND]]
    assert "true count was +11" in strategy_for("counter").explain(rich_in_tens, Move.STAND)


def test_the_counter_does_not_tell_the_count_in_a_tournament():
    wanted = situation(Rules(), "10 2", "2", seen="3 3 4 4 5 5 6 6")
    wanted = wanted._replace(standings=Standings((), 0, 1))
    assert strategy_for("counter").explain(wanted, Move.STAND).endswith(", by the count.")


def test_only_the_counter_raises_with_the_count():
    assert {bet_of(style, count) for style in ("book", "perfect") for count in (-5, 0, 8)} == {10}
    ramp = [bet_of("counter", count) for count in range(-3, 9)]
    assert ramp == sorted(ramp)
    assert (ramp[3], ramp[-1]) == (10, 120)


def test_the_spread_suits_the_limits_the_bankroll_and_the_edge():
    assert bet_of("counter", 8, dollars=1000) == 50
    assert bet_of("counter", 8, dollars=12) == 10
    assert bet_of("counter", 8, rules=dataclasses.replace(STRIP, max_bet=35)) == 35
    assert bet_of("counter", 3, rules=dataclasses.replace(STRIP, blackjack_pays="6:5")) == 10


def test_the_counter_has_the_advantage_on_the_money_that_it_bets():
    """Expected returns have far less noise than results, so a few thousand rounds can tell."""
    session = Session(Setup(STRIP, seats_for(["counter"]), stake=1_000_000 * DOLLAR, seed=1))
    session.start()
    staked = expected = 0
    while session.game.table.round < 8000:
        if isinstance(prompt := session.prompt, BetWanted):
            cents = strategy_for("counter").bet(prompt, STREAM)
            staked += cents
            expected += cents * expected_return(STRIP, prompt.unseen)
        session.play_computer(prompt)
    assert expected / staked > 0.004
