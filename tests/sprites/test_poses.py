"""Cards at rest and in motion."""

import pygame
import pytest

from game.engine import Card
from sprites.poses import cut_card, flying_card, lying_card, peeked_card, pile
from sprites.tall_tray import discard_tray
from sprites.theme import CardStyle

STYLE = CardStyle()
QUEEN = Card.parse("QH")


def data(surface):
    return pygame.image.tobytes(surface, "RGBA")


def solid(surface):
    return surface.get_bounding_rect(200)


def paper_area(surface):
    return pygame.mask.from_threshold(surface, (230, 225, 215), (60, 60, 70)).count()


@pytest.mark.parametrize("width", [21, 64, 131])
@pytest.mark.parametrize("angle", [0, 1.5, -28, 90])
def test_a_card_is_centred_and_nothing_is_cut_off(width, angle):
    for surface in (
        lying_card(QUEEN, width, STYLE, angle),
        cut_card(width, angle),
        flying_card(QUEEN, width, STYLE, angle, 0.9, 1),
    ):
        assert pygame.Vector2(solid(surface).center).distance_to(surface.get_rect().center) <= 2.3
        assert surface.get_rect().inflate(-2, -2).contains(solid(surface))


@pytest.mark.parametrize("width", [64, 65, 67])
def test_square_cards_fall_on_whole_pixels(width):
    height = round(width * 1.4)
    assert solid(lying_card(QUEEN, width, STYLE)).size == (width, height)
    assert solid(lying_card(QUEEN, width, STYLE, 90)).size == (height, width)


def test_angles_run_counter_clockwise():
    card = lying_card(None, 100, STYLE, 20)
    top = solid(card).top + 1
    highest = [x for x in range(card.get_width()) if card.get_at((x, top)).a > 200]
    assert min(highest) > card.get_width() / 2


def test_a_flight_starts_and_ends_as_a_lying_card():
    assert data(flying_card(QUEEN, 80, STYLE, 0, 1, 0)) == data(lying_card(QUEEN, 80, STYLE))
    assert data(flying_card(QUEEN, 80, STYLE, 0, 0, 0)) == data(lying_card(None, 80, STYLE))


@pytest.mark.parametrize("turn", [0, 0.3, 0.5])
def test_the_face_is_hidden_for_the_first_half_of_a_turn(turn):
    assert data(flying_card(QUEEN, 80, STYLE, 9, turn, 0.5)) == data(
        flying_card(None, 80, STYLE, 9, turn, 0.5)
    )


def test_a_peek_lifts_only_a_corner():
    flat, lifted = lying_card(None, 100, STYLE), peeked_card(100, STYLE, 1)
    top_half = (0, 0, flat.get_width(), flat.get_height() // 2)
    assert data(flat.subsurface(top_half)) == data(lifted.subsurface(top_half))
    assert data(flat) != data(lifted)


def test_a_pile_thickens_with_its_count():
    heights = [solid(pile(count, 100, STYLE, 0)).height for count in (0, 1, 13, 52, 208, 416)]
    assert heights == sorted(set(heights))
    assert heights[:2] == [0, 140]


def test_the_discard_tray_is_to_scale():
    empty, two, six = (discard_tray(count, 312, 400, STYLE) for count in (0, 104, 312))
    depths = [sum(tray.get_at((160, y)).a == 255 for y in range(400)) for tray in (empty, two, six)]
    assert (depths[1] - depths[0]) * 3 == pytest.approx(depths[2] - depths[0], abs=4)
