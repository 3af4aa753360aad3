"""The last and the best test-out of a profile. A result that cannot be read is as if there were none."""

from typing import NamedTuple

from game.storage import Store
from game.storage.format.notation import Json
from game.training.drills.choices import Drill

KEY = "test-out/1"
"""A new format takes a new key, so an older game can never overwrite it."""


class Result(NamedTuple):
    """Of a test that was played to its end."""

    passed: bool
    short: bool
    right: int
    asked: int
    """Every move, bet and check that was marked."""
    next_drill: Drill | None
    """None if nothing was missed."""

    @property
    def in_brief(self) -> str:
        verdict = ("Short pass" if self.short else "Passed") if self.passed else "Not yet"
        return f"{verdict}: {self.right:,} of {self.asked:,}"

    @property
    def merit(self) -> tuple[bool, bool, float]:
        """A pass comes first, then a pass of the full test, and then the share that was right."""
        return self.passed, self.passed and not self.short, self.right / max(1, self.asked)


def last_result(store: Store, profile: str) -> Result | None:
    return _read(store.progress.get(profile, KEY), "last")


def best_result(store: Store, profile: str) -> Result | None:
    return _read(store.progress.get(profile, KEY), "best")


def keep_result(store: Store, profile: str, result: Result) -> None:
    best = max(best_result(store, profile) or result, result, key=lambda each: each.merit)
    store.progress.set(profile, KEY, {"last": result._asdict(), "best": best._asdict()})


def _read(kept: Json, which: str) -> Result | None:
    try:
        passed, short, right, asked, drill = (kept[which][name] for name in Result._fields)
    except (LookupError, TypeError):
        return None
    if list(map(type, (passed, short, right, asked))) != [bool, bool, int, int] or not 0 <= right <= asked:
        return None
    return Result(passed, short, right, asked, next((each for each in Drill if each == drill), None))
