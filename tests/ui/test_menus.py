"""The screens away from the table: the form behind Customise, the profiles, and the ways between them."""

import pytest

from game.engine import Rules
from game.players import Seat, Setup
from game.saved_games import start_game
from game.storage import Store
from game.ui.scenes.table.scene import TableScene
from tests.support.window import LARGE, SMALL, Window

TOURS = (
    ("Run Game", "Customise", "Seat 4", "Length", "Change the rules", "Save as a table", "Save"),
    ("Profile: You", "Delete profile"),
)


@pytest.mark.parametrize(("size", "large_text"), [(SMALL, False), (SMALL, True), (LARGE, False)])
def test_every_menu_fits_and_has_a_visible_focus(size, large_text):
    with Window(size, large_text=large_text) as window:
        for tour in TOURS:
            for name in tour:
                window.click(name)
                assert window.layout_faults() == [], name
                assert window.focused is not None, name
            window.app.go_home()
        window.press("f1")
        assert window.shows("Full screen")
        assert window.layout_faults() == []


def test_changing_a_rule_updates_the_edge_and_a_saved_table_is_remembered():
    with Window() as window:
        window.click("Run Game")
        window.click("Customise")
        window.click("Change the rules")
        window.wait(0.2)
        assert window.shows("+0.16%")
        window.click("Blackjack pays")
        window.wait(0.2)
        assert window.shows("−1.23%")
        window.click("Save as a table")
        window.type("Café")
        window.press("enter")
    with Store.open() as store:
        assert store.tables.all() == {"Café": Rules(blackjack_pays="6:5")}


@pytest.mark.parametrize(
    ("control", "typed", "reason"),
    [
        ("Starting bankroll", "2", "must be from $5 to $1,000,000"),
        ("Starting bankroll", "1000001", "must be from"),
        ("Seat 1 name", "you", "same name"),
        ("Seat 1 name", " ", "cannot be empty"),
        ("Seat 2", "", "must be human"),
    ],
)
def test_a_bad_setup_is_refused_with_the_reason(control, typed, reason):
    with Window() as window:
        window.click("Run Game")
        window.click("Customise")
        window.click(control)
        window.type(typed)
        window.click("Take a seat")
        assert window.shows(reason)


def test_the_same_game_number_deals_the_same_cards():
    views = []
    for speed in ("instant", "fast"):
        with Window(speed=speed) as window:
            window.click("Run Game")
            window.click("Customise")
            window.click("Game number")
            window.type("2024")
            window.press("enter")
            window.settle()
            window.press("space")
            window.settle()
            views.append(window.scene.stage.view)
            assert window.app.store.saves.get() is None
    assert views[0] == views[1]
    assert views[0].cards_on_table >= 8


def test_typing_a_name_presses_no_keys():
    with Window() as window:
        window.click("Profile: You")
        window.click("New profile")
        window.press(*"mm", "backspace", "left")
        window.type("明\x00")
        window.press("enter")
        assert window.app.store.profiles.current == "明m"
        assert not window.app.settings.muted


def test_damaged_data_is_reported_on_the_title_screen(home):
    with Store.open() as store:
        store.settings.set("anything", 1)
    for path in home.glob("*.db*"):
        path.write_bytes(b"not a database" * 100)
    with Window() as window:
        assert window.shows("About your saved data")
        assert window.layout_faults() == []


def test_a_saved_game_has_the_focus_and_can_be_continued_from_the_warning():
    with Window() as window:
        table = window.sit_down()
        window.app.go_home()
        window.frame()
        assert window.focused == "Continue"
        window.click("Run Game")
        window.click("Take a seat")
        window.click("Continue")
        assert window.scene.record.game_id == table.record.game_id


def test_a_long_name_does_not_hide_the_bankroll_of_somebody_betting():
    with Window() as window:
        setup = Setup(seats=(Seat("human", "Wilhelmina Featherstone", bankroll=77_700),), seed=1)
        window.open(TableScene(window.app, start_game(window.app.store, setup)))
        window.settle()
        assert "$777" in window.words


@pytest.mark.parametrize("practice", [True, False])
def test_leaving_a_game_that_is_not_saved_asks_first(practice, monkeypatch):
    with Window() as window:
        table = window.sit_down(seed=1 if practice else None)
        if not practice:
            monkeypatch.setattr(Store, "saving", False)
        window.press("escape")
        assert window.shows("This game is not saved")
        window.click("Title screen")
        assert window.shows("Leave the table?")
        window.click("Stay")
        assert table in window.app.scenes
        window.click("Title screen")
        window.click("Leave")
        assert window.shows("Run Game") and table not in window.app.scenes


def test_leaving_a_saved_game_asks_nothing():
    with Window() as window:
        window.sit_down()
        window.press("escape")
        window.click("Title screen")
        assert window.can_press("Continue")
