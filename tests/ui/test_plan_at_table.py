"""The table of somebody who has a plan: the coach of moves and bets, the count, Watch and Fresh shoe."""

from dataclasses import replace

import pytest

from game.engine import Move, Rules, Stack
from game.engine.events import BetPlaced, MoveMade
from game.odds.cells import Cell
from game.odds.counts import COUNTS, HI_LO, OwnPlay
from game.players import Setup, seats_for
from game.storage import Store
from game.training.watching import NOBODY_TO_WATCH
from game.ui.destinations import ToNewGame
from tests.support.plans import keep_a_plan
from tests.support.window import IdleWorkers, Window

OWN = replace(HI_LO, name="Mine", plays=(OwnPlay(Cell("hard", "12", "2"), Move.STAND, -9),), insure_at=9)
TENS = "10 10 J J"  # For one seat and the dealer. It leaves a true count of −5.
LOW_CARDS = "2 2 3 3 4 4 5 5 6 6 2 3"


def at_a_table(seats="human", cards="", ramp="2:2 4:4", count=OWN, setup=None, workers=None, **settings):
    window = Window(store=Store.scratch(), workers=workers, **settings)
    keep_a_plan(window.app.store, count, ramp, Rules(), unit=1000)
    setup = {"rules": Rules(), "seed": 1, "stack": Stack.parse(cards, 1) if cards else None, **(setup or {})}
    window.app.go(ToNewGame(Setup(seats=seats_for(seats.split(",")), **setup)))
    window.settle()
    return window


def last_round(window):
    return window.scene.record.store.rounds.page(limit=1)[0]


def bets_made(played):
    return [event.cents for event in played.events if isinstance(event, BetPlaced)]


def test_a_mistaken_bet_is_stopped_once_with_its_price_and_nothing_is_lost():
    with at_a_table(cards=f"{TENS} Q Q K K", coach="warn") as window:
        table = window.scene
        assert window.shows("Plan: Mine, $10 to $40")
        window.press("space", "s")
        assert bets_made(last_round(window)) == [1000] and not last_round(window).notes.hinted_bets
        window.wait(0.4)
        window.press("b")
        window.type("500")
        window.press("space")
        assert window.shows("At a true count of −5 your plan bets $10. Betting $500 gives up $")
        assert table.bets.bar.wager.total == 50_000 and window.layout_faults() == []
        window.press("space", "s")
        assert bets_made(last_round(window)) == [50_000] and not last_round(window).notes.hinted_bets


@pytest.mark.parametrize("seats", ["book,book,book,human", "book,book,book,book,book,human:2"])
def test_a_refusal_keeps_clear_of_the_name_plates_and_the_buttons(seats):
    with at_a_table(seats) as window:
        window.press("b", "x", "space")
        for size in (960, 600), (961, 777):
            window.resize(size)
            window.wait(0.5)
            assert window.shows("cannot be read") and window.layout_faults() == []


@pytest.mark.parametrize("seats", ["book,book,book,human", "book,book,book,book,book,human:2"])
def test_a_refusal_and_a_save_warning_each_have_a_corner(seats, monkeypatch):
    with at_a_table(seats, setup={"seed": None}) as window:
        monkeypatch.setattr(Store, "problem", "The disk is full")
        window.press("b", "x", "space")
        window.wait(0.5)
        assert window.shows("cannot be read") and window.shows("Not saving: The disk is full")
        assert window.layout_faults() == []


def test_a_warning_takes_the_place_of_the_last_rounds_ribbon():
    with at_a_table(cards="A 9 K 8", coach="warn") as window:
        window.press("space")
        window.wait(2)
        assert window.shows("BLACKJACK!")
        window.press("4", "space")
        assert window.shows("your plan bets") and not window.shows("BLACKJACK!")
        assert window.layout_faults() == []


@pytest.mark.parametrize(("keys", "hinted"), [("space h h", False), ("- space h s", True)])
def test_a_warning_is_a_hint_only_if_it_is_heeded(keys, hinted):
    with at_a_table(cards="K 9 Q 9 5", coach="warn") as window:
        window.press("+", "space")
        window.press(*keys.split())
        notes = last_round(window).notes
        assert (bool(notes.hinted_bets), bool(notes.hinted_steps)) == (hinted, hinted)


def test_a_plan_that_is_changed_from_the_menu_is_said_to_wait():
    with at_a_table() as window:
        window.press("escape")
        keep_a_plan(window.app.store, "zen")
        window.press("escape")
        assert "keeps the plan that you sat down with" in window.app._toast[0] and window.shows("Plan: Mine")


def test_a_new_table_warns_before_it_knows_the_price_and_never_holds_up_the_plans_own_bet():
    with at_a_table(coach="warn", workers=IdleWorkers(0)) as window:
        window.press("+", "space")
        assert window.shows("your plan bets $10. Working out the price")
        window.press("?", "space")
        assert window.scene.stage.view.seats[0].hands[0].bet == 1000


