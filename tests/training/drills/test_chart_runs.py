"""Close calls, the test of the whole chart, and the order in which a beginner takes the drills."""

from dataclasses import replace
from random import Random

from game.engine import PRESETS, Move
from game.odds import strategy_chart
from game.storage import Store
from game.training.drills import Best, Drill, DrillChoices, Hands, Progress, Schedule, Scorecard
from game.training.drills.course import next_step, suggested_order
from game.training.drills.hands import HandRun, by_rule
from game.training.drills.strategy import cell_topic, cells_for, fitted
from tests.support.plans import a_plan

STRIP = PRESETS["strip"]
STRONG_HANDS = ("hard 19", "hard 20", "soft 19", "soft 20", "10,10")


def names_in(hands):
    return {str(cell) for cell in cells_for(strategy_chart(STRIP), hands)}


def test_close_calls_are_near_or_at_a_border_and_never_a_strong_hand():
    close = names_in(Hands.CLOSE)
    assert {"hard 16 v 10", "hard 12 v 4", "hard 12 v 7", "soft 18 v 2", "9,9 v 7"} <= close
    assert close.isdisjoint({"hard 11 v 6", "hard 15 v 4", "hard 6 v 9", "A,A v 5"})
    assert not any(name.startswith(STRONG_HANDS) for name in close)


def test_the_whole_chart_leaves_out_only_what_needs_no_decision():
    left_out = names_in(Hands.ALL) - names_in(Hands.WHOLE)
    rows = {name.partition(" v")[0] for name in left_out}
    assert rows == {f"hard {total}" for total in (5, 6, 7, 8, 17, 18, 19, 20)} | {"soft 19", "soft 20"}
    assert left_out.isdisjoint({"hard 8 v 6", "hard 17 v A", "soft 19 v 6"})


def test_a_strong_hand_is_seldom_asked_until_it_is_missed():
    chart, schedule, luck = strategy_chart(STRIP), Schedule(), Random(1)
    topics = [cell_topic(chart, cell) for cell in chart.cells if cell.up == "10"]

    def asked(names):
        return sum(schedule.choose(topics, luck).name.startswith(names) for _ in range(200))

    assert asked(STRONG_HANDS) < 12
    schedule.slipped("hard 19 v 10", 500)
    assert asked("hard 19") > 100


def test_the_whole_chart_asks_each_cell_once_and_gathers_misses_by_rule():
    chart = strategy_chart(STRIP)
    choices = fitted(DrillChoices(rules=STRIP, hands=Hands.WHOLE), chart)
    with Store.scratch() as store:
        scorecard = Scorecard(choices, Progress(store, "You"))
        run = HandRun.of_the_chart(scorecard, chart, Random(1))
        hands = {
            topic.name: (topic, job) for topic, job in (run.next_hand() for _ in range(choices.questions))
        }
        for name, move in (("hard 13 v 2", Move.HIT), ("hard 16 v 6", Move.HIT), ("hard 9 v 2", Move.HIT)):
            topic, job = hands[name]
            run.answer(topic, job(), move, 1)
    assert set(hands) == names_in(Hands.WHOLE) and list(hands) != sorted(hands)
    assert scorecard.marks == [False, False, True] and not scorecard.is_a_best
    assert {rule: [hand.wanted.total for hand in missed] for rule, missed in by_rule(run.missed).items()} == {
        "Stand on 13 to 16 against 2 to 6": [16, 13]
    }


def test_each_step_is_ticked_by_its_own_mark_and_not_by_a_near_miss():
    choices, bests = DrillChoices(rules=STRIP, plan=a_plan(), cells=200), {}
    marks = [
        ("Strategy", "strategy/close", Best(17, 1), Best(18, 1)),
        ("Whole chart", "strategy/whole/260", Best(246, 1), Best(247, 1)),
        ("Running count", "counting/pairs/brisk", Best(4, 1), Best(5, 1)),
        ("Deck countdown", "countdown/singly", Best(1, 40_001), Best(1, 40_000)),
        ("True count", "true-count/6", Best(8, 1), Best(9, 1)),
        ("Index plays", "indices", Best(13, 1), Best(14, 1)),
        ("Bets", "bets/2:2 3:4 4:8/told", Best(13, 1), Best(14, 1)),
    ]
    bests["counting/singly/gentle"] = Best(5, 1)
    for title, record, near_miss, enough in marks:
        assert next_step(suggested_order(choices, bests | {record: near_miss}, False)).title == title
        bests[record] = enough
    assert next_step(suggested_order(choices, bests, False)).title == "Test-out"
    assert next_step(suggested_order(choices, bests, True)) is None
    assert next_step(suggested_order(replace(choices, plan=None), bests, False)).title == "Choose a count"
    assert (
        next_step(suggested_order(replace(choices, plan=a_plan("zen")), bests, True)).title == "Running count"
    )


def test_the_order_leaves_out_what_a_plan_has_no_use_for():
    steps = suggested_order(DrillChoices(Drill.BETS, plan=a_plan("ko", "flat")), {}, False)
    assert [step.title for step in steps[4:]] == ["Deck countdown", "Index plays", "Test-out"]
