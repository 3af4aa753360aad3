"""Today's deal in the window: the calendar, the chosen day's panel, and the way to its table and back."""

from datetime import date

import pygame
import pytest

from game.tour.daily import DailyDeal
from game.tour.sharing import share_text
from game.ui.destinations import Screen, ToDay
from game.ui.kit.clipboard import NO_CLIPBOARD
from game.ui.scenes.daily.scene import DailyScene
from tests.support.contests import attempt_at, play
from tests.support.days import AT_THE_PARLOUR, grant_result, set_today
from tests.support.window import Window, wheel


@pytest.fixture
def window(monkeypatch):
    set_today(monkeypatch, AT_THE_PARLOUR)
    with Window() as window:
        yield window


def go(window, route=Screen.DAILY):
    window.app.go(route)
    window.frame()


def test_its_tab_opens_on_today_with_every_earlier_day_to_choose_and_none_to_come(window):
    window.press("g", "d")
    assert window.shows("15 Today") and window.shows("THE PARLOUR") and window.focused == "Play"
    assert window.shows("Shuffled before every round.")
    assert [name for name in window.controls if name.endswith("March")] == [
        f"{n} March" for n in range(1, 16)
    ]
    assert not window.can_press("Next month") and window.faint_text() == []
    window.press("right", "down", "page down")
    assert window.shows("15 Today") and not window.can_press("Today")


def test_the_arrows_and_the_pages_cross_months_and_years(window):
    go(window, ToDay(date(2025, 1, 1)))
    for key, title, month in (
        ("left", "Tuesday 31 December", "December 2024"),
        ("page down", "Friday 31 January", "January 2025"),
        ("page down", "Friday 28 February", "February 2025"),
        ("down", "Friday 7 March", "March 2025"),
        ("up", "Friday 28 February", "February 2025"),
        ("home", "Today’s deal 15 rounds", "March 2026"),
    ):
        window.press(key)
        assert window.shows(title) and window.shows(month)


def test_a_month_on_stops_at_today_and_there_is_none_before_the_first(window):
    go(window, ToDay(date(2026, 2, 28)))
    window.click("Next month")
    assert window.shows("Today’s deal 15 rounds")
    go(window, ToDay(date.min))
    window.press("left", "up", "page up")
    assert window.shows("Monday 1 January") and not window.can_press("Previous month")
    go(window, ToDay(date.max))
    assert window.shows("Today’s deal 15 rounds")


def test_enter_plays_the_day_that_the_mouse_chose(window):
    go(window)
    window.frame(wheel(1))
    window.click("Previous month")
    window.click("14 January")
    window.press("enter")
    assert window.shows("Deal of 14 January 2026")


def test_midnight_opens_a_new_day_without_moving_the_choice(window, monkeypatch):
    set_today(monkeypatch, date(2025, 12, 31))
    go(window)
    window.wait(1)
    assert not window.frame()
    set_today(monkeypatch, date(2026, 1, 1))
    assert window.frame() and window.shows("Wednesday 31 December") and window.can_press("Next month")
    window.click("Today")
    assert window.shows("1 Today") and window.shows("January 2026")
    set_today(monkeypatch, date(2025, 12, 31))
    window.frame()
    assert window.shows("31 Today") and not window.can_press("Next month")


def test_a_day_that_was_left_is_continued_and_the_table_leads_back_to_it(window):
    play(attempt_at(window.app.store, DailyDeal(date(2026, 3, 5))), rounds=5).record.leave()
    go(window)
    assert window.shows("Round 6")
    window.click("5 March")
    window.click("Continue: round 6 of 15")
    window.settle()
    assert len(window.scene.attempt.scores) == 5
    window.press("escape")
    window.click("Leave")
    assert isinstance(window.scene, DailyScene) and window.shows("Thursday 5 March")


def test_a_result_is_shown_and_can_be_copied(window, monkeypatch):
    result = grant_result(window.app.store, AT_THE_PARLOUR)
    go(window)
    assert all(map(window.shows, ("+$25", "$25 ahead of par", "95%", "Play again", "does not count")))
    toasts = []
    window.app.toast = toasts.append
    window.press("c")
    assert pygame.scrap.get_text().splitlines() == share_text(AT_THE_PARLOUR, result).splitlines()

    def refuse(_):
        raise pygame.error

    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    window.click("Copy result")
    assert [toast.splitlines()[0] for toast in toasts] == ["Copied, and ready to paste:", NO_CLIPBOARD]


def test_every_place_and_the_longest_result_fit_a_month_of_six_weeks(window):
    window.app.change_settings(large_text=True)
    grant_result(window.app.store, date(2025, 6, 18), net=-41250, par=41000, wrong=range(15))
    go(window, ToDay(date(2025, 6, 18)))
    for _ in range(11):
        assert window.layout_faults() == []
        window.press("right")
