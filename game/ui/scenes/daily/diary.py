"""Which day is chosen, and how the profile stands on each."""

import calendar
from datetime import MINYEAR, date

from game.storage import Store
from game.tour.daily import DailyDeal, DayResult, day_results, today
from game.tour.preparing import contest_named

DAYS_IN_A_WEEK, MONTHS_IN_A_YEAR = 7, 12


class Diary:
    """The chosen day is never a day to come."""

    def __init__(self, store: Store, day: date | None = None) -> None:
        self._store = store
        self.today = today()
        self.chosen = min(day or self.today, self.today)
        self.results: dict[date, DayResult] = {}
        self.under_way: dict[date, int] = {}
        """For each day with a saved game, the round that it goes on from."""
        self.read()

    def read(self) -> None:
        saves = self._store.saves
        self.results, self.under_way = day_results(self._store), {}
        for contest in map(contest_named, saves.kinds()):
            if isinstance(contest, DailyDeal) and (saved := saves.get(kind=contest.key)):
                self.under_way[contest.day] = saved.next_round

    def notice_midnight(self) -> bool:
        """Returns whether the date has changed. The choice stays, so that Play does what it seemed to."""
        before, self.today = self.today, today()
        self.chosen = min(self.chosen, self.today)  # A clock can be put back, too.
        return self.today != before

    def days_on(self, days: int) -> date:
        """So many days from the chosen one, which is the answer if that day cannot be played."""
        ordinal = self.chosen.toordinal() + days
        return date.fromordinal(ordinal) if 1 <= ordinal <= self.today.toordinal() else self.chosen

    def months_on(self, months: int) -> date:
        """As `days_on`, but the nearest day in that month will do."""
        years, month = divmod(self.chosen.month - 1 + months, MONTHS_IN_A_YEAR)
        year, month = self.chosen.year + years, month + 1
        if year < MINYEAR or (year, month) > (self.today.year, self.today.month):
            return self.chosen
        return min(date(year, month, min(self.chosen.day, calendar.monthrange(year, month)[1])), self.today)

    @property
    def weeks(self) -> list[list[date | None]]:
        """Of the chosen day's month, from Monday to Sunday."""
        numbers = calendar.Calendar().monthdayscalendar(self.chosen.year, self.chosen.month)
        return [[self.chosen.replace(day=number) if number else None for number in week] for week in numbers]
