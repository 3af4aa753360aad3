"""A profile's game plan and its own counts."""

import json
import random
import re
from dataclasses import replace
from pathlib import Path

import pytest

from game.engine import PRESETS, BadInput, Move, Rules
from game.odds.cells import Cell
from game.odds.counts import COUNTS, HI_LO, Count, DecksTo, OwnPlay, Rounding
from game.odds.ramps import FLAT, Ramp, Step
from game.players.game_plan import GamePlan
from game.storage import Store, Totals
from game.storage.format.notation import pack
from game.storage.format.plans import read_followed
from game.storage.format.records import GRADES, ROUND, TOTALS
from game.storage.queries.plans import SavedPlans

MINE = Count(
    "Zoë's",
    (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1),
    start=-2.5,
    rounding=Rounding.NEAREST,
    decks_to=DecksTo.HALF,
    insure_at=3,
    plays=(
        OwnPlay(Cell("hard", "16", "10"), Move.STAND, 0),
        OwnPlay(Cell("pairs", "A", "A"), Move.SPLIT, -4),
    ),
    ramp=Ramp((Step(2, 2),)),
)
THIRTY = Count("Thirty", HI_LO.tags, best=30)
PLAN = GamePlan(
    Rules(decks=6), MINE, Ramp((Step(2, 2), Step(4, 6, 2)), out=-1), 2500, 2_000_000, 2, 8, 80, 40, 0.01
)


def test_a_plan_and_counts_come_back_when_the_game_is_opened_again(tmp_path):
    other = replace(COUNTS["zen"], name="a zen", best=30)
    with Store.open(tmp_path) as store:
        assert store.plans.get("You") is None
        store.plans.save("You", PLAN)
        store.counts.save("You", MINE)
        store.counts.save("You", other)
    with Store.to_read(tmp_path) as store:
        assert store.plans.get("you") == PLAN
        assert list(store.counts.all("You").items()) == [("a zen", other), ("Zoë's", MINE)]
        assert store.take_notices() == []


def rows(store):
    return dict(store.database.read("SELECT key, value FROM progress", (), lambda *row: row))


def write_row(store, key, text):
    store.database.write(
        *store.profiles.ensuring("You"), ("REPLACE INTO progress VALUES (1, ?, ?)", (key, text))
    )


def test_the_saved_form_is_frozen():
    """Players' files hold these very rows. They must always be read so, whatever is added later."""
    frozen = json.loads((Path(__file__).parents[1] / "data" / "saved-plan.json").read_text("utf-8"))
    with Store.scratch() as store:
        for key, value in frozen.items():
            write_row(store, key, json.dumps(value))
        assert store.plans.get("You") == PLAN
        assert store.counts.all("You") == {"Thirty": THIRTY, "Zoë's": MINE}
    with Store.scratch() as store:
        store.plans.save("You", PLAN)
        store.counts.save("You", MINE)
        store.counts.save("You", THIRTY)
        written = {key: json.loads(text) for key, text in rows(store).items()}
    old_rules = frozen["plan/current"].pop("rules")
    assert written["plan/current"].pop("rules").items() >= old_rules.items()  # Rules may be added.
    assert written == frozen


def test_a_plan_outlives_the_count_that_it_came_from_and_the_last_one_saved_is_kept():
    with Store.scratch() as store:
        store.counts.save("You", MINE)
        store.plans.save("You", PLAN)
        store.counts.delete("You", " ZOË'S ")
        assert (store.counts.all("You"), store.plans.get("You")) == ({}, PLAN)
        flat = GamePlan(PRESETS["strip"], HI_LO, FLAT, 1000)
        store.plans.save("You", flat)
        assert store.plans.get("You") == flat
        store.plans.delete("You")
        assert rows(store) == {}


def test_a_count_replaces_one_of_its_name_in_any_case():
    with Store.scratch() as store:
        store.counts.save("You", THIRTY)
        store.counts.save("You", replace(MINE, name=" THIRTY "))
        assert store.counts.all("You") == {"THIRTY": replace(MINE, name="THIRTY")}


def test_they_belong_to_one_profile_and_follow_it():
    with Store.scratch() as store:
        store.plans.save("Ann", PLAN)
        store.counts.save("Ann", MINE)
        assert (store.profiles.current, store.plans.get("You"), store.counts.all("You")) == ("You", None, {})
        store.profiles.rename("Ann", "Bea")
        assert (store.plans.get("Bea"), store.counts.all("Bea")) == (PLAN, {MINE.name: MINE})
        store.profiles.delete("Bea")
        assert rows(store) == {}


