"""Panels, halos and symbols."""

import pygame
import pytest

from sprites.glyphs import GLYPHS
from sprites.shapes import disc, glow, glyph, polygon, polyline, rounded, svg
from sprites.theme import GOLD, PANEL


@pytest.mark.parametrize("size", [(300, 200), (300, 20), (21, 90)])
def test_a_panel_has_a_crisp_border_and_round_corners(size):
    panel = rounded(size, 10, PANEL, GOLD, 2)
    wide, high = size
    assert panel.get_size() == size
    assert [panel.get_at((wide // 2, y))[:3] for y in (1, 2, high - 3, high - 2)] == [
        GOLD,
        PANEL,
        PANEL,
        GOLD,
    ]
    assert panel.get_at((0, 0)).a == panel.get_at((wide - 1, high - 1)).a == 0


def test_a_fill_may_be_translucent_or_missing():
    assert tuple(rounded((90, 90), 8, (200, 100, 50, 128)).get_at((45, 45))) == pytest.approx(
        (200, 100, 50, 128), abs=3
    )
    assert disc(30, None, GOLD).get_at((15, 15)).a == 0


@pytest.mark.parametrize("spread", [6, 40])
def test_a_halo_fades_to_nothing_at_its_edge(spread):
    halo = glow((200, 120), spread, GOLD)
    assert halo.get_size() == (200 + 2 * spread, 120 + 2 * spread)
    alphas = [halo.get_at((x, 60 + spread)).a for x in range(100)]
    assert alphas == sorted(alphas)
    assert alphas[0] < 12 and alphas[-1] > 240


def test_glyphs_differ_and_keep_inside_their_square():
    glyphs = [glyph(name, 48, GOLD) for name in GLYPHS]
    assert len({pygame.image.tobytes(g, "RGBA") for g in glyphs}) == len(GLYPHS)
    assert all(g.get_rect().inflate(-2, -2).contains(g.get_bounding_rect()) for g in glyphs)


def test_dashes_leave_gaps():
    solid, dashed = (polyline((100, 10), ((0, 5), (100, 5)), GOLD, 2, dashed) for dashed in (False, True))
    assert 0 < pygame.mask.from_surface(dashed).count() < 0.8 * pygame.mask.from_surface(solid).count()


def test_markup_is_stretched_to_size_in_the_fast_format():
    drawn = svg('<rect width="5" height="10" fill="#f00"/>', (10, 10), (40, 7))
    assert drawn.get_bounding_rect(128) == (0, 0, 20, 7)
    assert drawn.get_masks() == pygame.Surface((1, 1), pygame.SRCALPHA).get_masks()


def test_shapes_with_no_room_or_no_points_are_empty():
    for shape in (rounded((0, 9), 4, GOLD), polygon((9, 9), (), GOLD), polyline((9, 9), (), GOLD, 2)):
        assert not shape.get_bounding_rect()
