"""What the odds promise about any hand, however few cards are left."""

import math
import pickle
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import BadInput, Move, Offer, Rules
from game.odds import bust_chance, dealer_outcomes, move_values, situation, strategy_chart, table_edge
from game.odds.index_plays import index_plays
from game.training.coach import Standard, advise

HANDS = ["2 2", "A A", "8 8", "10 K", "10 6", "A 6", "5 4", "2 3 A 10", "10 9", "7 7", "6 8"]
TABLES = [
    {},
    {"hole_card": False},
    {"hole_card": False, "original_bets_only": True, "hit_split_aces": True, "charlie": 5},
    {"variant": "spanish-21", "double_any_cards": True},
    {"variant": "free-bet"},
]


@settings(max_examples=300)
@given(
    hand=st.sampled_from(HANDS),
    up=st.sampled_from(["A", "2", "6", "10"]),
    left=st.lists(st.sampled_from([1, 2, 5, 8, 10]), max_size=7),
    table=st.sampled_from(TABLES),
    stakes=st.integers(0, 8),
    insuring=st.booleans(),
)
def test_the_last_few_cards_give_sane_values(hand, up, left, table, stakes, insuring):
    rules = Rules(decks=3, resplit_aces=True, **table)
    offer = Offer.INSURANCE if insuring and up == "A" else Offer.PLAY
    wanted = situation(rules, hand, up, offer=offer, bet=500, bankroll=500 * stakes)
    wanted = wanted._replace(unseen=tuple(left.count(points) for points in range(1, 11)))
    values = move_values(wanted)
    assert set(values.ev) == set(wanted.moves)
    limits = {Move.SPLIT: 8, Move.DOUBLE: 2}
    if rules.game.pays_bonuses:
        limits = {Move.SPLIT: 12, Move.DOUBLE: 2, Move.HIT: 3}
    assert all(abs(value) <= limits.get(move, 1) + 1e-9 for move, value in values.ev.items())
    assert math.isclose(sum(dealer_outcomes(wanted).values()), 1)
    assert 0 <= bust_chance(wanted) <= 1
    if offer is Offer.PLAY and len(left) <= 3:
        assert values.approximate


def test_a_few_cards_that_cannot_run_out_are_still_used_exactly():
    wanted = situation(Rules(), "6 5", "6")._replace(unseen=(0,) * 9 + (4,))
    assert move_values(wanted).ev[Move.DOUBLE] == pytest.approx(2)
    assert dealer_outcomes(wanted)["bust"] == 1


def test_a_full_deck_is_not_approximate_but_a_split_on_thin_money_is():
    assert not move_values(situation(Rules(), "8 8", "6")).approximate
    assert move_values(situation(Rules(), "8 8", "6", bet=500, bankroll=1000)).approximate


def test_a_tie_goes_to_the_plainer_move():
    wanted = situation(Rules(), "9 9", "A", offer=Offer.INSURANCE)._replace(unseen=(0,) * 8 + (2, 1))
    assert move_values(wanted).best is Move.DECLINE


def test_21_only_stands_and_a_blackjack_is_paid_as_one():
    assert list(move_values(situation(Rules(), "7 7 7", "6")).ev) == [Move.STAND]
    assert move_values(situation(Rules(blackjack_pays="6:5"), "A K", "10")).ev == {Move.STAND: 1.2}
    european = move_values(situation(Rules(hole_card=False), "A K", "10"))
    assert european.ev == pytest.approx({Move.STAND: 1.5 * 46 / 49})
    assert move_values(situation(Rules(), "A K", "6", hand_count=2)).ev[Move.STAND] < 1


def test_a_bare_ten_is_any_ten_value():
    assert situation(Rules(), "10 T", "KS", "10H " + "10 " * 12).unseen[-1] == 0
    with pytest.raises(BadInput, match="only 16"):
        situation(Rules(), "10 T", "KS", "10 " * 14)


def test_insurance_needs_an_ace():
    with pytest.raises(BadInput, match="only with an ace"):
        situation(Rules(), "9 9", "10", offer=Offer.INSURANCE)


def test_results_can_be_used_in_a_process_that_never_loads_numpy():
    rules = Rules()
    wanted = situation(rules, "10 6", "10")
    results = wanted, strategy_chart(rules), advise(wanted, Standard.HI_LO), move_values(wanted)
    script = (
        "import pickle, sys, game.players.skilled\n"
        "wanted, chart, advice, values, *_ = pickle.load(sys.stdin.buffer)\n"
        "print(chart.move(wanted), advice.move, values.best, 'numpy' in sys.modules)"
    )
    sent = pickle.dumps((*results, table_edge(rules), index_plays(rules)))
    done = subprocess.run([sys.executable, "-c", script], input=sent, capture_output=True, check=True)
    assert done.stdout.split() == [b"surrender"] * 3 + [b"False"]


def test_names_are_taken_for_their_members():
    blackjack = situation(Rules(), "A K", "A", offer="even money")
    assert move_values(blackjack).ev[Move.INSURE] == 1
    with pytest.raises(BadInput, match="Did you mean 'hi-lo'"):
        advise(blackjack, "hilo")


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"offer": Offer.EVEN_MONEY}, "only to a blackjack"),
        ({"bet": -5}, "A bet"),
        ({"bankroll": 1.5}, "A bankroll"),
    ],
)
def test_a_question_that_no_table_could_ask_is_refused(choices, cause):
    with pytest.raises(BadInput, match=cause):
        situation(Rules(), "10 6", "A", **choices)
