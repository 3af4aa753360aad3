"""Whole games through the real scenes, from the title screen to game over."""

import pytest

from game.engine import PRESETS, BetWanted, DeckChoiceWanted, Ending, MoveWanted, Offer, Rules, Stack
from game.players import Setup
from game.saved_games import end_saved_game
from game.storage import Store
from game.training.lessons import FIRST_LESSON
from game.ui.destinations import ToNewGame
from game.ui.scenes.table.endings.scene import GameOverScene
from game.ui.scenes.title.scene import TitleScene
from tests.support.window import IdleWorkers, Window

KEYS = {
    "Hit": "h",
    "Stand": "s",
    "Double": "d",
    "Split": "p",
    "Surrender": "r",
    "Insure": "y",
    "Decline": "n",
    "Go on": "space",
}


def next_press(window):
    """A lively way to play that comes to every button sooner or later."""
    wanted = window.scene.decision
    if not isinstance(wanted, MoveWanted):
        return "Go on"
    if wanted.offer is not Offer.PLAY:
        return "Insure" if wanted.total % 2 else "Decline"
    wishes = [
        "Split",
        {11: "Double", 16: "Surrender"}.get(wanted.total),
        "Hit" if wanted.total < 15 else "Stand",
        "Stand",
    ]
    return next(name for name in wishes if window.can_press(name))


def play_to_the_end(window, press):
    table = window.scene
    while True:
        window.settle()
        assert table.stage.view == table.session.game.view()
        if table.stage.view.ending is not None:
            break
        assert window.layout_faults() == []
        press(next_press(window))
    window.until(lambda: isinstance(window.scene, GameOverScene) and not window.scene.running, dt=0.1)
    assert window.layout_faults() == []
    return table.stage.view


def test_a_match_by_mouse_alone():
    with Window(speed="fast") as window:
        for name in ("Run Game", "Customise", "Length", "Take a seat"):
            window.click(name)
        view = play_to_the_end(window, window.click)
        assert (view.ending, view.round) == (Ending.MATCH_OVER, 10)
        assert [seat.style for seat in view.seats] == ["hunch", "human", "book"]
        assert all(sum(seat.tally) >= 10 for seat in view.seats)
        assert window.shows("10-ROUND MATCH")
        window.click("Play again")
        assert [seat.bankroll for seat in window.scene.stage.view.seats] == [100_000] * 3


def test_a_match_of_two_people_by_keyboard_alone():
    with Window() as window:
        window.press("enter", "c")
        window.tab_to("Seat 4")
        window.press("right", "tab", *"ann")
        window.tab_to("Length")
        window.press("right", "tab", "6", "enter")
        view = play_to_the_end(window, lambda name: window.press(KEYS[name]))
        assert (view.ending, view.round) == (Ending.MATCH_OVER, 6)
        assert [seat.name for seat in view.seats if seat.human] == ["You", "ann"]
        window.press("escape")
        assert isinstance(window.scene, TitleScene)


def test_a_last_card_game_ends_when_the_fresh_deck_is_declined():
    with Window(workers=IdleWorkers(0)) as window:
        table = window.sit_down("copycat,human", rules=PRESETS["last-card"], seed=5)
        for answer in ("Fresh deck", "End the game"):
            while not isinstance(table.decision, DeckChoiceWanted):
                window.click(next_press(window))
                window.settle()
            window.click(answer)
            window.settle()
        assert table.stage.view.ending is Ending.DECK_FINISHED
        assert window.shows("THE DECK IS FINISHED")


def test_going_broke_ends_the_game_and_a_fresh_stake_is_offered_and_counted():
    with Window() as window:
        window.sit_down(rules=Rules(min_bet=100, max_bet=100, blackjack_pays="1:1"), stake=10_000)
        play_to_the_end(
            window,
            lambda name: window.click(
                "Hit" if window.can_press("Hit") else "Decline" if name != "Go on" else name
            ),
        )
        assert window.shows("Out of chips") and window.focused == "Take a fresh stake"
        window.click("Take a fresh stake")
        assert window.scene.stage.view.seats[0].bankroll == 10_000
        assert window.app.store.profiles.named("You").fresh_stakes == 1


def test_somebody_who_is_broke_is_asked_before_being_staked_at_a_new_table():
    with Window() as window:
        window.sit_down(stake=500)
        window.app.go_home()
        end_saved_game(window.app.store)
        window.app.go(ToNewGame(Setup(Rules(min_bet=100))))
        assert window.shows("you have less than that")
        assert window.app.store.profiles.named("You").fresh_stakes == 0
        window.click("Take a fresh stake")
        assert window.app.store.profiles.named("You").fresh_stakes == 1


def test_continue_returns_to_the_open_decision_and_a_new_game_asks_first():
    with Window() as window:
        table = window.sit_down("cautious,human")
        while not isinstance(table.decision, MoveWanted):
            window.press("space")
            window.settle()
        left = table.stage.view
    with Window(store=Store.open()) as window:
        for name in ("Run Game", "Take a seat"):
            window.click(name)
        assert window.shows("settled as if its hands stood")
        window.press("escape", "escape")
        window.click("Continue")
        assert window.scene.stage.view == left


def test_cashing_out_carries_the_bankroll_to_the_next_table():
    with Window() as window:
        table = window.sit_down()
        while table.stage.view.seats[0].bankroll == 100_000 or not isinstance(table.decision, BetWanted):
            window.click(next_press(window))
            window.settle()
        window.press("escape")
        window.click("Cash out")
        window.settle()
        bankroll = table.stage.view.seats[0].bankroll
        for name in ("Title screen", "Run Game", "The Strip", "Take a seat"):
            window.click(name)
        view = window.scene.stage.view
        assert (view.rules, view.seats[0].bankroll) == (PRESETS["strip"], bankroll)


@pytest.mark.parametrize("large_text", [False, True])
def test_the_lesson_teaches_every_move_and_is_offered_once(large_text):
    with Window(workers=IdleWorkers(0), large_text=large_text) as window:
        window.click("Learn to play")
        lesson, nets = window.scene, []
        for hand in FIRST_LESSON.hands:
            window.click("Go on")
            for move, words in hand.steps:
                assert window.shows(words)
                assert window.layout_faults() == []
                assert [name for name in KEYS if window.can_press(name)] == [move.capitalize()]
                window.click(move.capitalize())
            assert window.shows(hand.moral)
            assert window.layout_faults() == []
            nets.append(lesson.stage.view.seats[0].net)
        assert nets == [1000, 1000, 2000, 2000, -500, 1000, 1500]
        assert window.shows("WELL DONE!") and window.focused == "Take a seat"
        if large_text:
            window.click("Finish")
        else:
            window.press("space")
            assert window.scene.stage.view.rules == PRESETS["classic"] and not window.scene.practice
            window.app.go_home()
        assert "Learn to play" not in window.controls


def test_a_computer_player_who_is_broke_leaves():
    with Window() as window:
        window.sit_down("cautious,human", stake=500, stack=Stack.parse("10 K 10 6 Q 9", 1))
        window.press("space", "s")
        window.settle()
        assert window.shows("Has left")


def test_a_game_that_seats_another_profile_says_whose_saved_game_it_would_end():
    with Window() as window:
        window.sit_down()
        window.app.store.profiles.choose("Bob")
        window.app.go_home()
        window.app.go(ToNewGame(Setup()))
        assert window.shows("The profile “You” has a saved game") and not window.find("Continue")
        window.click("Start a new game")
        window.app.go_home()
        assert window.shows("Continue as You")
