"""Every style of computer player, at tables with any mixture of the rules."""

import random
from functools import cache

import pytest

from game.engine import (
    DOLLAR,
    PRESETS,
    BetWanted,
    Card,
    Game,
    Hand,
    Move,
    MoveWanted,
    Offer,
    Player,
    Rules,
    SideBet,
)
from game.engine.randomness import Stream
from game.players import strategy_for
from tests.support.random_games import play_at_random, random_game, random_rules

LONDON, SPANISH, FREE_BET = (PRESETS[name] for name in ("london", "spanish-21", "free-bet"))
CASUAL = ("cautious", "copycat", "hunch")


@cache
def prompts(seeds):
    met = [batch[-1] for seed in seeds for batch in play_at_random(*random_game(seed))]
    return [prompt for prompt in met if isinstance(prompt, (BetWanted, MoveWanted))]


def asked(rules, cards, up, **changes):
    hand = Hand(Card.parse(f"{rank}H") for rank in cards.split())
    hand_and_up = hand.cards, hand.total, hand.soft, Card.parse(f"{up}C")
    unseen = (24,) * 9 + (72,)
    wanted = MoveWanted(rules, Offer.PLAY, 0, 0, 1, *hand_and_up, 10 * DOLLAR, 0, unseen, sum(unseen))
    return wanted._replace(**changes)


def moves(style, wanted):
    return {strategy_for(style).move(wanted, Stream(seed)) for seed in range(30)}


def check_decision(style, wanted, stream):
    strategy = strategy_for(style)
    command = strategy.command(wanted, stream)
    if isinstance(wanted, BetWanted):
        assert command.cents > 0 and wanted.why_not(command.cents, command.side_bets) is None
        can_afford_one = wanted.rules.side_bets and wanted.bankroll - command.cents >= DOLLAR
        assert bool(command.side_bets) == bool(style == "hunch" and can_afford_one)
        return
    move, why = command.move, strategy.explain(wanted, command.move)
    assert wanted.allows(move)
    assert why.endswith(".") and len(why) <= 95
    assert ("free" in why) == wanted.is_free(move)
    assert why.startswith("Rescued") == (wanted.doubled and move is Move.SURRENDER)
    assert "Charlie" not in why or len(wanted.cards) + 1 == wanted.rules.charlie


@pytest.mark.parametrize("style", CASUAL)
def test_a_casual_decision_is_legal_and_its_reason_is_true(style):
    met = prompts(range(60))
    hands = [wanted for wanted in met if isinstance(wanted, MoveWanted)]
    assert any(wanted.doubled for wanted in hands) and any(wanted.token for wanted in hands)
    for seed, wanted in enumerate(met):
        check_decision(style, wanted, Stream(seed))


def test_the_perfect_players_decision_is_legal_and_its_reason_is_true():
    met = [wanted for wanted in prompts(range(60)) if isinstance(wanted, MoveWanted)]
    rescues, tokens = [each for each in met if each.doubled], [each for each in met if each.token]
    for wanted in (*met[::40], *rescues[:4], *tokens[:4]):
        check_decision("perfect", wanted, Stream(0))


@pytest.mark.parametrize("rules", [random_rules(random.Random(1)), SPANISH, FREE_BET])
def test_a_decision_by_the_chart_is_legal_and_its_reason_is_true(rules):
    """Each table costs a chart, so there are few."""
    game = Game(rules, [Player("Ann", 100_000 * DOLLAR)], seed=1)
    for seed, batch in enumerate(play_at_random(game, random.Random(3), commands=300)):
        if isinstance(batch[-1], (BetWanted, MoveWanted)):
            for style in ("book", "counter"):
                check_decision(style, batch[-1], Stream(seed))
    assert game.view().round > 30


@pytest.mark.parametrize("style", ["cautious", "hunch"])
@pytest.mark.parametrize(
    ("cards", "move"), [("6 4", Move.DOUBLE), ("5 5", Move.DOUBLE), ("8 8", Move.SPLIT), ("K Q", Move.STAND)]
)
def test_what_is_free_and_sensible_is_taken_with_no_money_left(style, cards, move):
    assert moves(style, asked(FREE_BET, cards, "9")) == {move}


def test_the_copycat_takes_nothing_that_the_dealer_cannot():
    assert moves("copycat", asked(FREE_BET, "6 4", "9")) == {Move.HIT}
    assert moves("copycat", asked(SPANISH, "6 4 2", "K", doubled=True)) == {Move.STAND}


@pytest.mark.parametrize("style", ["cautious", "hunch"])
def test_only_a_poor_double_against_a_strong_card_is_rescued(style):
    assert Move.SURRENDER in moves(style, asked(SPANISH, "6 4 4", "K", doubled=True))
    assert moves(style, asked(SPANISH, "6 4 4", "6", doubled=True)) == {Move.STAND}
    assert moves(style, asked(SPANISH, "6 4 9", "K", doubled=True)) == {Move.STAND}


@pytest.mark.parametrize("style", ["cautious", "hunch"])
def test_a_sure_charlie_is_taken(style):
    assert moves(style, asked(Rules(charlie=5), "A 2 3 4", "6")) == {Move.HIT}
    assert moves(style, asked(Rules(charlie=6), "A 2 3 4", "6")) == {Move.STAND}


@pytest.mark.parametrize(("cents", "kinds"), [(500, 0), (550, 0), (650, 1), (700, 2), (100_000, 2)])
def test_tex_makes_every_side_bet_that_he_can_afford(cents, kinds):
    wanted = BetWanted(LONDON, 0, cents, 0, 0, ())
    side_bets = strategy_for("hunch").side_bets(wanted, 500, Stream(0))
    assert list(side_bets) == list(SideBet)[:kinds] and wanted.why_not(500, side_bets) is None
