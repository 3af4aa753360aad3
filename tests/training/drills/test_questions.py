"""Every question is one that the real table would ask, and its answer is right."""

import math
from functools import reduce
from random import Random

import pytest

from game.engine import PRESETS, Move, Rules, follow
from game.odds import Cell, cell_for, move_values, strategy_chart
from game.odds.counts import HI_LO
from game.odds.index_plays import count_strategy
from game.training.drills import Deal, Drill, DrillChoices, Hands
from game.training.drills.counting import (
    count_of,
    countdown,
    loose_cards,
    whole_rounds,
)
from game.training.drills.index_plays import index_question, plays_to_drill
from game.training.drills.strategy import cells_for, strategy_question
from game.training.drills.trays import Tray, deck_step, tray
from tests.support.cells import CELLS

CLASSIC, EUROPEAN = PRESETS["classic"], PRESETS["european"]
SPANISH, FREE_BET = PRESETS["spanish-21"], PRESETS["free-bet"]


@pytest.mark.parametrize(("rules", "cells"), [(CLASSIC, CELLS[::3]), (EUROPEAN, CELLS[9::20])])
def test_a_cell_is_dealt_as_a_hand_of_that_cell(rules, cells):
    chart = strategy_chart(rules)
    for seed, cell in enumerate(cells):
        question = strategy_question(rules, "Ann", cell, seed)
        view = reduce(follow, question.events, question.opening)
        assert cell_for(question.wanted) == cell
        assert (view.seats[0].hands[0].cards, view.prompt) == (question.wanted.cards, question.wanted)
        assert [move for move in question.wanted.moves if question.is_right(move)] == [chart.choices[cell][0]]


@pytest.mark.parametrize("rules", [SPANISH, FREE_BET, Rules(charlie=5)])
def test_rescues_tokens_and_long_hands_are_dealt_as_their_cells(rules):
    chart, answers = strategy_chart(rules), set()
    cells = [cell for cell in chart.cells if cell not in CELLS or cell in chart.changes]
    for seed, cell in enumerate(cells[:: len(cells) // 24]):
        question = strategy_question(rules, "Ann", cell, seed)
        assert cell_for(question.wanted) == cell
        assert reduce(follow, question.events, question.opening).prompt == question.wanted
        assert question.is_right(
            next(filter(question.wanted.allows, chart.choice_with(cell, len(question.wanted.cards))))
        )
        answers.add(question.advice.move)
    assert {Move.HIT, Move.STAND} <= answers


def test_a_cell_that_turns_on_the_number_of_cards_is_asked_from_both_sides():
    asked = [strategy_question(SPANISH, "Ann", Cell("hard", "15", "2"), seed) for seed in range(6)]
    assert {(len(each.wanted.cards), each.advice.move) for each in asked} == {(3, Move.STAND), (4, Move.HIT)}


def test_a_wrong_move_has_a_price():
    question = strategy_question(
        CLASSIC, "Ann", next(cell for cell in CELLS if str(cell) == "hard 11 v 6"), 1
    )
    assert question.cost(Move.DOUBLE) == 0
    ev = move_values(question.wanted).ev
    assert question.cost(Move.HIT) == round(1000 * (ev[Move.DOUBLE] - ev[Move.HIT])) > 300


def test_the_filters_divide_the_chart_and_surrender_has_both_answers():
    chart = strategy_chart(CLASSIC)
    parts = [cell for hands in (Hands.HARD, Hands.SOFT, Hands.PAIRS) for cell in cells_for(chart, hands)]
    assert parts == cells_for(chart, Hands.ALL) == list(CELLS)
    tempting = set(cells_for(chart, Hands.SURRENDER))
    assert set() < {cell for cell in CELLS if chart.code(cell)[0] == "R"} < tempting
    assert len(tempting) < 40
    assert cells_for(strategy_chart(EUROPEAN), Hands.SURRENDER) == []


@pytest.mark.parametrize("rules", [CLASSIC, EUROPEAN, SPANISH])
def test_an_index_question_turns_on_its_own_play_from_both_sides(rules):
    sides = []
    for seed, play in enumerate(plays_to_drill(rules) * 2):
        question = index_question(rules, "Ann", play, seed)
        count = math.floor(HI_LO.true(question.wanted.unseen, rules))
        assert count_strategy(rules).play_for(question.wanted) == play
        assert -3 <= count - play.index < 3
        assert question.is_right(play.move if count >= play.index else play.otherwise)
        sides.append(count >= play.index)
    assert 0.25 < sum(sides) / len(sides) < 0.75


@pytest.mark.parametrize("deal", [Deal.SINGLY, Deal.PAIRS])
def test_loose_cards_come_from_one_real_deck_until_a_shuffle(deal):
    for seed in range(30):
        for stretch in loose_cards(DrillChoices(Drill.COUNTING, deal=deal), Random(seed)):
            if stretch.after_a_shuffle:
                seen = []
            seen += stretch.cards
            assert len(set(seen)) == len(seen)
            assert len(stretch.cards) % deal.cards_at_once == 0
            assert stretch.count == sum(
                (card.points in range(2, 7)) - (card.points in (1, 10)) for card in seen
            )


def test_loose_cards_at_spanish_21_have_every_rank_but_the_10():
    stretches = loose_cards(DrillChoices(Drill.COUNTING, SPANISH, deal=Deal.PAIRS), Random(1))
    assert {card.rank.symbol for stretch in stretches for card in stretch.cards} == set("23456789JQKA")


@pytest.mark.parametrize("drill", Drill)
def test_only_the_drills_that_need_whole_decks_leave_a_spanish_table(drill):
    needs_whole_decks = drill in (Drill.COUNTDOWN, Drill.TRUE_COUNT, Drill.BETS)
    table = DrillChoices(drill, SPANISH).table
    assert (table.decks, table.game.cards_in_a_deck) == (6, 52 if needs_whole_decks else 48)
    assert DrillChoices(drill, FREE_BET).table == FREE_BET


@pytest.mark.parametrize("rules", [Rules(shuffle="last-card", penetration=0.9), EUROPEAN])
def test_the_count_of_whole_rounds_is_the_tables_own(rules):
    for seed in range(15):
        view, stretches = whole_rounds(DrillChoices(Drill.COUNTING, rules, deal=Deal.ROUNDS), seed)
        for stretch in stretches:
            view = reduce(follow, (event for events in stretch.rounds for event in events), view)
            assert (stretch.count, view.round_open) == (HI_LO.running(view.unseen, view.rules), False)


def test_a_countdown_is_one_deck_whose_count_varies():
    decks = [countdown(Random(seed)) for seed in range(30)]
    assert all(len({*deck.shown, *deck.held_back}) == 52 for deck in decks)
    assert len({count_of(deck.shown) for deck in decks}) >= 5


@pytest.mark.parametrize("decks", range(1, 9))
def test_a_tray_is_never_a_close_call_between_two_answers(decks):
    for seed in range(20):
        shown = tray(Rules(decks=decks, penetration=(0.5, 0.9)[seed % 2]), Random(seed))
        assert abs(decks - shown.discards / 52 - shown.decks_left) < deck_step(decks) / 4
        assert 0 < shown.decks_left < decks


def test_a_true_count_is_rounded_down():
    assert [Tray(6, 208, count).true_count for count in (7, -3, -4)] == [3, -2, -2]
