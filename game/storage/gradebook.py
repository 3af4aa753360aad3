"""Keeps each round's grades, and the running totals from which reviews and careers are drawn."""

from typing import NamedTuple

from game.storage.database import Statement
from game.storage.grades import Grades, SeatGrade, Totals, read_totals, write_grades, write_totals
from game.storage.history import History, RoundRecord, spread
from game.storage.notation import dump
from game.storage.profiles import PROFILE_ID, folded

_UNGRADED = "FROM rounds INDEXED BY rounds_ungraded WHERE grades IS NULL"
_AMONG = "IN (SELECT value FROM json_each(?))"
_COUNT_CELL = """
INSERT INTO cells VALUES (?, ?, ?, 1, ?, ?) ON CONFLICT (profile, standard, cell) DO UPDATE
SET decisions = decisions + 1, mistakes = mistakes + excluded.mistakes, cost = cost + excluded.cost"""


class CareerCounts(NamedTuple):
    """A streak counts rounds won, or if negative lost; a push leaves it alone."""

    rounds: int = 0
    wins: int = 0
    losses: int = 0
    pushes: int = 0
    blackjacks: int = 0
    net: int = 0
    wagered: int = 0
    streak: int = 0
    best_streak: int = 0
    worst_streak: int = 0


class CareerPoint(NamedTuple):
    rounds: int
    bankroll: int | None
    totals: Totals | None
    """None until that round is graded."""


class CellRecord(NamedTuple):
    decisions: int
    mistakes: int
    cost: float


class MistakeNote(NamedTuple):
    round_id: int
    step: int
    cell: str
    cost: float