def test_the_hint_lays_out_the_plans_spots_and_every_way_of_leaving_a_good_count_is_stopped():
    with at_a_table("human:3,copycat", LOW_CARDS, "2:4x2", coach="warn") as window:
        table = window.scene
        window.press("space")
        window.app.change_settings(coach="hint")
        window.press("s")
        window.app.change_settings(coach="warn")
        for key, anyway in ("o", "sit out"), ("v", "watch"), ("f", "leave this shoe"):
            window.press(key)
            assert window.shows("Sitting out gives up $") and window.shows(f"again to {anyway} anyway")
        window.click("Bet 2 × $40")
        assert [bet.cents for bet in table.bets.bar.wager.bets] == [4000, 4000, 0]
        assert not window.shows("anyway") and window.layout_faults() == []

        window.press("f", "f")
        assert table.stage.view.shuffles == 2 and table.bets.bar.wager.wanted.unseen == (4,) * 9 + (16,)
        assert table.record.store.decks.get(table.record.game_id, 1) is not None
        window.press("f")
        assert window.shows("from a fresh shoe already")


@pytest.mark.parametrize("strict", [False, True])
def test_only_a_strict_coach_stops_a_departure_that_the_cards_favour(strict):
    with at_a_table(cards="10 2 2 K 9", coach="warn", strict=strict) as window:
        window.press("space", "h")
        assert window.shows("That costs nothing here, but is not your plan.") == strict
        assert ("My plan" in window.words) == strict
        assert len(window.scene.stage.view.seats[0].hands[0].cards) == 3 - strict


def test_each_person_has_their_own_plan_or_none():
    halves = replace(COUNTS["halves"], plays=(), insure_at=9)
    with at_a_table("human,human", "10 9 2 5 8", count=halves, coach="always", show_count=True) as window:
        assert window.find("Watch") and window.shows("Bet $10")
        window.press("space")
        assert not window.find("Watch") and not window.shows("Plan:") and window.shows("true 0.0")
        window.press("space")
        assert window.shows("Count +½ · true 0") and "My plan" in window.words
        assert "Halves" in window.find("Count").tip
        window.press("s")
        assert window.shows("Count +1 · true +1.1") and "My plan" not in window.words


def test_a_move_is_hinted_only_if_the_answer_was_seen():
    with at_a_table(cards="2 10 2 10 2 2 3") as window:
        window.press("space", "h", "?", "h", "c", "escape", "h")
        window.app.workers, workers = IdleWorkers(0), window.app.workers
        window.app.change_settings(coach="off")
        window.frame()
        window.app.change_settings(coach="always")
        window.frame()
        window.press("s")
        window.app.workers, played = workers, last_round(window)
        steps = [step - 1 for step, event in enumerate(played.events) if isinstance(event, MoveMade)]
        assert len(steps) == 4 and played.notes.hinted_steps == tuple(steps[1:3])


def test_what_the_plan_is_short_of_is_said_once():
    with at_a_table(cards=f"{TENS} Q Q K K", ramp="2:20x2", setup={"stake": 15_000}) as window:
        assert window.shows("Your plan goes up to 2 spots.")
        window.press("space", "s")
        assert window.shows("Your bankroll is short of your plan's top bet, $200.")
        window.press("space", "s")
        assert not window.shows("Your plan goes") and not window.shows("Your bankroll")


def test_a_watch_goes_on_until_the_count_is_right_and_that_bet_is_hinted():
    with at_a_table("human,copycat", f"10 9 8 9 {LOW_CARDS}") as window:
        table = window.scene
        window.press("v")
        window.wait(1, dt=0.1)
        assert table.stage.view.round == 1 and window.shows("Waiting for a true count of +2 or more.")
        assert window.layout_faults() == []
        window.until(lambda: window.shows("The count is right"), dt=0.1)
        assert table.stage.view.round == 2 and last_round(window).notes.watching == (0,)
        window.press("space")
        assert table.bets.bar is not None, "A press that was meant to hurry the watch deals nothing."
        window.press("o")
        assert last_round(window).notes.hinted_bets == (0,) and not last_round(window).notes.watching


@pytest.mark.parametrize(
    "step_in", [lambda window: window.press("v"), lambda window: window.click("Step in")]
)
def test_with_no_help_a_watch_goes_on_until_the_player_steps_in(step_in):
    with at_a_table("human,copycat", LOW_CARDS, casino=True, coach="off") as window:
        table = window.scene
        window.press("v")
        window.until(lambda: table.stage.view.round == 2, dt=0.25)
        window.app.change_settings(speed="normal")
        window.until(lambda: table.waiting, dt=0.25)
        step_in(window)
        assert table.standing_back.watch is None and table.waiting


def test_a_watch_takes_the_fresh_deck_at_a_last_card_table():
    rules, stack = Rules(shuffle="last-card"), Stack.parse(TENS, 1, discards="")
    with at_a_table("human,copycat", ramp="flat", setup={"rules": rules, "stack": stack}) as window:
        window.press("v", "space", "space")
        assert window.scene.stage.view.shuffles == 2 and window.can_press("Step in")


@pytest.mark.parametrize(
    ("seats", "setup", "reason"),
    [
        ("human", {}, NOBODY_TO_WATCH),
        ("human,copycat", {"rules": Rules(shuffle="every-round")}, "shuffles every round"),
        ("human,copycat", {"match_rounds": 5}, "A match has no rounds to spare"),
    ],
)
def test_a_watch_that_cannot_begin_says_why(seats, setup, reason):
    with at_a_table(seats, setup=setup) as window:
        window.press("v")
        assert window.shows(reason) and window.scene.stage.view.round == 0


def test_with_totals_hidden_neither_the_coach_nor_the_chart_adds_the_hand_up():
    with at_a_table(cards="10 7 9 K", casino=True, coach="always") as window:
        window.press("space")
        window.until(lambda: window.shows("The move is to stand."), dt=0.25)
        assert not window.shows("Your 19")
        window.press("c")
        assert not window.shows("Hard 19")
