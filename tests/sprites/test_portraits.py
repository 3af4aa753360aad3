"""Portraits and the icon."""

import pygame
import pytest

from game.places import PLACES
from game.players import CHARACTERS
from sprites.cast import CAST
from sprites.icon import icon
from sprites.portraits import Mood, medallion, portrait
from sprites.theme import BRASS


@pytest.mark.parametrize("character", CAST)
def test_every_mood_and_variant_looks_different(character):
    faces = [
        portrait(character, 36, mood, variant) for mood in Mood for variant in range(len(CAST[character]))
    ]
    assert len({pygame.image.tobytes(face, "RGBA") for face in faces}) == len(faces)


@pytest.mark.parametrize("character", CAST)
def test_a_portrait_is_a_solid_disc_with_or_without_its_rim(character):
    for face in (portrait(character, 100), medallion(character, 100, Mood.CALM, 0, BRASS)):
        assert pygame.mask.from_surface(face).count() == pytest.approx(7854, rel=0.02)


@pytest.mark.parametrize("style", CHARACTERS)
def test_every_name_has_a_face(style):
    assert len(CAST[style]) == len(CHARACTERS[style].names)


def test_nobody_is_another_person_in_other_colours_or_has_anothers_name():
    shapes = [
        (each.hair, each.clothes, each.whiskers, each.trimmings, bool(each.hat))
        for people in CAST.values()
        for each in people
    ]
    names = [name for each in CHARACTERS.values() for name in each.names] + [
        place.dealer.name for place in PLACES
    ]
    assert len(set(shapes)) == len(shapes) and len(set(names)) == len(names)


@pytest.mark.parametrize("size", [16, 256])
def test_the_icon_fills_a_rounded_square(size):
    assert icon(size).get_size() == (size, size)
    assert icon(size).get_at((0, 0)).a < 20 < icon(size).get_at((size // 2, size // 2)).a
