"""Each player of a game: what they sat down with, and their bankroll and totals after each round.

A player with several spots is known by the first.
"""

from typing import NamedTuple

from game.storage.database import Database, Statement
from game.storage.format.notation import dump
from game.storage.format.records import read_totals
from game.storage.format.totals import Totals
from game.storage.queries.grades import UNGRADED
from game.storage.queries.profiles import PROFILE_ID, folded
from game.storage.queries.rounds import AMONG


class Highs(NamedTuple):
    peak: int
    """The largest bankroll."""
    peak_round: int
    best_gain: int
    """The most that one round added."""
    best_round: int


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    def opening_bankroll(self, game_id: int, seat: int) -> int | None:
        """None if there is no such seat."""
        query = "SELECT bankroll FROM seats WHERE game = ? AND seat = ?"
        bankroll: int | None = self._database.value(query, game_id, seat)
        return bankroll

    def bankrolls(self, game_id: int, seat: int, most_points: int) -> list[int]:
        """A seat's bankroll at the start and after evenly spaced rounds, ending with the latest."""
        numbers = spread(0, self._last_result(game_id, seat), most_points)
        query = f"SELECT bankroll FROM results WHERE game = ? AND seat = ? AND number {AMONG} ORDER BY number"
        later = self._database.read(query, (game_id, seat, dump(numbers)), int)
        opening = self.opening_bankroll(game_id, seat)
        return [opening, *later] if opening is not None and 0 in numbers else later

    def highs(self, game_id: int, seat: int, first: int, last: int) -> Highs | None:
        """Of the rounds from `first` to `last`, if there are any. The earliest wins a tie."""
        query = """
            SELECT number, bankroll FROM results WHERE game = ? AND seat = ? AND number BETWEEN ? AND ?
            ORDER BY number"""
        values = game_id, seat, first - 1, last
        after = dict(self._database.read(query, values, lambda number, cents: (int(number), int(cents))))
        if first == 1 and (opening := self.opening_bankroll(game_id, seat)) is not None:
            after[0] = opening
        gains = {n: after[n] - after[n - 1] for n in after if n >= first and n - 1 in after}
        if not gains:
            return None
        peak, best = max(gains, key=after.__getitem__), max(gains, key=gains.__getitem__)
        return Highs(after[peak], peak, gains[best], best)

    def totals(self, game_id: int, seat: int, most_points: int) -> list[tuple[int, Totals]]:
        """A seat's totals after evenly spaced rounds, by round number, ending with the latest graded."""
        first_ungraded = self._database.value(f"SELECT number {UNGRADED} AND game = ? ORDER BY id", game_id)
        last = self._last_result(game_id, seat) if first_ungraded is None else first_ungraded - 1
        # A round that the seat sat out has no totals of its own, so it shows those of the one before.
        query = """
            SELECT value, (SELECT totals FROM results WHERE game = ? AND seat = ? AND number <= value
                           AND totals IS NOT NULL ORDER BY number DESC LIMIT 1) FROM json_each(?)"""
        values = game_id, seat, dump(spread(0, last, most_points))
        return self._database.read(query, values, lambda number, totals: (number, read_totals(totals)))

    def seating(self, game_id: int, seat: int, profile: str | None, bankroll: int) -> Statement:
        row = game_id, seat, profile and folded(profile), bankroll
        return f"INSERT OR IGNORE INTO seats VALUES (?, ?, {PROFILE_ID}, ?, NULL)", row

    def adding(self, game_id: int, seat: int, number: int, bankroll: int) -> Statement:
        return "REPLACE INTO results VALUES (?, ?, ?, ?, NULL)", (game_id, seat, number, bankroll)

    def _last_result(self, game_id: int, seat: int) -> int:
        query = "SELECT max(number) FROM results WHERE game = ? AND seat = ?"
        return int(self._database.value(query, game_id, seat) or 0)


def spread(first: int, last: int, most: int) -> list[int]:
    """At most `most` whole numbers, evenly spaced from `first` to `last`. The last is always one of them."""
    count = min(most, last - first + 1)
    return [last - (last - first) * step // max(count - 1, 1) for step in reversed(range(count))]
