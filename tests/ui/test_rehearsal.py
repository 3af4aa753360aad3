"""Screens are got ready in spare time, and getting one ready changes nothing but the caches."""

import time

import pytest

from game.engine import PRESETS
from game.ui.destinations import Screen, ToPracticeTable
from game.ui.preparing import Preparations
from game.ui.rehearsal import rehearse
from sprites import cache
from tests.support.window import Window

ROUTES = [
    Screen.LESSON,
    Screen.RECORDS,
    *(Screen.LOBBY, Screen.RULES, Screen.TEST_MODE, Screen.TRAIN, Screen.SETTINGS, Screen.PROFILES),
    ToPracticeTable(PRESETS["strip"], 3),
]


@pytest.mark.parametrize("route", ROUTES, ids=str)
def test_a_rehearsal_shows_stores_and_sounds_nothing(route):
    with Window() as window:
        window.sit_down()
        window.app.go_home()
        store, heard = window.app.store, []
        window.app.speaker.play = heard.append
        before = store.saves.get(), store.games.last_setup(), window.app.settings, window.words
        for _ in rehearse(window.app, route):
            pass
        assert (store.saves.get(), store.games.last_setup(), window.app.settings, window.words) == before
        assert len(window.app.scenes) == 1 and heard == []


def test_a_rehearsed_screen_finds_its_sprites_drawn(own_sprite_cache):
    with Window() as window:
        cache.clear()
        for _ in rehearse(window.app, Screen.RULES):
            pass
        ready = set(cache._wholes.values())
        window.app.go(Screen.RULES)
        sprites = [layer.source for layer in window.app.canvas.layers if not isinstance(layer.source, tuple)]
        assert sum(sprite in ready for sprite in sprites) > 0.9 * len(sprites)


def test_steps_are_taken_in_order_and_only_in_a_frame_with_time_to_spare(monkeypatch):
    monkeypatch.setattr(time, "perf_counter", lambda: 10)
    preparations, taken = Preparations(), []
    for steps in ("ab", "cd"):
        preparations.add(map(taken.append, steps))
    preparations.work(frame_began=9)
    assert taken == []
    preparations.work(frame_began=10)
    assert taken == list("abcd")


@pytest.mark.parametrize(
    ("name", "screen"),
    [
        ("Run Test Mode", Screen.TEST_MODE),
        ("Train", Screen.TRAIN),
        ("Records", Screen.RECORDS),
        ("Settings", Screen.SETTINGS),
        ("Profile: You", Screen.PROFILES),
    ],
)
def test_pointing_at_a_button_on_the_title_prepares_its_screen_once(name, screen):
    with Window() as window:
        asked = []
        window.app.prepare = asked.append
        window.point_at(name)
        window.wait(0.1)
        assert asked.count(screen) == 1


def test_the_lobby_and_the_table_prepare_what_is_pointed_at():
    with Window() as window:
        asked = []
        window.click("Run Game")
        window.app.prepare = asked.append
        window.point_at("Customise")
        window.sit_down()
        for name in ("Chart", "Menu", "History", "Chart"):
            window.point_at(name)
        assert [type(each).__name__ for each in asked] == [
            "CustomiseScene",
            "ToChart",
            "TableMenu",
            "ToHistory",
        ]
        before = window.words
        for screen in asked:
            assert list(rehearse(window.app, screen))
        assert window.words == before
