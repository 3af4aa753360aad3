"""Chips and stacks."""

import pygame
import pytest

from sprites.chips import DENOMINATIONS, chip, chip_rack, chip_stack, chips_for


@pytest.mark.parametrize(
    ("cents", "chips"),
    [
        (1, (0,)),
        (3500, (25, 5, 5)),
        (750, (5, 1, 1, 0)),
        (100_000_000, (500_000, 500_000)),
        (10**14, (500_000,) * 8),
    ],
)
def test_an_amount_takes_the_fewest_chips(cents, chips):
    assert chips_for(cents) == chips


def test_every_denomination_has_its_own_chip():
    assert len({pygame.image.tobytes(chip(dollars, 40), "RGBA") for dollars in DENOMINATIONS}) == 10


@pytest.mark.parametrize("cents", [1, 500, 3750, 99_999, 10**12])
def test_a_stack_stands_on_the_centre_and_is_never_too_tall(cents):
    stack = chip_stack(cents, 100)
    chips = stack.get_bounding_rect(200)
    assert chips.height <= 135
    assert chips.bottom - stack.get_height() / 2 == pytest.approx(44, abs=2)
    assert stack.get_rect().inflate(-2, -2).contains(chips)


def test_the_rack_fills_its_size():
    assert chip_rack((200, 60), (100, 25, 5)).get_bounding_rect().size == (200, 60)
