"""Which face a small card has away from the table."""

from dataclasses import replace

import pytest

from game.engine import Card, Rank, Suit
from game.ui.kit import Box, Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.widgets.cards import draw_card, draw_fan
from sprites.poses import lying_card
from tests.support.window import Window

KING = Card(Rank.KING, Suit.SPADES)
WIDTH = 32


@pytest.mark.parametrize(
    ("size", "compact", "under", "on_top"),
    [
        ((960, 600), True, {}, {"uncovered": True}),
        ((1440, 900), False, {"large_index": True}, {"large_index": True}),
    ],
)
def test_a_fan_has_full_faces_where_the_pixels_allow_but_the_table_goes_by_units(
    size, compact, under, on_top
):
    with Window(size) as window:
        canvas = Canvas(window.app.viewport, window.app.settings, Controls())
        draw_fan(canvas, [KING, KING], Box(0, 0, 200, 45))
        draw_card(canvas, KING, (0, 0), WIDTH)
        assert [layer.source for layer in canvas.layers] == [
            lying_card(KING, canvas.px(WIDTH), replace(canvas.card_style, **changes), 0, False, small)
            for changes, small in ((under, compact), (on_top, compact), ({}, True))
        ]
