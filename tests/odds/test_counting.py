"""The Hi-Lo count and its index plays."""

import pytest

from game.engine import PRESETS, Deck, Move, Offer, Rules
from game.odds import situation
from game.odds.counting import hi_lo, running_count, true_count
from game.odds.index_plays import hi_lo_strategy, index_plays
from game.odds.shoes import fresh_shoe, without

STRIP = PRESETS["strip"]


def at_count(hand, up, count, **details):
    """A hand with four decks unseen, at an exact true count."""
    unseen = (16, 16, 16, 16, 16 - count, 16 - count, 16, 16, 16, 64 + 2 * count)
    assert true_count(unseen) == count
    return situation(STRIP, hand, up, **details)._replace(unseen=unseen)


def test_the_running_count_is_the_sum_over_the_cards_seen():
    cards = Deck(2).cards
    for dealt in range(len(cards) + 1):
        unseen = without(fresh_shoe(2), [card.points for card in cards[:dealt]])
        assert running_count(unseen) == sum(map(hi_lo, cards[:dealt]))
    assert true_count((0,) * 10) == 0


@pytest.mark.parametrize(
    ("hand", "up", "count", "details", "move"),
    [
        ("10 2", "2", 2, {}, Move.HIT),
        ("10 2", "2", 3, {}, Move.STAND),
        ("10 3", "2", -2, {}, Move.HIT),
        ("10 6", "10", 5, {}, Move.SURRENDER),
        ("10 2 4", "10", 0, {}, Move.STAND),
        ("10 2 4", "10", -1, {}, Move.HIT),
        ("10 5", "10", -1, {}, Move.HIT),
        ("10 5", "10", 6, {}, Move.SURRENDER),
        ("10 5", "10", 6, {"hand_count": 2}, Move.STAND),
        ("8 8", "10", 6, {}, Move.SPLIT),
        ("5 5", "10", 6, {}, Move.DOUBLE),
        ("6 4", "10", 6, {"bankroll": 0}, Move.HIT),
        ("K Q", "6", 6, {}, Move.SPLIT),
        ("K Q", "6", 6, {"hand_count": 4}, Move.STAND),
        ("2 2", "6", 6, {"hand_count": 4}, Move.HIT),
        ("9 9", "A", 2, {"offer": Offer.INSURANCE}, Move.DECLINE),
        ("A K", "A", 3, {"offer": Offer.EVEN_MONEY}, Move.INSURE),
    ],
)
def test_an_index_overrules_the_chart_where_its_move_is_legal(hand, up, count, details, move):
    assert hi_lo_strategy(STRIP).move(at_count(hand, up, count, **details)) is move


def test_a_table_has_only_the_plays_that_its_rules_make_sensible():
    plays = index_plays(PRESETS["european"])
    assert Move.SURRENDER not in {play.move for play in plays}
    assert "10 v A" not in {f"{play.cell.row} v {play.cell.up}" for play in plays if play.cell}
    assert Move.INSURE not in {play.move for play in index_plays(Rules(insurance=False))}
    assert index_plays(Rules())[0].index < index_plays(STRIP)[0].index  # One deck insures sooner.
