"""The bets drill asks about the whole ramp, and its answers are the plan's."""

from random import Random

import pytest

from game.engine import PRESETS, Rules
from game.training.bands import bands_of
from game.training.bets import bets_at
from game.training.drills import Drill, DrillChoices
from game.training.drills.bets import MOST_OPTIONS, bet_questions, rules_to_practise
from game.training.drills.obstacles import obstacle_to
from tests.support.plans import a_plan


def drill_of(plan, rules=None):
    return DrillChoices(Drill.BETS, rules or plan.rules, plan=plan)


@pytest.mark.parametrize("count", ["hi-lo", "ko", "halves"])
@pytest.mark.parametrize("rules", [Rules(), PRESETS["strip"]])
def test_both_sides_of_each_threshold_are_asked_as_the_table_would_read_them(count, rules):
    plan = a_plan(count, "out:-3 2:2 3:4 4:6x2", rules)
    questions = bet_questions(drill_of(plan), Random(1))
    assert len(questions) == 15 and {question.reading for question in questions} >= {-3, -2, 1, 2, 3, 4}
    for question in questions:
        assert (question.tray is None) == (count == "ko")
        unseen = 52 * rules.decks - (question.tray.discards if question.tray else 0)
        halves_seen = round(2 * (question.running_count - plan.count.start_at(rules)))
        planned = bets_at(plan, plan.count.read(halves_seen, unseen, rules))
        assert [bets for bets in question.options if question.is_right(bets)] == [planned]


def test_a_miss_gives_the_working_and_the_rule():
    questions = bet_questions(drill_of(a_plan(ramp="out:-2 4:6x2")), Random(1))
    low, high = (next(each for each in questions if each.reading == reading) for reading in (-2, 4))
    assert high.options == ((), (1000,), (6000,), (6000, 6000))
    assert high.verdict(()) == "2 × $60, not sit out"
    assert high.why == f"{high.tray.working} At a true count of +4 your plan bets 2 × $60."
    assert rules_to_practise([low, high, high]) == ["Bet 2 × $60 at +4 or more", "Sit out at −2 or less"]


def test_a_long_ramp_has_a_longer_run_and_no_more_options_than_fit():
    plan = a_plan("ko", " ".join(f"{2 * step}:{step + 2}" for step in range(12)))
    questions = bet_questions(drill_of(plan), Random(1))
    assert {question.reading for question in questions} == set(range(-1, 23))
    assert all(len(each.options) == MOST_OPTIONS and each.band.bets in each.options for each in questions)


def test_the_tables_limits_join_steps_and_a_flat_ramp_has_nothing_to_ask():
    plan = a_plan(ramp="2:2 3:4 4:8")
    assert [band.rule for band in bands_of(plan.at(Rules(max_bet=30)))] == [
        "Bet $10 at +1 or less",
        "Bet $20 at +2",
        "Bet $30 at +3 or more",
    ]
    assert obstacle_to(drill_of(plan)) is None
    for flat in (drill_of(a_plan(ramp="flat")), drill_of(plan, Rules(max_bet=10))):
        assert obstacle_to(flat).in_brief == "Your bets are flat"
    assert obstacle_to(DrillChoices(Drill.BETS)).in_brief == "No plan yet"
