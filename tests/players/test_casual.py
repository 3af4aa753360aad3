"""The three casual computer players."""

from functools import cache

import pytest

from game.engine import BetWanted, Move, MoveWanted, Offer, Play, Rules
from game.engine.randomness import Stream
from game.players import strategy_for
from tests.support.random_games import play_at_random, random_game


@cache
def prompts():
    met = [batch[-1] for seed in range(60) for batch in play_at_random(*random_game(seed))]
    return [prompt for prompt in met if isinstance(prompt, (BetWanted, MoveWanted))]


def decisions(style):
    strategy = strategy_for(style)
    return [(wanted, strategy.command(wanted, Stream(seed))) for seed, wanted in enumerate(prompts())]


def plays(style):
    return [(wanted, command.move) for wanted, command in decisions(style) if isinstance(command, Play)]


@pytest.mark.parametrize("style", ["cautious", "copycat", "hunch"])
def test_every_decision_is_legal_explained_and_repeatable(style):
    made = decisions(style)
    assert made == decisions(style)
    for wanted, command in made:
        if isinstance(command, Play):
            assert wanted.allows(command.move)
            assert strategy_for(style).explain(wanted, command.move).endswith(".")
        else:
            assert command.cents > 0 and wanted.why_not(command.cents) is None


def test_cautious_never_risks_a_bust():
    drawn_to = [wanted for wanted, move in plays("cautious") if move in (Move.HIT, Move.DOUBLE)]
    assert drawn_to and all(wanted.soft or wanted.total <= 11 for wanted in drawn_to)


def test_copycat_plays_as_the_dealer_does():
    for wanted, move in plays("copycat"):
        if wanted.offer is Offer.PLAY and not (wanted.held_to_one_card or wanted.doubled):
            soft_17 = wanted.total == 17 and wanted.soft and wanted.rules.hit_soft_17
            assert move == (Move.HIT if wanted.total < 17 or soft_17 else Move.STAND)


def test_hunch_doubles_splits_and_insures_but_never_hits_hard_17():
    made = plays("hunch")
    assert {move for wanted, move in made if not wanted.doubled} == set(Move) - {Move.SURRENDER}
    assert not any(move is Move.HIT and wanted.total >= 17 and not wanted.soft for wanted, move in made)


@pytest.mark.parametrize(("bankroll", "lost", "bet"), [(1000, 20, 40), (1000, 80, 100), (100, 20, 25)])
def test_hunch_chases_a_loss_within_limits(bankroll, lost, bet):
    wanted = BetWanted(Rules(), 0, bankroll * 100, lost * 100, -lost * 100, ())
    assert strategy_for("hunch").bet(wanted, Stream(0)) == bet * 100
