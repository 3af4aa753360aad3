"""What the window shows of saved games and their tables, and how it tells of a loss."""

import shutil
import sqlite3
import sys
from contextlib import closing

import pygame
import pytest

from game.engine import PRESETS, Rules
from game.storage import Store
from game.storage.recovery.files import SAVED_FILE
from game.ui.destinations import Screen
from tests.support.saved_folder import full_disk, save_a_game
from tests.support.window import IdleWorkers, Window

CLOSE_BOX = pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT)


def play_a_round(window):
    window.press("space")
    window.settle()
    while not window.can_press("Deal"):
        window.press("s" if window.can_press("Stand") else "n" if window.can_press("Decline") else "space")
        window.settle()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody take an open file away.")
def test_a_folder_that_is_deleted_under_the_menu_is_written_again_with_a_word(home):
    with Window() as window:
        view = window.sit_down().session.game.view()
        window.press("escape")
        shutil.rmtree(home)
        window.wait(1.1)
        assert window.shows("written again, and nothing was lost") and window.layout_faults() == []
        window.click("OK")
        assert window.shows("The game is saved")
        with Store.to_read() as reader:
            assert reader.saves.load().game.view() == view


@pytest.mark.parametrize("answer", ["Try again", "Quit anyway", "the close box"])
def test_closing_the_window_on_a_full_disk_warns_first(answer):
    with Window() as window:
        window.sit_down()
        with full_disk(room=0):
            window.app.store.settings.set("volume", 1)
            window.frame()
            window.click("OK")
            window.frame(*CLOSE_BOX)
            assert window.app.running and window.shows("so the latest play is not saved")
            assert window.layout_faults() == []
            window.click("Try again")
            assert window.app.running and window.shows("Quit without saving?")
            if answer != "Try again":
                window.click(answer) if window.find(answer) else window.frame(*CLOSE_BOX)
        if answer == "Try again":
            window.click(answer)
        assert not window.app.running and window.app.store.saving == (answer == "Try again")


def test_a_second_copy_warns_on_quitting():
    with Store.open(), Window() as window:
        window.click("OK")
        window.sit_down()
        window.app.go_home()
        window.frame()
        window.click("Quit")
        assert window.shows("It will be lost when you quit") and not window.find("Try again")
        window.press("escape")
        assert window.app.running and window.find("Run Game")


def test_records_that_come_up_short_say_so_there_and_then(home):
    save_a_game(home)
    with closing(sqlite3.connect(home / SAVED_FILE)) as file, file:
        file.execute("UPDATE rounds SET game = 9 WHERE id = 12")
    with Window() as window:
        window.app.go(Screen.RECORDS)
        window.click("History")
        window.until(lambda: window.shows("could not be read"))
        window.click("OK")
        window.until(lambda: not window.scene.ungraded)
        assert (window.shows("are left out") or window.shows("Incomplete")) and window.layout_faults() == []


def test_a_game_that_was_left_brings_back_no_old_name_after_a_restore():
    with Window() as window:
        store = window.app.store
        window.sit_down()
        window.app.go_home()
        store.profiles.rename("You", "Ann")
        store.database._file.backups.tidy(with_backup=True)
        store.database._file.backups.found_damage = True
        window.until(lambda: window.shows("has been restored"))
        assert [profile.name for profile in store.profiles.all()] == ["Ann"] and store.saves.get()


def test_each_profile_continues_its_own_game():
    with Window(workers=IdleWorkers(0)) as window:
        window.sit_down(rules=PRESETS["strip"])
        window.app.go_home()
        for name in ("You", "Mei"):
            window.app.store.profiles.choose(name)
            window.app.go(Screen.PROFILES)
            window.frame()
            assert window.shows("Saved game at The Strip") == (name == "You")
            window.press("escape")
        assert not window.find("Continue")
        window.click("Run Game")
        window.click("Take a seat")
        assert [seat.name for seat in window.scene.session.setup.seats] == ["Mei"]
        window.app.store.profiles.choose("You")
        window.app.go_home()
        window.frame()
        assert window.shows("The Strip · round 1")


def test_a_profile_called_mei_can_sit_beside_the_computers_mei():
    with Window(workers=IdleWorkers(0)) as window:
        window.app.store.profiles.rename("You", "Mei")
        window.click("Run Game")
        window.click("Take a seat")
        assert [seat.name for seat in window.scene.session.setup.seats] == ["Tex", "Mei", "Arthur"]


@pytest.mark.parametrize("rules", [Rules(decks=4), PRESETS["strip"]])
def test_a_saved_table_has_its_name_in_the_header_the_chart_and_continue(rules):
    with Window(workers=IdleWorkers(0)) as window:
        window.app.store.tables.save("Trip", rules)
        window.click("Run Game")
        for _ in PRESETS:  # The player's own tables come after the places.
            window.click("Next table")
        window.click("Take a seat")
        window.settle()
        assert window.shows("Trip table")
        window.click("Chart")
        assert window.shows("Trip table")
        window.app.go_home()
        window.frame()
        assert window.shows("Trip table · round 1")


def test_a_long_name_is_not_called_a_table_twice_and_leaves_room_for_the_round():
    with Window() as window:
        window.sit_down(saved_as="W" * 18 + " table", match_rounds=3)
        assert not window.shows("table table") and window.layout_faults() == []
        assert any("Round 1 of 3" in words for words in window.words)


@pytest.mark.parametrize("seats", ["human", "human,book", "book,human"])
def test_a_round_keeps_its_number_until_its_cards_are_cleared_or_the_next_bet_is_begun(seats):
    with Window() as window:
        window.sit_down(seats, match_rounds=3, seed=4)
        called = "Round" if seats == "human" else "Hand"  # With company, it is on the standings board.
        assert window.shows(f"{called} 1 of 3")
        for number in (1, 2):
            play_a_round(window)
            cleared = not window.scene.stage.view.dealer
            assert window.shows(f"{called} {number + cleared} of 3")
            window.press("1")
            assert window.shows(f"{called} {number + 1} of 3")
