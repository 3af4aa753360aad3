"""What a scene puts around the table: its heading, the banner, a corner's note and the seal."""

import pygame
import pytest

from game.engine import PRESETS, Stack
from game.ui.kit import Box, Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.geometry import Viewport
from game.ui.scenes.table.purse import draw_bankroll
from game.ui.settings import Settings
from game.ui.stage.felt import fixtures as felt
from game.ui.stage.layout import lay_out_table
from game.ui.stage.talk import bubbles
from sprites.rooms.walls import BAY_SPACING, HALF_A_BAY
from tests.support.window import Window


def colour_of(window, box):
    return pygame.transform.average_color(window.app.display.surface, window.app.canvas.area(box))[:3]


def test_the_fullest_heading_keeps_clear_of_the_walls_art_and_the_banner():
    with Window(large_text=True) as window:
        table = window.sit_down("human", rules=PRESETS["atlantic-city"], match_rounds=100, seed=4)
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


@pytest.mark.parametrize("count", range(3, 8))
def test_every_seat_has_room_for_a_remark_that_cuts_no_plate_and_hides_no_persons(count, monkeypatch):
    said = []
    monkeypatch.setattr(bubbles, "speech_bubble", lambda canvas, box, *_, **__: said.append(box))
    with Window(coach="off") as window:
        stage = window.sit_down("copycat," * (count - 1) + "human", seed=3).stage
        window.press("space")
        window.settle()
        moment = stage._outset(window.app.canvas)
        for seat in range(count - 1):
            said.clear()
            bubbles._draw_remark(
                window.app.canvas, moment, seat, "That calls for cake, dear.", walking_tools=False
            )
            (bubble,) = said
            *computers, person = (place.plate.inset(3.1) for place in moment.layout.seats)
            assert not bubble.overlaps(person) and not bubble.overlaps(computers[seat])
            assert all(bubble.holds_all_of(plate) for plate in computers if bubble.overlaps(plate))


def test_the_lettering_stays_lit_over_four_ordinary_hands():
    with Window(coach="off") as window:
        stage = window.sit_down(
            "human,copycat,copycat,copycat", stack=Stack.parse("K K K K 7 9 9 9 9 Q", 1)
        ).stage
        window.press("space")
        window.settle()
        assert felt._strengths(stage._outset(window.app.canvas)) == (255, 255)


def test_a_long_bankroll_loses_its_cents_before_it_is_rounded():
    canvas = Canvas(Viewport((960, 600)), Settings(large_text=True), Controls())
    draw_bankroll(canvas, lay_out_table(canvas.viewport, 1).bar.purse, 2_356_250, 18_750, "so far")
    assert canvas.words[0].text == "$23,562"
