"""Chips and stacks."""

import pygame
import pytest

from sprites.chips import DENOMINATIONS, STACK_HEIGHT, change_for, chip, chip_rack, chips_for, stack


@pytest.mark.parametrize(
    ("cents", "chips"),
    [
        (1, (0,)),
        (3500, (25, 5, 5)),
        (750, (5, 1, 1, 0)),
        (100_000_000, (500_000, 500_000)),
        (10**14, (500_000,) * 24),
    ],
)
def test_an_amount_takes_the_fewest_chips(cents, chips):
    assert chips_for(cents) == chips


def test_every_denomination_has_its_own_chip():
    assert len({pygame.image.tobytes(chip(dollars, 40), "RGBA") for dollars in DENOMINATIONS}) == 10


@pytest.mark.parametrize(
    ("cents", "least", "chips"),
    [
        (500, 5, (5,)),
        (2500, 5, (5,) * 5),
        (2500, 10, (25,)),
        (5500, 5, (25, *(5,) * 6)),
        (50_000, 5, (100,) * 5),
        (750, 5, (0, 5, 1, 1)),
    ],
)
def test_a_stack_is_broken_into_a_handful_but_never_below_the_minimum(cents, least, chips):
    assert change_for(cents, least) == chips


def test_a_stack_is_worth_what_it_stands_for():
    assert all(
        sum(change_for(100 * dollars, 5, count)) == dollars for dollars in range(3000) for count in (4, 13)
    )


@pytest.mark.parametrize("cents", [1, 500, 3750, 99_999, 10**12])
def test_a_stack_stands_on_the_centre_and_is_never_too_tall(cents):
    drawn = stack(change_for(cents, 5), 100)
    chips = drawn.get_bounding_rect(200)
    assert drawn.get_height() / 2 - chips.top <= 100 * STACK_HEIGHT
    assert chips.bottom - drawn.get_height() / 2 == pytest.approx(29, abs=2)
    assert drawn.get_rect().inflate(-2, -2).contains(chips)


def test_the_rack_fills_its_size():
    assert chip_rack((200, 60), (100, 25, 5)).get_bounding_rect().size == (200, 60)
