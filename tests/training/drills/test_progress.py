"""Progress and personal bests: kept by profile, across restarts, whatever has been stored."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import Rules, Stack
from game.odds.counts import COUNTS
from game.saved_games import record_of
from game.storage import Store
from game.training.coach import Standard
from game.training.drills import Best, Drill, DrillChoices, Hands, Mastery, Progress, Scorecard, Topic
from game.training.drills.index_plays import plays_to_drill
from game.training.drills.progress import KEY, Checks
from game.training.drills.real_mistakes import index_mistakes
from game.training.grading import Grader
from game.training.standards import PlanStandard
from game.workers import Workers
from tests.support.plans import a_plan
from tests.support.recorded_games import begin, casual_setup, play_round, stacked

TOPIC = Topic("hard 11 v 6", "D")
PLAN = DrillChoices(Drill.COUNTING)


@pytest.fixture
def store():
    with Store.scratch() as store:
        yield store


def finish(progress, right, seconds, choices=PLAN):
    run = Scorecard(choices, progress)
    for number in range(choices.questions):
        run.mark(number < right, seconds / choices.questions)
    return run


def test_progress_survives_a_restart_and_is_kept_apart_by_profile():
    with Store.open() as store:
        progress = Progress(store, "Ann")
        progress.cells.answered(TOPIC, False, 380)
        progress.cells.slipped("soft 18 v 9", 12)
        progress.indices.answered(Topic("stand hard 16 v 10", "0"), True)
        progress.checks = Checks(2, 3)
        finish(progress, 4, 10)
        finish(Progress(store, "Bo"), 1, 30)
    with Store.open() as store:
        ann, bo = Progress(store, "ann"), Progress(store, "Bo")
    assert (ann.cells, ann.indices, ann.checks) == (progress.cells, progress.indices, (2, 3))
    assert ann.bests == {PLAN.record: Best(4, 10_000)}
    assert (bo.bests, bo.cells.memories, bo.checks) == ({PLAN.record: Best(1, 30_000)}, {}, (0, 0))


def test_a_best_is_more_right_and_then_quicker(store):
    runs = [(0, 1), (3, 20), (2, 5), (3, 20), (3, 15), (4, 60)]
    bests = [finish(Progress(store, "You"), *run).is_a_best for run in runs]
    assert bests == [False, True, False, False, True, True]


def test_an_unfinished_run_is_no_best_and_each_filter_has_its_own(store):
    Scorecard(DrillChoices(), Progress(store, "You")).mark(True, 1)
    finish(Progress(store, "You"), 20, 40, DrillChoices(hands=Hands.SOFT))
    assert list(Progress(store, "You").bests) == ["strategy/soft"]


def test_a_mistake_in_a_real_game_is_taken_in_once_and_by_its_own_profile(store):
    stacked(store, "6 6 5 10 K", "stand")
    Grader(store, Workers(0)).finish()
    for profile in ("You", "You", "Bo"):
        Progress(store, profile).take_in_mistakes(Standard.BASIC)
    cells = Progress(store, "You").cells
    assert cells.mastery(TOPIC) is Mastery.MISSED
    assert cells.memory(TOPIC).misses == 1
    assert cells.memory(TOPIC).lost > 500
    assert Progress(store, "Bo").cells.memories == {}


@pytest.mark.parametrize(("standard", "missed"), [(Standard.BASIC, ["hard 12 v 3"]), (Standard.HI_LO, [])])
def test_a_play_that_the_players_own_standard_asks_for_is_no_weak_spot(store, standard, missed):
    # Aces make the count high, so Hi-Lo stands on 12 against a 3. The chart hits, and here rightly.
    stacked(store, "10 3 2 9 9 A A A A K 9 9 8 8 8 8 7 7 7 7", "stand", discards="")
    Grader(store, Workers(0)).finish()
    progress = Progress(store, "You")
    progress.take_in_mistakes(standard)
    assert list(progress.cells.memories) == missed


def test_a_plans_mistakes_come_back_once_in_the_drill_that_they_belong_to(store):
    plan = a_plan(rules=Rules())
    plays = plays_to_drill(plan.rules)
    for cards, move, followed in (
        ("10 3 2 9 9", "hit", {0: plan}),  # The count is high, so the index stands. The chart hits.
        ("10 A 9 9", "decline stand", {0: plan}),
        ("6 6 5 10 K", "stand", {}),
    ):
        stack = Stack.parse(f"{cards} K K Q Q J J 8 8 7 7", 1, "")
        session = begin(store, casual_setup(["human"], stack=stack))
        record_of(session).follow(followed)
        play_round(session, 10, move)
    Grader(store, Workers(0)).finish()
    assert index_mistakes(store, "You", PlanStandard.STRICT, 0, COUNTS["zen"], plays)[0] == []
    for _ in range(2):
        progress = Progress(store, "You")
        progress.take_in_mistakes(PlanStandard.STRICT)
        progress.take_in_index_mistakes(PlanStandard.STRICT, plan.count, plays)
    misses = {name: memory.misses for name, memory in progress.indices.memories.items()}
    assert misses == {"stand hard 12 v 3": 1, "insure against an ace": 1}
    assert list(progress.cells.memories) == ["hard 11 v 6"]


def test_a_damaged_entry_costs_only_itself(store):
    memories = {"good": ["H", 1, 0, 0, 7], "short": ["H"], "negative": ["H", -1, 0, 0, 0], "odd": [1] * 5}
    store.progress.set(
        "You", KEY, {"cells": {"memories": memories, "asked": "x"}, "bests": {"a": [3, 9], "b": 0}}
    )
    progress = Progress(store, "You")
    assert (list(progress.cells.memories), progress.cells.asked, progress.bests) == (
        ["good"],
        7,
        {"a": (3, 9)},
    )


NUMBERS = st.integers(-5, 5) | st.integers() | st.sampled_from([10**400, 1.5, True])
ROWS = st.lists(NUMBERS, min_size=2, max_size=2) | st.tuples(st.just("D"), *[NUMBERS] * 4)
NAMES = st.sampled_from(["cells", "indices", "bests", "checks", "bookmark", "asked", "memories", TOPIC.name])
ANYTHING = st.recursive(
    st.none() | NUMBERS | st.text(max_size=3) | ROWS,
    lambda inner: st.lists(inner) | st.dictionaries(NAMES, inner),
)


@given(ANYTHING | ROWS.map(lambda row: {"cells": {"memories": {TOPIC.name: row}}, "checks": row}))
def test_whatever_is_stored_the_trainer_works(stored):
    with Store.scratch() as store:
        store.progress.set("You", KEY, stored)
        progress = Progress(store, "You")
        progress.take_in_mistakes(Standard.BASIC)
        progress.cells.answered(progress.cells.choose([TOPIC], Random(0)), False, 5)
        progress.save()
        assert Progress(store, "You").cells.mastery(TOPIC) is Mastery.MISSED
