"""The felt, and whether text can be read on it and on the panels."""

import math
import subprocess
import sys

import pygame
import pytest

from sprites import theme
from sprites.table import LETTERING, felt_colour, felt_lettering, room, table_top
from sprites.theme import FELTS, contrast

OUTLINE = tuple(
    (480 - 420 * math.cos(math.pi * n / 60), 40 + 420 * math.sin(math.pi * n / 60)) for n in range(61)
)


def brightest(surface):
    return tuple(int(level) for level in pygame.surfarray.array3d(surface).max(axis=(0, 1)))


def test_contrast_follows_the_standard():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((255, 255, 255), (118, 118, 118)) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("ink", ["GOLD", "IVORY", "MUTED", "DIM", "LOSS", "GAIN", "BLUE"])
def test_text_colours_are_readable_on_every_panel(ink):
    for ground in (theme.SURROUND, theme.PANEL, theme.PANEL_LIGHT):
        assert contrast(getattr(theme, ink), ground) >= 4.5


@pytest.mark.parametrize("felt", FELTS)
def test_text_is_readable_on_the_brightest_felt(felt):
    assert contrast(theme.MUTED, brightest(room((480, 300), felt))) >= 4.5
    cloth = table_top((960, 600), OUTLINE, 30, felt).subsurface(260, 40, 440, 320)
    assert contrast(LETTERING, brightest(cloth)) >= 4.5


def test_felt_is_inside_the_outline_and_the_rail_outside():
    table = table_top((960, 600), OUTLINE, 30, "green")
    assert contrast(table.get_at((480, 230))[:3], felt_colour("green")) < 1.15
    assert table.get_at((480, 0)).g > table.get_at((480, 0)).r
    for rail in ((480, 475), (45, 0), (915, 0)):
        assert table.get_at(rail).r > table.get_at(rail).g
    for outside in ((480, 495), (5, 5), (959, 599)):
        assert table.get_at(outside)[:3] == theme.SURROUND


@pytest.mark.parametrize("words", ["BLACKJACK PAYS 3 TO 2", "W" * 60, "i"])
def test_lettering_of_any_length_fits(words):
    lettering = felt_lettering(400, words, words)
    assert lettering.get_rect().inflate(-2, -2).contains(lettering.get_bounding_rect(60))


def test_the_first_screen_needs_neither_numpy_nor_a_display():
    code = (
        "import sys; from sprites import icon, poses, table, theme;"
        "table.room((96, 60)); list(poses.deck_faces(30, theme.CardStyle())); icon.icon(32);"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
