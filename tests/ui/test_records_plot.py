"""The line chart that the records are drawn with."""

import pytest

from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.plot import Series, draw_plot, money_axis, ticks
from sprites.theme import GOLD
from tests.support.window import Window


class Plotted(Scene):
    def __init__(self, app, points):
        super().__init__(app)
        self.points = points

    def draw(self, canvas):
        draw_plot(canvas, Box(20, 20, 500, 300), [Series("Line", self.points, GOLD, width=4)], y=money_axis())


@pytest.mark.parametrize(
    ("asked", "wanted"),
    [
        ((0, 100, 5), (0, 20, 40, 60, 80, 100)),
        ((-3, 8, 3), (-5, 0, 5, 10)),
        ((0, 2, 10), (0, 1, 2)),
        ((7, 7, 4), (6, 7, 8)),
    ],
)
def test_ticks_are_round_and_cover_the_range(asked, wanted):
    assert ticks(*asked) == wanted


@pytest.mark.parametrize(
    "amounts", [(), (500,), (500, 500), (100_000_000, 100_001_500, 99_999_000), (-(10**11), 10**11)]
)
def test_any_amounts_get_distinct_labels(amounts):
    with Window() as window:
        window.open(Plotted(window.app, tuple(enumerate(amounts))))
        labels = [words for words in window.words if "$" in words]
        assert len(set(labels)) == len(labels) >= 2
        assert window.layout_faults() == []


def test_a_line_lies_level_with_its_label():
    with Window() as window:
        window.open(Plotted(window.app, ((0, 0), (1, 3000), (9, 3000), (10, 5000))))
        label = next(words for words in window.app.canvas.words if words.text == "$30")
        assert window.app.display.surface.get_at((270, round(label.box.centre[1])))[:3] == GOLD
