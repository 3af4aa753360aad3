"""Text in any script."""

import subprocess
import sys

import pygame
import pygame.freetype
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from sprites import system_fonts
from sprites.fallback_fonts import runs
from sprites.fonts import _FILES, Face, line_height, text, text_width
from sprites.theme import IVORY


def data(string):
    return pygame.image.tobytes(text(string, Face.SANS, 24, IVORY), "RGBA")


def need_font(letters):
    """Asks every installed font, and not the code that is being tested."""
    pygame.freetype.init()
    fonts = (pygame.freetype.Font(pygame.font.match_font(name), 12) for name in pygame.font.get_fonts())
    if not any(font.scalable and all(font.get_metrics(letters)) for font in fonts):
        pytest.skip(f"No installed font has {letters}")


@pytest.fixture
def installed(monkeypatch, tmp_path):
    """A system with two damaged fonts, and one that is on no list of favourites. Gives the files opened."""
    (tmp_path / "damaged.ttf").write_bytes(b"not a font")
    (tmp_path / "empty.ttf").touch()
    families = {name: str(tmp_path / f"{name}.ttf") for name in ("damaged", "empty")}
    families |= {"unheardof": _FILES[Face.SANS]}
    opened, drawn_by = [], system_fonts.drawn_by
    monkeypatch.setattr(system_fonts, "_installed", lambda: families)
    monkeypatch.setattr(system_fonts, "_found", {})
    monkeypatch.setattr(
        system_fonts, "drawn_by", lambda file, wanted: opened.append(file) or drawn_by(file, wanted)
    )
    return opened


@given(st.text(st.characters(), max_size=8), st.sampled_from(Face), st.sampled_from((13, 17)))
@example("", Face.SANS, 13)
@example("a\0b\n\x1b", Face.SANS, 13)
@example("\ud800", Face.SERIF, 13)
@example("\u200d\u0301\u200b", Face.SANS, 13)
@example("👩‍👩‍👧 ❤️", Face.SANS_BOLD, 13)
def test_any_string_is_drawn_at_its_measured_size(string, face, size):
    assert text(string, face, size, IVORY).size == (text_width(string, face, size), line_height(face, size))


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


@pytest.mark.parametrize("letters", ["李明", "さく", "김민", "مح", "של", "नम", "สว", "తల", "ሰላ"])
def test_other_scripts_get_letters_instead_of_boxes(letters):
    need_font(letters)
    assert data(letters[0]) != data(letters[1])


def test_arabic_letters_join():
    if {"notosansarabic", "dejavusans", "segoeui"}.isdisjoint(pygame.font.get_fonts()):
        pytest.skip("No font with joined Arabic letters is known to be installed")
    assert text_width("سسس", Face.SANS, 40) < 2.7 * text_width("س", Face.SANS, 40)


def test_hebrew_runs_from_right_to_left():
    need_font("לם")
    first, line = (text(string, Face.SANS, 40, IVORY) for string in ("ל", "ל םם"))
    tallest_row = line.subsurface(0, first.get_bounding_rect().top, line.get_width(), 2)
    assert tallest_row.get_bounding_rect().left > line.get_width() / 2


def test_any_installed_font_will_do_and_each_is_opened_once_for_a_name(installed):
    expected = {"Ж": _FILES[Face.SANS], "李": None, "김": None}
    assert system_fonts.fonts_for("Ж李김") == system_fonts.fonts_for("김李Ж") == expected
    assert len(installed) == 3


def test_the_games_own_text_needs_no_system_font_and_no_library():
    script = (
        "import sys, pygame.sysfont; from sprites.fonts import *;"
        "text('Zoë · −$5 × 2…', Face.SANS, 17, (0, 0, 0));"
        "sys.exit(pygame.sysfont.is_init or 'bidi' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60).returncode == 0


def test_the_halves_of_a_hebrew_name_keep_their_order():
    assert [run.text for run in runs("דנה-לי", _FILES[Face.SANS])] == ["לי", "-", "דנה"]


def test_brackets_open_towards_what_they_hold():
    name, bracket = (text(string, Face.SANS, 40, IVORY) for string in ("דנה (2)", "("))
    leftmost = name.subsurface(bracket.get_rect())
    assert pygame.image.tobytes(leftmost, "RGBA") == pygame.image.tobytes(bracket, "RGBA")


def test_the_dots_under_an_arabic_letter_are_not_cut_off():
    need_font("يى")
    assert data("علي") != data("على")


def test_text_survives_a_restart_of_pygame():
    text("before", Face.SANS, 19, IVORY)
    pygame.quit()
    assert text("after", Face.SANS, 19, IVORY).get_bounding_rect().width > 20


@pytest.mark.parametrize("size", range(13, 16))
def test_a_small_word_is_spaced_alike_wherever_it_comes_in_a_line(size):
    word = text("Blackjack strategy", Face.SANS, size, IVORY)
    for before in ("Every ", "Try a ", "Two of ", "Your "):
        line = text(f"{before}Blackjack strategy", Face.SANS, size, IVORY)
        ending = line.subsurface(word.get_rect(right=line.width))
        assert pygame.image.tobytes(ending, "RGBA") == pygame.image.tobytes(word, "RGBA")