def test_they_are_in_the_backup_and_in_a_second_copy_of_the_game(tmp_path):
    with Store.open(tmp_path) as store:
        store.plans.save("You", PLAN)
        store.counts.save("You", MINE)
        with Store.open(tmp_path) as second:
            assert (second.saving, second.plans.get("You")) == (False, PLAN)
    (tmp_path / "blackjack.db").write_bytes(b"Not a database")
    with Store.open(tmp_path) as store:
        assert (store.plans.get("You"), store.counts.all("You")) == (PLAN, {MINE.name: MINE})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"name": "hi lo"}, "Hi-Lo is a built-in count"),
        ({"name": " "}, "cannot be empty"),
        ({"name": "x" * 25}, "at most 24"),
        ({"tags": (0,) * 10}, "all the same"),
        ({"plays": MINE.plays * 2}, "repeats play 1"),
    ],
)
def test_a_count_that_could_not_be_used_again_is_not_saved(change, cause):
    with Store.scratch() as store:
        with pytest.raises(BadInput, match=cause):
            store.counts.save("You", replace(MINE, **change))
        assert rows(store) == {}


@pytest.mark.parametrize(
    "change",
    [
        {"unit": 0},
        {"bankroll": -1},
        {"others": 7},
        {"spread": 0},
        {"pace": 1.5},
        {"trip_hours": 0},
        {"risk": 1.0},
    ],
)
def test_a_plan_beyond_the_limits_leaves_the_last_one_in_place(change):
    with Store.scratch() as store:
        store.plans.save("You", PLAN)
        with pytest.raises(BadInput, match="must be"):
            store.plans.save("You", replace(PLAN, **change))
        assert store.plans.get("You") == PLAN


def test_a_damaged_plan_is_told_of_once_and_is_set_aside_by_the_next():
    with Store.scratch() as store:
        for number, damage in enumerate(['{"rules', "[]"], start=1):
            write_row(store, "plan/current", damage)
            assert store.plans.get("You") is None
            assert rows(store)["plan/current"] == damage
            store.plans.save("You", PLAN)
            assert (store.plans.get("You"), rows(store)[f"damaged/{number}/plan/current"]) == (PLAN, damage)
        assert store.take_notices() == ["The saved plan is damaged, and cannot be read."]


def test_a_damaged_count_costs_no_other():
    with Store.scratch() as store:
        store.counts.save("You", MINE)
        store.counts.save("You", THIRTY)
        damage = rows(store)["count/thirty"].replace("Thirty", "Thirsy")
        write_row(store, "count/thirty", damage)
        assert store.counts.all("You") == {MINE.name: MINE}
        assert store.take_notices() == ["The saved count 'thirty' is damaged, and cannot be read."]
        store.counts.delete("You", MINE.name)
        assert rows(store) == {"damaged/1/count/thirty": damage}


def test_no_damage_to_a_plan_raises_or_passes_for_no_plan():
    rng, lost = random.Random(1), 0
    with Store.scratch() as store:
        store.plans.save("You", PLAN)
        text = rows(store)["plan/current"]
        values = [found.span(1) for found in re.finditer(r'[:\[]("[^"]*"|[\w.-]+)', text)]
        for _ in range(300):
            start, end = rng.choice(values)
            scrap = rng.choice(
                ["null", "[]", "{}", '""', '"x"', "-1", "1e999", "NaN", "true", "0.3", "}", "7"]
            )
            write_row(store, "plan/current", text[:start] + scrap + text[end:])
            plan = SavedPlans(store.database, store.progress).get("You")
            assert len(store.take_notices()) == (plan is None)
            lost += plan is None
    assert 200 < lost < 300


def test_a_planned_round_and_its_grades_are_read_as_they_were_first_written():
    followed = '[{"name":"KO","tags":[-1,1,1,1,1,1,1,0,0,-1]},"out:-3 2:4x2",500]'
    notes = ROUND.read(pack([None, [], None, {"notes": [[[1, followed]], [7], [1], [3]]}])).notes
    assert (notes.hinted_steps, notes.hinted_bets, notes.watching) == ((7,), (1,), (3,))
    plan = read_followed(dict(notes.plans)[1], Rules())
    assert (plan.count, str(plan.ramp), plan.unit) == (COUNTS["ko"], "out:-3 2:4x2", 500)

    decision = [7, "insurance", "y", {"strict": ["n", 0.0, "Why.", {"departure": True}]}, {"hinted": True}]
    bet = [-2, [900], [500], "too big", 4.5, 30.0, 70.0, False, 1]
    (grade,) = GRADES.read(pack([[1, 900, -9.0, 100.0, [decision], {"bet": bet}]]))
    written = '[1,900,-9.0,100,1,{"strict":[1,0.0],"bet/plan":[1,4.5],"bet/strict":[1,4.5]},'
    later = '{"hinted":1,"hinted_mistakes":[["strict",1]],"planned":[1,1,1,0,30,70]}]'
    assert TOTALS.write(Totals().plus(grade)) == written + later
    assert TOTALS.read(written + later) == Totals().plus(grade)
