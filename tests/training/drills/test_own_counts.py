"""The counting drills go by the plan's own count, and keep each count's records apart."""

from dataclasses import replace
from functools import reduce
from random import Random

import pytest

from game.engine import Card, Rules, follow
from game.odds import Cell
from game.odds.counts import COUNTS, HI_LO, DecksTo, Rounding
from game.odds.index_plays import count_strategy
from game.training.drills import Deal, Drill, DrillChoices
from game.training.drills.counting import countdown, loose_cards, whole_rounds
from game.training.drills.index_plays import index_question, play_topic, plays_to_drill
from game.training.drills.obstacles import obstacle_to
from game.training.drills.trays import Tray, tray
from tests.support.plans import a_plan

KO, HALVES = COUNTS["ko"], COUNTS["halves"]


def choices_with(count, drill, **more):
    plan = a_plan(count)
    return DrillChoices(drill, plan.rules, plan=plan, **more)


@pytest.mark.parametrize(("count", "start"), [(KO, -20), (HALVES, 0)])
def test_the_running_count_has_the_counts_own_start_and_tags(count, start):
    stretches = loose_cards(choices_with(count, Drill.COUNTING), Random(1))
    assert stretches[0].start == start
    assert stretches[-1].count == start + sum(count.tag(card) for each in stretches for card in each.cards)
    view, stretches = whole_rounds(choices_with(count, Drill.COUNTING, deal=Deal.ROUNDS), 1)
    for stretch in stretches:
        view = reduce(follow, (event for events in stretch.rounds for event in events), view)
        assert stretch.count == count.running(view.unseen, view.rules)


def test_an_unbalanced_deck_does_not_count_down_to_zero():
    deck = replace(countdown(Random(0), KO), shown=tuple(map(Card.parse, ["7S", "2H", "KD", "3C"])))
    assert deck.count == 2
    assert countdown(Random(0), KO).working[1].startswith("A whole deck ends on +4,")


@pytest.mark.parametrize(
    "count",
    [
        HALVES,
        replace(HALVES, rounding=Rounding.NEAREST, decks_to=DecksTo.WHOLE, start=10),
        replace(HI_LO, rounding=Rounding.TRUNCATE, decks_to=DecksTo.QUARTER),
    ],
)
def test_a_trays_true_count_is_the_one_that_the_plan_would_read(count):
    for rules in (Rules(decks=1), Rules(decks=6)):
        for seed in range(10):
            shown = tray(rules, Random(seed), count)
            halves_seen = round(2 * (shown.running_count - count.start_at(rules)))
            cards = 52 * rules.decks - shown.discards if count is not HALVES else 52 * shown.decks_left
            assert shown.true_count == count.read(halves_seen, round(cards), rules)


def test_the_working_names_the_counts_own_start_and_rounding():
    count = replace(HALVES, rounding=Rounding.TRUNCATE, start=10)
    assert Tray(6, 208, 6.5, count).working == "From +10: −3½ ÷ 2 is −1.75; rounded towards 0, −1."


def test_an_unbalanced_count_has_no_true_count_to_drill():
    assert obstacle_to(choices_with(KO, Drill.TRUE_COUNT)).in_brief == "No true count"
    assert obstacle_to(choices_with(HALVES, Drill.TRUE_COUNT)) is None


def test_an_index_is_asked_from_a_shoe_that_the_plans_count_reads_near_it():
    rules, sides = a_plan().rules, set()
    for seed, play in enumerate(plays_to_drill(rules, KO)[::3]):
        question = index_question(rules, "Ann", play, seed, KO)
        reading = KO.reading(question.wanted.unseen, rules)
        assert count_strategy(rules, KO).play_for(question.wanted) == play
        assert -3 <= reading - play.index < 3 and question.is_right(play.move_at(reading))
        sides.add(reading >= play.index)
    assert sides == {True, False}


def test_a_count_is_known_by_its_tags_and_hi_lo_keeps_its_released_names():
    mine = replace(HI_LO, name="Mine")
    names = [
        choices_with(count, Drill.COUNTDOWN).record for count in (HI_LO, mine, replace(KO, name="Hi-Lo"))
    ]
    assert names == ["countdown/singly", "countdown/singly", "countdown/singly/-1,1,1,1,1,1,1,0,0,-1"]
    assert choices_with(KO, Drill.STRATEGY).record == "strategy/all"
    play = next(play for play in plays_to_drill(Rules()) if play.cell == Cell("hard", "12", "3"))
    assert play_topic(play, mine).name == "stand hard 12 v 3" != play_topic(play, KO).name