class Gradebook(History):
    """One part of a Store. Rounds are graded oldest first, so each total builds on the one before."""

    def count_ungraded(self, game_id: int | None = None) -> int:
        query = f"SELECT count(*) {_UNGRADED} AND game = coalesce(?, game)"
        return int(self.database.value(query, game_id) or 0)

    def next_ungraded(self) -> RoundRecord | None:
        """The oldest round with no grades. One that cannot be read is passed over for good."""
        passed_over = None
        while (round_id := self._next_ungraded_id()) not in (None, passed_over):
            if record := self.round(round_id):
                return record
            self.database.write(_marking(round_id, ()))
            passed_over = round_id
        return None

    def keep_grades(self, record: RoundRecord, grades: Grades) -> None:
        """Does nothing unless this is still the next ungraded round, so nothing is counted twice."""

        def plan() -> list[Statement]:
            time = self.database.value("SELECT time FROM rounds WHERE id = ?", self._next_ungraded_id())
            if self._next_ungraded_id() != record.id or time != record.time:
                return []
            changes = [change for grade in grades for change in self._adding(record, grade)]
            return [_marking(record.id, grades), *changes]

        self.database.write_planned(plan)

    def opening_bankroll(self, game_id: int, seat: int) -> int | None:
        """None if there is no such seat."""
        query = "SELECT bankroll FROM seats WHERE game = ? AND seat = ?"
        bankroll: int | None = self.database.value(query, game_id, seat)
        return bankroll

    def bankrolls(self, game_id: int, seat: int, most_points: int) -> list[int]:
        """A seat's bankroll at the start and after evenly spaced rounds, ending with the latest."""
        numbers = spread(0, self._last_result(game_id, seat), most_points)
        query = (
            f"SELECT bankroll FROM results WHERE game = ? AND seat = ? AND number {_AMONG} ORDER BY number"
        )
        later = self.database.read(query, (game_id, seat, dump(numbers)), int)
        opening = self.opening_bankroll(game_id, seat)
        return [opening, *later] if opening is not None and 0 in numbers else later

    def game_totals(self, game_id: int, seat: int, most_points: int) -> list[tuple[int, Totals]]:
        """A seat's totals after evenly spaced rounds, by round number, ending with the latest graded."""
        first_ungraded = self.database.value(f"SELECT number {_UNGRADED} AND game = ? ORDER BY id", game_id)
        last = self._last_result(game_id, seat) if first_ungraded is None else first_ungraded - 1
        # A round that the seat sat out has no totals of its own, so it shows those of the one before.
        query = """
            SELECT value, (SELECT totals FROM results WHERE game = ? AND seat = ? AND number <= value
                           AND totals IS NOT NULL ORDER BY number DESC LIMIT 1) FROM json_each(?)"""
        values = game_id, seat, dump(spread(0, last, most_points))
        return self.database.read(query, values, lambda number, totals: (number, read_totals(totals)))

    def costliest_mistakes(self, game_id: int, seat: int, standard: str, limit: int) -> list[MistakeNote]:
        query = """SELECT round, step, cell, cost FROM mistakes WHERE game = ? AND seat = ? AND standard = ?
                   ORDER BY cost DESC LIMIT ?"""
        return self.database.read(query, (game_id, seat, standard, limit), MistakeNote)

    def mistakes_after(self, profile: str, standard: str, round_id: int, limit: int) -> list[MistakeNote]:
        """A profile's latest mistakes in rounds after the given one, oldest first."""
        query = f"""SELECT round, step, cell, cost FROM mistakes
                    WHERE round > ? AND standard = ? AND profile = {PROFILE_ID} ORDER BY round DESC LIMIT ?"""
        return sorted(self.database.read(query, (round_id, standard, folded(profile), limit), MistakeNote))

    def career_counts(self, profile: str) -> CareerCounts:
        query = """SELECT rounds, wins, losses, pushes, blackjacks, net, wagered, streak, best_streak,
                   worst_streak FROM profiles WHERE folded = ?"""
        return next(iter(self.database.read(query, (folded(profile),), CareerCounts)), CareerCounts())

    def career_totals(self, profile: str) -> Totals:
        return self._totals("profiles WHERE folded = ?", folded(profile))

    def career_points(self, profile: str, most_points: int) -> list[CareerPoint]:
        """The career as it stood after evenly spaced rounds, ending with the latest."""
        rounds = spread(1, self.career_counts(profile).rounds, most_points)
        query = f"""SELECT nth, bankroll, totals FROM career_rounds
                    WHERE profile = {PROFILE_ID} AND nth {_AMONG} ORDER BY nth"""
        return self.database.read(
            query,
            (folded(profile), dump(rounds)),
            lambda nth, bankroll, totals: CareerPoint(nth, bankroll, read_totals(totals) if totals else None),
        )

    def cells(self, profile: str, standard: str) -> dict[str, CellRecord]:
        query = (
            f"SELECT cell, decisions, mistakes, cost FROM cells WHERE profile = {PROFILE_ID} AND standard = ?"
        )
        values = folded(profile), standard
        return dict(self.database.read(query, values, lambda cell, *counts: (cell, CellRecord(*counts))))

    def _next_ungraded_id(self) -> int | None:
        round_id: int | None = self.database.value(f"SELECT id {_UNGRADED} ORDER BY game, id LIMIT 1")
        return round_id

    def _last_result(self, game_id: int, seat: int) -> int:
        query = "SELECT max(number) FROM results WHERE game = ? AND seat = ?"
        return int(self.database.value(query, game_id, seat) or 0)

    def _totals(self, source: str, *values: object) -> Totals:
        return next(iter(self.database.read(f"SELECT totals FROM {source}", values, read_totals)), Totals())

    def _adding(self, record: RoundRecord, grade: SeatGrade) -> list[Statement]:
        place, at_seat = (record.game, grade.seat), "WHERE game = ? AND seat = ?"
        profile = self.database.value(f"SELECT profile FROM seats {at_seat}", *place)
        totals = write_totals(self._totals(f"seats {at_seat}", *place).plus(grade))
        changes: list[Statement] = [
            (f"UPDATE seats SET totals = ? {at_seat}", (totals, *place)),
            (f"UPDATE results SET totals = ? {at_seat} AND number = ?", (totals, *place, record.round)),
        ]
        if profile is not None:
            career = write_totals(self._totals("profiles WHERE id = ?", profile).plus(grade))
            changes += [
                ("UPDATE profiles SET totals = ? WHERE id = ?", (career, profile)),
                (
                    "UPDATE career_rounds SET totals = ? WHERE round = ? AND +profile = ?",
                    (career, record.id, profile),
                ),
            ]
        for decision in grade.decisions:
            for standard, verdict in decision.verdicts.items():
                if verdict.mistake:
                    row = record.id, standard, decision.step, *place, profile, decision.cell, verdict.cost
                    changes.append(("REPLACE INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row))
                if profile is not None:
                    changes.append(
                        (_COUNT_CELL, (profile, standard, decision.cell, verdict.mistake, verdict.cost))
                    )
        return changes


def _marking(round_id: int, grades: Grades) -> Statement:
    return "UPDATE rounds SET grades = ? WHERE id = ?", (write_grades(grades), round_id)
