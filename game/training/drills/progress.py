"""What the trainer keeps with a profile. An entry that cannot be read is dropped, and the rest are kept."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from game.odds.counts import Count
from game.odds.index_plays import IndexPlay
from game.storage import Store
from game.storage.format.notation import Json
from game.training.drills.choices import DrillChoices
from game.training.drills.index_plays import play_topic
from game.training.drills.real_mistakes import chart_mistakes, index_mistakes
from game.training.drills.schedule import Memory, Schedule
from game.training.standards import AnyStandard

VERSION = 1
KEY = f"drills/{VERSION}"
"""A new format takes a new key and migrates from the last, so an older game can never overwrite it."""
LARGEST = 2**53


class Best(NamedTuple):
    right: int = 0
    milliseconds: int = 0

    @property
    def seconds(self) -> float:
        return self.milliseconds / 1000

    def beats(self, other: "Best | None") -> bool:
        """More right answers win, and then less time. A run with none right is no record."""
        other = other or Best()
        return (self.right, -self.milliseconds) > (other.right, -other.milliseconds)


class Checks(NamedTuple):
    """The count checks answered at the real table."""

    right: int = 0
    asked: int = 0

    def after(self, right: bool) -> "Checks":
        return Checks(self.right + right, self.asked + 1)


Row = TypeVar("Row", Best, Checks, Memory)


class Progress:
    def __init__(self, store: Store, profile: str) -> None:
        self.profile = profile
        self._store = store
        stored = _mapping(store.progress.get(profile, KEY))
        self.cells = _read_schedule(stored.get("cells"))
        self.indices = _read_schedule(stored.get("indices"))
        self.bests = _read_rows(stored.get("bests"), Best())
        self.checks = _read_row(stored.get("checks"), Checks()) or Checks()
        self._bookmark = _read_count(stored.get("bookmark"))
        self._index_bookmark = _read_count(stored.get("index bookmark"))

    def save(self) -> None:
        kept = {
            "cells": _write_schedule(self.cells),
            "indices": _write_schedule(self.indices),
            "bests": self.bests,
            "checks": self.checks,
            "bookmark": self._bookmark,
            "index bookmark": self._index_bookmark,
        }
        self._store.progress.set(self.profile, KEY, kept)

    def take_in_mistakes(self, standard: AnyStandard) -> None:
        """Schedule each new mistake of a real game for the strategy drill, once."""
        mistakes, bookmark = chart_mistakes(self._store, self.profile, standard, self._bookmark)
        for cell, cost in mistakes:
            self.cells.slipped(str(cell), cost)
        if bookmark != self._bookmark:
            self._bookmark = bookmark
            self.save()

    def take_in_index_mistakes(self, standard: AnyStandard, count: Count, plays: Sequence[IndexPlay]) -> None:
        """The same for the index drill, whose `plays` these are."""
        mistakes, bookmark = index_mistakes(
            self._store, self.profile, standard, self._index_bookmark, count, plays
        )
        for play, cost in mistakes:
            self.indices.slipped(play_topic(play, count).name, cost)
        if bookmark != self._index_bookmark:
            self._index_bookmark = bookmark
            self.save()


class Scorecard:
    """The score of one run of a drill. Progress is saved at every answer, so leaving early loses nothing."""

    def __init__(self, choices: DrillChoices, progress: Progress) -> None:
        self.choices = choices
        self.progress = progress
        self.marks: list[bool] = []
        self.seconds = 0.0
        self.to_beat = progress.bests.get(choices.record)

    @property
    def finished(self) -> bool:
        return len(self.marks) >= self.choices.questions

    @property
    def result(self) -> Best:
        return Best(sum(self.marks), round(1000 * self.seconds))

    @property
    def is_a_best(self) -> bool:
        return self.finished and self.result.beats(self.to_beat)

    @property
    def beat_the_record(self) -> bool:
        """A first run sets the record, however it goes, and that is nothing to cheer."""
        return self.is_a_best and self.to_beat is not None

    def mark(self, right: bool, seconds: float) -> None:
        """Score an answer, and the time that it took. Pre: the run is not finished."""
        self.marks.append(right)
        self.seconds += seconds
        if self.is_a_best:
            self.progress.bests[self.choices.record] = self.result
        self.progress.save()


def _write_schedule(schedule: Schedule) -> Json:
    return {"asked": schedule.asked, "memories": schedule.memories}


def _read_schedule(stored: Json) -> Schedule:
    memories = _read_rows(_mapping(stored).get("memories"), Memory())
    latest = max((memory.asked_at for memory in memories.values()), default=0)
    return Schedule(memories, max(latest, _read_count(_mapping(stored).get("asked"))))


def _read_rows(stored: Json, blank: Row) -> dict[str, Row]:
    return {name: row for name, values in _mapping(stored).items() if (row := _read_row(values, blank))}


def _read_row(values: Json, blank: Row) -> Row | None:
    if not isinstance(values, list) or list(map(type, values)) != list(map(type, blank)):
        return None
    for name, value in zip(blank._fields, values, strict=True):
        # A mistake from a real game is dated back to make it due, perhaps to before the first question.
        if isinstance(value, int) and not (-LARGEST if name == "asked_at" else 0) <= value <= LARGEST:
            return None
    return type(blank)(*values)


def _read_count(stored: Json) -> int:
    return stored if type(stored) is int and 0 <= stored <= LARGEST else 0


def _mapping(stored: Json) -> dict[str, Json]:
    return stored if isinstance(stored, dict) else {}
