"""Reads a date as people type it. One that could mean two days is refused, rather than guessed at."""

import calendar
import re
from datetime import MINYEAR, date, timedelta

from game.engine import BadInput
from game.engine.errors import quoted

_MONTHS_IN_A_YEAR = 12
_DAYS_AHEAD = {"yesterday": -1, "today": 0, "tomorrow": 1}
_MARK = r"\s*[-/.–−\s]\s*"  # A word processor turns a hyphen into a dash.
_YEAR_FIRST = re.compile(rf"(\d{{4}}){_MARK}(\d\d?){_MARK}(\d\d?)")
_RUN_TOGETHER = re.compile(r"(\d{4})(\d\d)(\d\d)")
_YEAR_ELSEWHERE = re.compile(rf"\d\d?{_MARK}\d\d?{_MARK}(\d\d|\d{{4}})")


def read_date(text: str, today: date) -> date:
    """The year comes first, in full. Raises BadInput.

    >>> [read_date(text, date(2026, 3, 1)).isoformat() for text in ("2026/2/7", "Yesterday")]
    ['2026-02-07', '2026-02-28']
    """
    written = text.strip().lower()
    if written in _DAYS_AHEAD:
        return today + timedelta(days=_DAYS_AHEAD[written])
    if parts := _YEAR_FIRST.fullmatch(written) or _RUN_TOGETHER.fullmatch(written):
        year, month, day = map(int, parts.groups())
        if fault := _fault_in(year, month, day):
            raise BadInput(f"{quoted(text)} is not a date: {fault}. The form is YYYY-MM-DD.")
        return date(year, month, day)
    form = f"YYYY-MM-DD, as in {today}"
    if _YEAR_ELSEWHERE.fullmatch(written):
        raise BadInput(f"The date {quoted(text)} must begin with its year, in four digits: {form}.")
    raise BadInput(f"A date is written {form}, not {quoted(text)}.")


def _fault_in(year: int, month: int, day: int) -> str:
    if year < MINYEAR:
        return f"there is no year {year}"
    if not 1 <= month <= _MONTHS_IN_A_YEAR:
        return f"there is no month {month}"
    days = calendar.monthrange(year, month)[1]
    return "" if 1 <= day <= days else f"{calendar.month_name[month]} {year} has the days 1 to {days}"
