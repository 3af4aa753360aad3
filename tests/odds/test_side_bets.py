"""The side bets' odds, against published figures and against dealing every hand."""

import json
import random
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from game.engine import PRESETS, BadInput, Rules
from game.engine.shoe import count_by_index
from game.engine.side_bets import Line, SideBet
from game.odds.side_bets import fresh_side_bet_odds, side_bet_odds

REFERENCE = json.loads((Path(__file__).parents[1] / "data" / "side-bets.json").read_text())


@pytest.mark.parametrize("kind", SideBet)
def test_the_return_from_a_fresh_shoe(kind):
    found = {decks: 100 * fresh_side_bet_odds(kind, Rules(decks=int(decks))).ev for decks in REFERENCE[kind]}
    assert found == pytest.approx(REFERENCE[kind], abs=1e-5)


@pytest.mark.parametrize("kind", SideBet)
def test_every_deal_from_a_small_shoe(kind):
    some = [card for card in Rules(decks=4).new_deck() if card.points <= 4]
    cards = random.Random(1).sample(some, 30)
    if kind is SideBet.PERFECT_PAIRS:
        lines = [kind.line_for(*two, two[0]) for two in combinations(cards, 2)]
    else:
        lines = [kind.line_for(*three) for three in combinations(cards, 3)]
    results = [line.odds if line else -1 for line in lines]
    mean = sum(results) / len(results)

    odds, counted = side_bet_odds(kind, count_by_index(cards)), Counter(lines)
    assert all(odds.chances.values())
    assert odds.chances == pytest.approx({line: counted[line] / len(lines) for line in kind.lines})
    assert odds.ev == pytest.approx(mean)
    assert odds.variance == pytest.approx(sum((result - mean) ** 2 for result in results) / len(results))


def test_a_spanish_shoe_has_no_straight_through_the_ten():
    chances = fresh_side_bet_odds(SideBet.TWENTY_ONE_PLUS_THREE, PRESETS["spanish-21"]).chances
    straights, deals = 12 - 3, 288 * 287 * 286 / 6
    assert chances[Line.STRAIGHT] + chances[Line.STRAIGHT_FLUSH] == pytest.approx(straights * 24**3 / deals)


def test_too_few_cards_win_and_lose_nothing():
    odds = side_bet_odds(SideBet.TWENTY_ONE_PLUS_THREE, (1, 1) + (0,) * 50)
    assert (odds.ev, odds.variance, any(odds.chances.values())) == (0, 0, False)


@pytest.mark.parametrize("counts", [(), (4,) * 10, (-1,) * 52, (0.5,) * 52])
def test_counts_that_are_no_shoe_are_refused(counts):
    with pytest.raises(BadInput, match="unseen_cards"):
        side_bet_odds(SideBet.PERFECT_PAIRS, counts)
