"""What a scene puts around the table: its heading, the banner, a corner's note and the seal."""

import pygame

from game.engine import PRESETS, Stack
from game.ui.kit import Box
from sprites.rooms.walls import BAY_SPACING, HALF_A_BAY
from tests.support.window import Window


def colour_of(window, box):
    return pygame.transform.average_color(window.app.display.surface, window.app.canvas.area(box))[:3]


def test_the_fullest_heading_keeps_clear_of_the_walls_art_and_the_banner():
    with Window(large_text=True) as window:
        table = window.sit_down("human,human", rules=PRESETS["atlantic-city"], match_rounds=100, seed=4)
        layout = table.stage.layout
        corner = Box(0, 0, layout.middle - BAY_SPACING - HALF_A_BAY, layout.banner.y)
        said = " ".join(words.text for words in window.app.canvas.words if corner.holds_all_of(words.box))
        assert said == "Atlantic City Round 1 of 100 Practice game 4 0 won · 0 lost · 0 pushed"
        assert window.faint_text() == []


def test_the_banner_changes_colour_with_the_person():
    with Window() as window:
        banner = window.sit_down("human,human", seed=4).stage.layout.banner
        first = colour_of(window, banner)
        window.press("space")
        assert pygame.Vector3(first).distance_to(colour_of(window, banner)) > 100


def test_a_big_win_dims_the_seal_and_leaves_the_count_on_one_line():
    with Window(show_count=True, large_text=True) as window:
        window.sit_down("cautious,human,book", stack=Stack.parse("9 AS Q 9 8 KH J 10", 1))
        seal = window.find("Seal").box.inset(8)
        bright = sum(colour_of(window, seal))
        window.press("5", "space")
        window.settle()
        assert sum(colour_of(window, seal)) < 0.7 * bright
        assert "Count −5 · true −6.0" in window.words
