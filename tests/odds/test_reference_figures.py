"""The odds against figures that were computed elsewhere; see tests/data/CREDITS.md."""

import json
from pathlib import Path

import pytest

from game.engine import PRESETS, Move, Rules
from game.odds import move_values, situation, strategy_chart, table_edge
from game.odds.cells import UP_CARDS
from game.odds.index_plays import index_plays
from tests.support.cells import CELLS

DATA = Path(__file__).parents[1] / "data"
HANDS, EDGES, CHARTS, FLOOR_HANDS, FLOOR_EDGES = (
    json.loads((DATA / f"{name}.json").read_text())
    for name in ("odds", "edges", "charts", "floor-odds", "floor-edges")
)
NEW_PRESETS = 3
"""The first rows of `floor-edges.json`. `bench_odds` checks them all."""

PUBLISHED_INDICES = {
    Move.STAND: {
        "16 v 10": 0,
        "15 v 10": 4,
        "16 v 9": 5,
        "13 v 2": -1,
        "13 v 3": -2,
        "12 v 2": 3,
        "12 v 3": 2,
        "12 v 4": 0,
        "12 v 5": -2,
        "12 v 6": -1,
    },
    Move.DOUBLE: {"11 v A": 1, "10 v 10": 4, "10 v A": 4, "9 v 2": 1, "9 v 7": 3},
    Move.SPLIT: {"10 v 5": 5, "10 v 6": 4},
    Move.SURRENDER: {"14 v 10": 3, "15 v 10": 0, "15 v 9": 2, "15 v A": 1},
    Move.INSURE: {None: 3},
}


@pytest.mark.parametrize("case", HANDS, ids=lambda case: f"{case['hand']} v {case['up']}")
def test_every_move_of_a_hand(case):
    values = move_values(situation(Rules(**case["rules"]), case["hand"], case["up"], case["seen"]))
    assert values.ev == pytest.approx(case["ev"], abs=1e-9)
    assert values.best == max(case["ev"], key=case["ev"].get)


@pytest.mark.parametrize("case", FLOOR_HANDS, ids=lambda case: f"{case['hand']} v {case['up']}")
def test_every_move_of_a_hand_under_house_rules_and_variants(case):
    rules = Rules(**case["rules"])
    ev = move_values(situation(rules, case["hand"], case["up"], case["seen"])).ev
    assert ev.keys() == case["ev"].keys()
    for move, value in ev.items():
        by_suits = move is Move.SPLIT and rules.game.pays_bonuses
        assert value == pytest.approx(case["ev"][move], abs=5e-4 if by_suits else 1e-9), move


@pytest.mark.parametrize("case", FLOOR_EDGES[:NEW_PRESETS], ids=lambda case: str(case["optimal_pct"]))
def test_the_edge_of_a_new_preset(case):
    edge = table_edge(Rules(**case["rules"]))
    assert edge.optimal_pct == pytest.approx(case["optimal_pct"], abs=1e-4)
    assert 0 < edge.optimal_pct - edge.basic_pct < 0.02


@pytest.mark.parametrize("case", EDGES, ids=lambda case: str(case["basic_pct"]))
def test_the_edge_of_a_table(case):
    edge = table_edge(Rules(**case["rules"]))
    assert edge.optimal_pct == pytest.approx(case["optimal_pct"], abs=1e-4)
    assert edge.basic_pct == pytest.approx(case["basic_pct"], abs=1e-4)


@pytest.mark.parametrize("case", CHARTS, ids=range(len(CHARTS)))
def test_the_chart_of_a_table(case):
    chart = strategy_chart(Rules(**case["rules"]))
    for cell in CELLS:
        if list(cell) not in case["near_ties"]:
            assert chart.code(cell) == case[cell.section][cell.row][UP_CARDS.index(cell.up)], cell
    assert (list(chart.hard), list(chart.soft), list(chart.pairs)) == tuple(
        list(case[section]) for section in ("hard", "soft", "pairs")
    )


def test_indices_at_six_decks_are_within_one_of_those_published():
    derived = {
        (play.move, play.cell and f"{play.cell.row} v {play.cell.up}"): play.index
        for play in index_plays(PRESETS["strip"])
    }
    published = {
        (move, hand): index for move, indices in PUBLISHED_INDICES.items() for hand, index in indices.items()
    }
    assert derived == pytest.approx(published, abs=1)
