"""A test-out and the count checks of a plan, played through the real window."""

from dataclasses import replace

import pytest

from game.engine import DOLLAR, Bet, BetWanted, Rules
from game.odds.index_plays import count_strategy
from game.players import Setup, seats_for
from game.storage import Store
from game.training.bets import planned_bets
from game.training.casino.conditions import Conditions
from game.training.drills import Drill, Progress
from game.training.testing_out.results import KEY, last_result
from game.ui.destinations import Screen, ToNewGame
from game.ui.scenes.table.count_check import ROUNDS_APART
from game.ui.scenes.table.planned.scene import PlanTable
from game.ui.scenes.table.testing_out import scene
from game.ui.scenes.train.scene import TrainScene
from tests.support.plans import keep_a_plan
from tests.support.window import Window

ALL_THE_HELP = {"coach": "always", "show_count": True, "by_plan": True}


@pytest.fixture(autouse=True)
def no_waiting_for_the_dealer(monkeypatch):
    unhurried = replace(scene.CONDITIONS, pace=False, clears_hands=False, dealer_errors=False)
    monkeypatch.setattr(scene, "CONDITIONS", unhurried)


def say(window, number):
    window.press(*f"{number:g}", "enter")


def take_a_turn(window, table, plan, overbet=0):
    """Whatever is asked is done by the plan."""
    wanted, count = table.decision, plan.count
    if table.count_check.asking:
        right = count.running if window.shows("Running count") else count.reading
        say(window, right(wanted.unseen, plan.rules))
    elif isinstance(wanted, BetWanted):
        table.place_bets([Bet(wanted.seat, sum(planned_bets(plan, wanted, 1)) + overbet)])
    else:
        table.choose(count_strategy(plan.rules, count).move(wanted))
    window.settle()


def sit_the_short_test(window):
    window.app.go(Screen.TEST_OUT)
    window.frame()
    assert window.shows("The moves that the count decides") and window.layout_faults() == []
    window.click(next(name for name in window.controls if name.startswith("Short")))
    window.click("Take a seat")
    window.settle()
    return window.scene


def rows_of(store):
    return set(store.database._connection.iterdump())


def test_a_test_out_gives_no_help_is_passed_and_changes_nothing_but_the_result():
    with Window(store=Store.scratch(), reduced_motion=True, **ALL_THE_HELP) as window:
        store = window.app.store
        plan, before = keep_a_plan(store, others=5), rows_of(store)
        table = sit_the_short_test(window)
        window.press("c", "l", "k", "?", "v", "f")
        assert window.scene is table and table.stage.view.round == 0 and window.app.settings.show_count
        while not table.over:
            assert not any(map(window.shows, ("Practice", "Right", "your plan", "True +", "Hint", "Watch")))
            take_a_turn(window, table, plan)
        window.click("See your report card")
        window.frame()
        assert window.shows("You pass the short test") and window.shows("100%")
        assert window.layout_faults() == [] and last_result(store, store.profiles.current).passed
        assert [KEY in row for row in rows_of(store) ^ before] == [True]


def test_leave_can_be_clicked_while_the_dealer_keeps_the_pace(monkeypatch):
    monkeypatch.setattr(scene, "CONDITIONS", replace(scene.CONDITIONS, pace=True))
    with Window(store=Store.scratch(), reduced_motion=True) as window:
        keep_a_plan(window.app.store, others=5)
        table = sit_the_short_test(window)
        window.press("space")
        window.wait(1)
        assert table.waiting
        window.click("Leave")
        assert window.shows("Leave the test?")


def test_leaving_early_asks_and_gives_an_unfinished_report_with_its_review_and_drill():
    with Window(store=Store.scratch(), reduced_motion=True, large_text=True) as window:
        store = window.app.store
        plan, table = keep_a_plan(store), sit_the_short_test(window)
        while table.stage.view.round < 2:
            take_a_turn(window, table, plan, overbet=100 * DOLLAR)
        window.app.quit()
        window.frame()
        window.click("Play on")
        window.press("q")
        assert window.shows("Leave the test?")
        window.click("Leave")
        window.frame()
        assert window.shows("Unfinished") and window.shows("Not tested") and window.shows("Swing added")
        assert window.layout_faults() == [] and last_result(store, store.profiles.current) is None
        window.click("Review")
        window.until(lambda: window.shows("My plan, strictly"))
        window.press("escape")
        window.click("Next: Bets")
        assert isinstance(window.scene, TrainScene) and window.scene._choices.drill is Drill.BETS


def test_without_a_plan_or_a_count_to_keep_there_is_nothing_to_test():
    with Window(store=Store.scratch()) as window:
        for words in ("Choose a count", "shuffles after every round"):
            window.app.go(Screen.TEST_OUT)
            window.frame()
            assert window.shows(words) and window.can_press("Open the planner")
            window.click("Not now")
            keep_a_plan(window.app.store, rules=Rules(shuffle="every-round"))


@pytest.mark.parametrize("count", ["halves", "ko"])
def test_the_conditions_check_the_count_of_the_plan(count, monkeypatch):
    monkeypatch.setattr(PlanTable, "conditions", Conditions(running_checks=True, true_checks=True))
    with Window(store=Store.scratch(), coach="off") as window:
        store = window.app.store
        plan = keep_a_plan(store, count)
        window.app.go(ToNewGame(Setup(plan.rules, seats_for(["human", "copycat"]))))
        window.settle()
        table = window.scene
        monkeypatch.setattr(table.grader, "tick", lambda dt: False)  # Grades would need the count's indices.
        for _ in range(max(ROUNDS_APART)):
            if not table.count_check.asking:
                window.press("o")
                window.settle()
        unseen = table.decision.unseen
        if count == "ko":
            say(window, plan.count.running(unseen, plan.rules))
            assert window.shows("Right: the count is")
        else:
            say(window, 40.5)
            say(window, 40.5 * 52 // sum(unseen))
            assert window.shows("not +40½") and window.shows("is right for your count")
        assert window.can_press("Deal") and window.layout_faults() == []
        assert Progress(store, store.profiles.current).checks == (count == "ko", 1)
