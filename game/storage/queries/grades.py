"""Each round's grades, the totals that they add to, and the mistakes in them."""

from typing import NamedTuple

from game.storage.database import Database, Statement
from game.storage.format.contents import Grades, SeatGrade
from game.storage.format.records import GRADES, TOTALS, read_totals
from game.storage.format.totals import Totals
from game.storage.queries.profiles import PROFILE_ID, folded
from game.storage.queries.rounds import RoundRecord, Rounds

UNGRADED = "FROM rounds INDEXED BY rounds_ungraded WHERE grades IS NULL"
_COUNT_CELL = """
INSERT INTO cells VALUES (?, ?, ?, 1, ?, ?) ON CONFLICT (profile, standard, cell) DO UPDATE
SET decisions = decisions + 1, mistakes = mistakes + excluded.mistakes, cost = cost + excluded.cost"""


class MistakeNote(NamedTuple):
    round_id: int
    step: int
    cell: str
    cost: float


class Mistakes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def costliest(self, game_id: int, seat: int, standard: str, limit: int) -> list[MistakeNote]:
        query = """SELECT round, step, cell, cost FROM mistakes WHERE game = ? AND seat = ? AND standard = ?
                   ORDER BY cost DESC LIMIT ?"""
        return self._database.read(query, (game_id, seat, standard, limit), MistakeNote)

    def after(self, profile: str, standard: str, round_id: int, limit: int) -> list[MistakeNote]:
        """A profile's latest mistakes in rounds after the given one, oldest first."""
        query = f"""SELECT round, step, cell, cost FROM mistakes
                    WHERE round > ? AND standard = ? AND profile = {PROFILE_ID} ORDER BY round DESC LIMIT ?"""
        return sorted(self._database.read(query, (round_id, standard, folded(profile), limit), MistakeNote))


class Gradebook:
    """Rounds are graded oldest first, so each total builds on the one before."""

    def __init__(self, database: Database, rounds: Rounds) -> None:
        self._database = database
        self._rounds = rounds

    def count_ungraded(self, game_id: int | None = None) -> int:
        query = f"SELECT count(*) {UNGRADED} AND game = coalesce(?, game)"
        return int(self._database.value(query, game_id) or 0)

    def next_ungraded(self) -> RoundRecord | None:
        """The oldest round with no grades. One that cannot be read is passed over for good."""
        passed_over = None
        while (round_id := self._next_ungraded_id()) not in (None, passed_over):
            if record := self._rounds.get(round_id):
                return record
            self._database.write(_marking(round_id, ()))
            passed_over = round_id
        return None

    def keep(self, record: RoundRecord, grades: Grades) -> None:
        """Does nothing unless this is still the next ungraded round, so nothing is counted twice."""

        def plan() -> list[Statement]:
            time = self._database.value("SELECT time FROM rounds WHERE id = ?", self._next_ungraded_id())
            if self._next_ungraded_id() != record.id or time != record.time:
                return []
            changes = [change for grade in grades for change in self._adding(record, grade)]
            return [_marking(record.id, grades), *changes]

        self._database.write_planned(plan)

    def _next_ungraded_id(self) -> int | None:
        round_id: int | None = self._database.value(f"SELECT min(id) {UNGRADED}")
        return round_id

    def _totals(self, source: str, *values: object) -> Totals:
        return self._database.first(f"SELECT totals FROM {source}", values, read_totals) or Totals()

    def _adding(self, record: RoundRecord, grade: SeatGrade) -> list[Statement]:
        place, at_seat = (record.game, grade.seat), "WHERE game = ? AND seat = ?"
        profile = self._database.value(f"SELECT profile FROM seats {at_seat}", *place)
        totals = TOTALS.write(self._totals(f"seats {at_seat}", *place).plus(grade))
        changes: list[Statement] = [
            (f"UPDATE seats SET totals = ? {at_seat}", (totals, *place)),
            (f"UPDATE results SET totals = ? {at_seat} AND number = ?", (totals, *place, record.round)),
        ]
        if profile is not None:
            career = TOTALS.write(self._totals("profiles WHERE id = ?", profile).plus(grade))
            changes += [
                ("UPDATE profiles SET totals = ? WHERE id = ?", (career, profile)),
                (
                    "UPDATE career_rounds SET totals = ? WHERE round = ? AND +profile = ?",
                    (career, record.id, profile),
                ),
            ]
            changes += [
                (_COUNT_CELL, (profile, standard, decision.cell, mark.mistake, mark.cost))
                for decision in grade.decisions
                if not decision.hinted
                for standard, mark in decision.marks.items()
            ]
        for mistake in grade.mistakes():
            row = record.id, mistake.key, mistake.step, *place, profile, mistake.cell, mistake.rank
            changes.append(("REPLACE INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row))
        return changes


def _marking(round_id: int, grades: Grades) -> Statement:
    return "UPDATE rounds SET grades = ? WHERE id = ?", (GRADES.write(grades), round_id)
