"""The chart at tables that have more to say than Classic."""

import pytest

from game.engine import PRESETS, Rules
from game.odds import Cell
from game.ui.scenes.chart import ChartScene
from tests.support.window import Window


def test_free_bet_opens_on_the_page_of_the_hand_in_play_and_can_turn_to_the_other():
    with Window() as window:
        window.open(ChartScene(window.app, PRESETS["free-bet"], Cell("token-hard", "17", "9")))
        window.frame()
        assert "token hard 17 v 9" in window.controls and "hard 17 v 9" not in window.controls
        window.click("Your chips")
        assert "hard 17 v 9" in window.controls and "token hard 17 v 9" not in window.controls
        assert window.layout_faults() == []


@pytest.mark.parametrize(
    ("rules", "cell", "words"),
    [
        (PRESETS["spanish-21"], "hard 15 v 2", "but hit with 4 or more"),
        (PRESETS["spanish-21"], "doubled 17 v A", "Rescue"),
        (Rules(charlie=5, double_any_cards=True), "soft 18 v 4", "double with 4 or"),
    ],
)
def test_a_cell_says_in_words_what_its_code_cannot(rules, cell, words):
    with Window() as window:
        window.open(ChartScene(window.app, rules))
        window.frame()
        window.point_at(cell)
        assert words in " ".join(window.words).replace("\n", " ")
        assert window.layout_faults() == []


def test_classic_has_neither_pages_nor_numbers():
    with Window() as window:
        window.open(ChartScene(window.app, Rules()))
        window.frame()
        assert window.shows("A small letter")
        assert not any(map(window.shows, ("token", "escue", "A number")))
