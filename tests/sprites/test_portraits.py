"""Portraits and the icon."""

import pygame
import pytest

from sprites.icon import icon
from sprites.portraits import CHARACTERS, VARIANTS, Mood, portrait


@pytest.mark.parametrize("character", CHARACTERS)
def test_every_mood_and_variant_looks_different(character):
    faces = [portrait(character, 36, mood, variant) for mood in Mood for variant in range(VARIANTS)]
    assert len({pygame.image.tobytes(face, "RGBA") for face in faces}) == len(faces)


@pytest.mark.parametrize("character", CHARACTERS)
def test_a_portrait_is_a_solid_disc(character):
    assert pygame.mask.from_surface(portrait(character, 100)).count() == pytest.approx(7854, rel=0.02)


@pytest.mark.parametrize("size", [16, 256])
def test_the_icon_fills_a_rounded_square(size):
    assert icon(size).get_size() == (size, size)
    assert icon(size).get_at((0, 0)).a < 20 < icon(size).get_at((size // 2, size // 2)).a
