"""Text in any script."""

import pygame
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from sprites.fonts import Face, line_height, text, text_width
from sprites.theme import IVORY


def data(string):
    return pygame.image.tobytes(text(string, Face.SANS, 24, IVORY), "RGBA")


def need_font(family):
    if family not in pygame.font.get_fonts():
        pytest.skip(f"{family} is not installed")


@given(st.text(st.characters(), max_size=8), st.sampled_from(Face))
@example("", Face.SANS)
@example("a\0b\n\x1b", Face.SANS)
@example("\ud800", Face.SERIF)
@example("\u200d\u0301\u200b", Face.SANS)
@example("👩‍👩‍👧 ❤️", Face.SANS_BOLD)
def test_any_string_is_drawn_at_its_measured_size(string, face):
    assert text(string, face, 17, IVORY).get_size() == (text_width(string, face, 17), line_height(face, 17))


@pytest.mark.parametrize("face", Face)
def test_capitals_are_centred_and_nothing_is_cut_off(face):
    for size in (13, 14, 17, 24, 61):
        height = line_height(face, size)
        capital = text("H", face, size, IVORY).get_bounding_rect(100)
        assert abs(capital.top - (height - capital.bottom)) <= 2
        extremes = text("Éjgy$(", face, size * 4, IVORY)
        assert (
            0 < extremes.get_bounding_rect().top < extremes.get_bounding_rect().bottom < extremes.get_height()
        )


@pytest.mark.parametrize(
    ("family", "letters"),
    [
        ("notosanscjksc", "李明"),
        ("notosanscjkkr", "김민"),
        ("notosansarabic", "مح"),
        ("notosanshebrew", "של"),
        ("notosansdevanagari", "नम"),
        ("notosansthai", "สว"),
    ],
)
def test_other_scripts_get_letters_instead_of_boxes(family, letters):
    need_font(family)
    assert data(letters[0]) != data(letters[1])


def test_arabic_letters_join():
    need_font("notosansarabic")
    assert text_width("سسس", Face.SANS, 40) < 2.7 * text_width("س", Face.SANS, 40)


def test_hebrew_runs_from_right_to_left():
    need_font("notosanshebrew")
    first, line = (text(string, Face.SANS, 40, IVORY) for string in ("ל", "ל םם"))
    tallest_row = line.subsurface(0, first.get_bounding_rect().top, line.get_width(), 2)
    assert tallest_row.get_bounding_rect().left > line.get_width() / 2


def test_text_survives_a_restart_of_pygame():
    text("before", Face.SANS, 19, IVORY)
    pygame.quit()
    assert text("after", Face.SANS, 19, IVORY).get_bounding_rect().width > 20
