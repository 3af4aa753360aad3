"""The shared store of surfaces."""

from weakref import WeakSet

import pygame
import pytest

from sprites import cache


@cache.cached
def square(name, side=100):
    return pygame.Surface((side, side), pygame.SRCALPHA)


@pytest.fixture(autouse=True)
def room_for_three(own_sprite_cache):
    cache.set_budget(130_000)


def test_the_same_arguments_give_the_same_surface():
    assert square("a") is square("a")
    assert square("a", side=5) is not square("a", side=6)


def test_the_least_recently_used_goes_first():
    a, b = square("a"), square("b")
    square("c"), square("a"), square("d")
    assert square("a") is a
    assert square("b") is not b


def test_the_budget_holds_and_can_be_lowered():
    alive = WeakSet(square(name) for name in range(50))
    assert len(alive) == 3
    cache.set_budget(50_000)
    assert len(alive) == 1


def test_a_surface_larger_than_the_budget_is_still_remembered():
    assert square("huge", 400) is square("huge", 400)


def test_the_parts_of_a_sprite_are_forgotten_before_any_whole_one():
    @cache.cached
    def part(number):
        return pygame.Surface((100, 100), pygame.SRCALPHA)

    @cache.cached
    def whole(number):
        return part(number).copy()

    cache.set_budget(500_000)
    drawn = [whole(number) for number in range(10)]
    assert all(whole(number) is surface for number, surface in enumerate(drawn))
