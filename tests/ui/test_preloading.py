"""The sprites of a deal and of a celebration are drawn before the frames that show them."""

import math

import pytest

from game.engine import PRESETS, Stack
from game.ui.stage import preloading
from sprites import cache
from tests.support.window import Window


@pytest.fixture
def drawn(monkeypatch, own_sprite_cache):
    """The names of the functions whose sprites were not found in the cache."""
    names, put = [], cache._Shelf.put

    def note(shelf, key, surface):
        names.append(key[0].__name__)
        put(shelf, key, surface)

    monkeypatch.setattr(preloading, "SECONDS_A_FRAME", math.inf)
    monkeypatch.setattr(cache._Shelf, "put", note)
    return names


def drawn_while(window, drawn, showing, until):
    late = set()
    while not until():
        drawn.clear()
        window.frame()
        late.update(drawn if showing() else ())
    return late


def test_no_card_is_drawn_while_one_is_in_the_air(drawn):
    with Window(speed="normal") as window:
        stack = Stack.parse("K 9 Q 10 J 8 2 7 5 K", 6)
        table = window.sit_down("copycat,human,copycat", rules=PRESETS["strip"], stack=stack)
        window.press("space")
        playback = table.stage.playback
        late = drawn_while(window, drawn, lambda: playback.moving_cards, lambda: not table.waiting)
        assert "_in_flight" in late and "lying_card" not in late


def test_a_big_win_finds_its_ribbon_amount_and_light_ready(drawn):
    with Window(speed="normal") as window:
        table = window.sit_down("copycat,human,copycat", stack=Stack.parse("9 A Q 9 8 K J 10", 1))
        window.press("5", "space")
        show = table.stage.celebration
        late = drawn_while(window, drawn, lambda: show.running, lambda: show.counts and not show.running)
        assert "text" in late and not late & {"ribbon", "ribbon_letter", "_amount", "spotlight", "_half_pool"}
