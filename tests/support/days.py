"""Sets the date that the game takes for today's, and gives a day a result."""

from datetime import date

from game.tour.daily import ROUNDS, DailyDeal, DayResult

AT_THE_PARLOUR = date(2026, 3, 15)
"""Its table is Classic, whose chart the tests have worked out already."""


def set_today(monkeypatch, day):
    class Stopped(date):
        @classmethod
        def today(cls):
            return day

    monkeypatch.setattr("game.tour.daily.date", Stopped)


def grant_result(store, day, net=4000, par=1500, wrong=(2,)):
    result = DayResult(net, par, 20, tuple(int(index in wrong) for index in range(ROUNDS)))
    store.progress.set(store.profiles.current, DailyDeal(day).key, result._asdict())
    return result
