"""The felt's lettering, and whether text can be read on the panels."""

import subprocess
import sys

import pytest

from sprites import theme
from sprites.table import felt_lettering
from sprites.theme import contrast


def test_contrast_follows_the_standard():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((255, 255, 255), (118, 118, 118)) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("ink", ["GOLD", "IVORY", "MUTED", "DIM", "LOSS", "GAIN", "BLUE"])
def test_text_colours_are_readable_on_every_panel(ink):
    for ground in (theme.SURROUND, theme.PANEL, theme.PANEL_LIGHT):
        assert contrast(getattr(theme, ink), ground) >= 4.5


@pytest.mark.parametrize("words", ["BLACKJACK PAYS 3 TO 2", "W" * 60, "i"])
def test_lettering_of_any_length_fits(words):
    lettering = felt_lettering(400, words, words)
    assert lettering.get_rect().inflate(-2, -2).contains(lettering.get_bounding_rect(60))


def test_the_first_screen_needs_neither_numpy_nor_a_display():
    code = (
        "import sys; from sprites import icon, poses, rooms, theme; from game.places import PLACES;"
        "from sprites.floorplan import Floorplan;"
        "rooms.paint_room(PLACES[0].room, Floorplan((96, 60), 0.1));"
        "list(poses.deck_faces(30, theme.CardStyle())); icon.icon(32);"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
