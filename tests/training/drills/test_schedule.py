"""Spaced repetition, tested by simulating a learner."""

from collections import Counter
from random import Random

from game.engine import Rules
from game.odds import strategy_chart
from game.training.drills import Mastery, Schedule, Topic
from game.training.drills.strategy import cell_topic
from tests.support.cells import CELLS

TOPICS = [Topic(f"topic {number}", "H") for number in range(60)]


def study(topics, costs, questions, seed, slip_chance=0.6, schedule=None):
    """What is asked of a learner who often misses the topics in `costs`, and knows the rest."""
    schedule, luck, asked = schedule or Schedule(), Random(seed), []
    for _ in range(questions):
        topic = schedule.choose(topics, luck)
        wrong = topic in costs and luck.random() < slip_chance
        schedule.answered(topic, not wrong, costs.get(topic, 0))
        asked.append(topic)
    return asked


def test_wrong_topics_come_back_more_than_known_ones_and_costly_ones_most():
    cheap, dear, known = TOPICS[:10], TOPICS[10:20], TOPICS[20:]
    costs = dict.fromkeys(cheap, 2) | dict.fromkeys(dear, 400)
    asked = Counter(topic for seed in range(6) for topic in study(TOPICS, costs, 500, seed))
    dear_rate, cheap_rate, known_rate = (
        sum(asked[each] for each in group) / len(group) for group in (dear, cheap, known)
    )
    assert dear_rate > 2 * cheap_rate > 4 * known_rate > 0


def test_on_a_real_chart_the_weak_cells_take_a_large_share_and_new_ones_still_come():
    chart = strategy_chart(Rules())
    topics = [cell_topic(chart, cell) for cell in CELLS]
    weak = dict.fromkeys(topics[::34], 100)
    asked = study(topics, weak, 600, seed=1)
    assert sum(topic in weak for topic in asked) / len(asked) > 5 * len(weak) / len(topics)
    assert len(set(asked)) > len(topics) / 2


def test_a_miss_comes_back_soon_but_never_at_once():
    waits = []
    for seed in range(100):
        schedule = Schedule()
        schedule.answered(TOPICS[0], False, 50)
        waits.append(study(TOPICS, {}, 20, seed, schedule=schedule).index(TOPICS[0]))
    assert min(waits) >= 1
    assert sorted(waits)[50] <= 4


def test_of_two_mistakes_in_real_games_the_costlier_usually_comes_first():
    first = Counter()
    for seed in range(200):
        schedule = Schedule()
        schedule.slipped(TOPICS[0].name, 3)
        schedule.slipped(TOPICS[1].name, 900)
        first[schedule.choose(TOPICS, Random(seed))] += 1
    assert first[TOPICS[1]] > 3 * first[TOPICS[0]] > 0
    assert first[TOPICS[1]] > 80


def test_three_in_a_row_master_a_topic_and_one_miss_undoes_it():
    schedule, seen = Schedule(), []
    for right in (True, True, True, False):
        seen.append(schedule.mastery(TOPICS[0]))
        schedule.answered(TOPICS[0], right)
    assert seen == [Mastery.NEW, Mastery.LEARNING, Mastery.LEARNING, Mastery.MASTERED]
    assert schedule.mastery(TOPICS[0]) is Mastery.MISSED


def test_a_streak_does_not_carry_to_a_table_with_another_answer():
    schedule = Schedule()
    for _ in range(3):
        schedule.answered(Topic("hard 11 v A", "D"), True)
    assert schedule.mastery(Topic("hard 11 v A", "H")) is Mastery.NEW


def test_a_lone_topic_can_be_asked_again_and_again():
    assert study(TOPICS[:1], {}, 3, seed=0) == TOPICS[:1] * 3
