"""Small things that a player would notice: names, figures and type that agree from screen to screen."""

import pygame
import pytest

from game.engine import Rules
from game.places import place_for
from game.players import Seat, Setup
from game.storage import Store
from game.training.lessons import FIRST_LESSON
from game.ui.scenes.lobby.draft import Draft
from sprites import fonts, lettering
from sprites.fonts import Face
from sprites.posters import print_art
from sprites.theme import WHITE
from tests.support.window import IdleWorkers, Window


@pytest.mark.parametrize(("rules", "where"), [(Rules(), "The Parlour"), (Rules(decks=3), "the Custom table")])
def test_the_saved_games_dialog_names_its_place_and_escape_cancels(rules, where):
    with Window(workers=IdleWorkers(0)) as window:
        window.sit_down(rules=rules)
        window.app.go_home()
        window.click("Run Game")
        lobby = window.scene
        window.click("Take a seat")
        assert window.shows(f"a saved game at {where}.") and window.focused == "Continue"
        window.press("escape")
        assert window.scene is lobby and window.app.store.saves.get() is not None


def test_a_newcomers_profile_has_the_bankroll_that_the_title_shows():
    with Window(store=Store.scratch(), workers=IdleWorkers(0)) as window:
        assert window.shows("$1,000")
        window.click("Profile: You")
        assert window.shows("BANKROLL $1,000")


def test_with_larger_text_the_lobbys_lists_keep_to_one_size():
    with Window(store=Store.scratch(), workers=IdleWorkers(0), large_text=True) as window:
        window.click("Run Game")
        sizes = {words.text: words.box.h for words in window.app.canvas.words}
        assert sizes["Never busts"] == sizes["Copies the dealer"] == sizes["Knows the odds"]
        assert sizes["A $10 bet wins $15."] == sizes["Split to 4 hands, or surrender."]


def test_the_lesson_ends_before_the_cut_card_of_the_table_that_follows_it():
    cards = sum(len(hand.cards.split()) for hand in FIRST_LESSON.hands)
    assert Rules() == FIRST_LESSON.rules and cards < FIRST_LESSON.rules.penetration * 52


def test_apostrophes_are_drawn_curly():
    for draw in (fonts.text, lambda *args: lettering.spaced(*args, 2)):
        straight, curly = (draw(words, Face.SANS, 20, WHITE) for words in ("IT'S", "IT’S"))
        assert pygame.image.tobytes(straight, "RGBA") == pygame.image.tobytes(curly, "RGBA")


def test_the_parlours_poster_can_be_printed_without_its_cat():
    poster, heart_of_the_cat = place_for(Rules()).poster, (118, 142)
    with_cat, without = (print_art(poster, 200, mascot).get_at(heart_of_the_cat) for mascot in (True, False))
    assert with_cat.g < 60 < 180 < without.g


def test_a_numbered_computer_player_of_an_old_setup_gets_a_name_for_a_new_game():
    with Store.scratch() as store:
        seats = Seat("human", "You", True), Seat("perfect", "Ada"), Seat("perfect", "Ada 2")
        store.games.remember_setup(Setup(seats=seats))
        assert [seat.name for seat in Draft(store).seats] == ["You", "Ada", "Alan"]
