"""Card faces and backs, judged by their pixels."""

import numpy as np
import pygame
import pytest

from game.engine import Card, Deck, Rank, Suit
from sprites.cards import PAPER, card_size, draw_card, index_share
from sprites.poses import deck_faces
from sprites.suits import suit_colour
from sprites.theme import BACKS, CardStyle, contrast

PLAIN = CardStyle()
LARGE = CardStyle(large_index=True)
COURTS = [card for card in Deck() if Rank.JACK <= card.rank <= Rank.KING]


def card_face(card, width, style, compact=False):
    return draw_card(card, width, style, compact, card_size(width))


def card_back(width, style):
    return card_face(None, width, style)


def pixels(surface):
    """The card on its own paper, so that the colour of empty corners does not count."""
    sheet = pygame.Surface(surface.get_size())
    sheet.fill(PAPER)
    sheet.blit(surface, (0, 0))
    return pygame.surfarray.array3d(sheet).astype(int)


def share_unlike(a, b):
    return (np.abs(a - b).max(axis=2) > 90).mean()


def ink_marks(card, width, style, compact=False):
    face = card_face(card, width, style, compact)
    mask = pygame.mask.from_threshold(face, suit_colour(card.suit, style), (40, 40, 40))
    return [mark for mark in mask.get_bounding_rects() if mark.height > width / 10]


@pytest.mark.parametrize("style", [PLAIN, LARGE, CardStyle(four_colour=True)])
def test_a_deck_has_52_different_faces(style):
    faces = dict(deck_faces(60, style))
    assert sorted(faces) == sorted(Deck())
    assert {face.get_bounding_rect(200).size for face in faces.values()} == {(60, 84)}
    assert len({pygame.image.tobytes(face, "RGBA") for face in faces.values()}) == 52


@pytest.mark.parametrize(
    ("style", "compact", "width"), [(PLAIN, False, 48), (LARGE, False, 48), (PLAIN, True, 20)]
)
def test_the_uncovered_strip_tells_all_52_apart(style, compact, width):
    strip = round(width * index_share(style, compact))
    assert len({pixels(card_face(card, width, style, compact))[:strip].tobytes() for card in Deck()}) == 52


@pytest.mark.parametrize(("style", "compact"), [(PLAIN, False), (LARGE, False), (PLAIN, True)])
def test_rank_and_suit_lie_within_the_index_share(style, compact):
    width = 200
    strip = width * index_share(style, compact)
    lowest = 280 if compact else 140 if style.large_index else 95
    for card in Deck():
        marks = ink_marks(card, width, style, compact)
        index = [mark for mark in marks if mark.left < strip * 0.75 and mark.bottom < lowest]
        assert len(index) >= 2, card
        assert max(mark.right for mark in index) <= strip, card


@pytest.mark.parametrize("suit", Suit)
def test_number_cards_show_that_many_separate_pips(suit):
    for rank in range(2, 11):
        marks = ink_marks(Card(rank, suit), 300, PLAIN)
        assert sum(75 < mark.centerx < 225 for mark in marks) == rank


def test_courts_and_backs_are_the_same_either_way_up():
    for surface in [card_face(card, 200, PLAIN) for card in COURTS] + [
        card_back(200, CardStyle(b)) for b in BACKS
    ]:
        drawn = pixels(surface)
        assert share_unlike(drawn, drawn[::-1, ::-1]) < 0.005


def test_the_twelve_courts_have_twelve_heads():
    heads = [pixels(card_face(card, 200, PLAIN))[70:135, 20:100] for card in COURTS]
    assert min(share_unlike(a, b) for n, a in enumerate(heads) for b in heads[:n]) > 0.1


def test_the_backs_differ():
    assert len({pixels(card_back(80, CardStyle(back))).tobytes() for back in BACKS}) == len(BACKS)


def test_a_four_colour_deck_has_four_readable_colours():
    colours = {suit_colour(suit, CardStyle(four_colour=True)) for suit in Suit}
    assert len(colours) == 4
    assert min(contrast(colour, PAPER) for colour in colours) >= 4.5
