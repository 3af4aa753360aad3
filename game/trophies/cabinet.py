"""One profile's trophies, and how near it is to the rest."""

import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from operator import index
from typing import Any, TypeVar

from game.storage import Store
from game.storage.database import Statement
from game.storage.format.notation import Json, read_time
from game.trophies.catalogue import PrizeKind, Trophy, all_trophies
from game.trophies.feats import Deed

T = TypeVar("T")

KEY = "trophies"


@dataclass(frozen=True)
class Cabinet:
    """Its fields' names are saved. Feats and trophies that this release does not know are kept."""

    times: Mapping[str, int] = field(default_factory=dict)
    """How often each feat has been done."""
    which: Mapping[str, list[str]] = field(default_factory=dict)
    """The different ways in which each has been, for the feats that tell them apart."""
    earned: Mapping[str, float] = field(default_factory=dict)
    """When each trophy was won, by its key."""
    announced: Mapping[str, bool] = field(default_factory=dict)

    @classmethod
    def of(cls, store: Store, profile: str | None = None) -> "Cabinet":
        """A record that cannot be read is left out, and the player is told."""
        return next(iter(store.progress.under(profile or store.profiles.current, KEY, _read)), cls())

    def has(self, trophy: Trophy) -> bool:
        return trophy.key in self.earned

    def progress(self, trophy: Trophy) -> int:
        """From 0 to the trophy's goal."""
        if self.has(trophy):
            return trophy.goal
        which = self.which.get(trophy.feat, [])
        if trophy.only:
            return int(trophy.only in which)
        return min(trophy.goal, self.times.get(trophy.feat, 0) + len(which))

    @property
    def trophies(self) -> tuple[Trophy, ...]:
        """Those that are won, oldest first."""
        return tuple(sorted(filter(self.has, all_trophies()), key=lambda trophy: self.earned[trophy.key]))

    @property
    def unannounced(self) -> tuple[Trophy, ...]:
        return tuple(trophy for trophy in self.trophies if trophy.key not in self.announced)

    def after(self, deeds: Iterable[Deed], now: float) -> "Cabinet":
        """With these deeds counted, and any trophies that they complete."""
        times, which = dict(self.times), dict(self.which)
        for deed in deeds:
            if not deed.which:
                times[deed.feat] = times.get(deed.feat, 0) + 1
            elif deed.which not in (known := which.get(deed.feat, [])):
                which[deed.feat] = [*known, deed.which]
        counted = replace(self, times=times, which=which)
        complete = {trophy.key: now for trophy in all_trophies() if counted.progress(trophy) == trophy.goal}
        return replace(counted, earned={**complete, **self.earned})


def awarding(store: Store, profile: str, deeds: Iterable[Deed]) -> list[Statement]:
    """For the transaction in which the deeds were done. It can hold only one of these for a profile."""
    before = Cabinet.of(store, profile)
    after = before.after(deeds, time.time())
    return [] if after == before else [store.progress.setting(profile, KEY, _written(store, profile, after))]


def mark_announced(store: Store, profile: str, trophies: Iterable[Trophy]) -> None:
    cabinet = Cabinet.of(store, profile)
    told = {trophy.key: True for trophy in trophies if trophy in cabinet.unannounced}
    if told:
        after = replace(cabinet, announced={**cabinet.announced, **told})
        store.progress.set(profile, KEY, _written(store, profile, after))


def locked_prizes(store: Store, kind: PrizeKind) -> dict[str, Trophy]:
    """What the current profile cannot use yet, by key, with the trophy that would unlock each.

    A portrait is a profile's own. The cards are the whole table's, so anybody's back is everybody's.
    """
    owners = (
        [each.name for each in store.profiles.all()] if kind is PrizeKind.BACK else [store.profiles.current]
    )
    cabinets = [Cabinet.of(store, name) for name in owners]
    return {
        trophy.prize.key: trophy
        for trophy in all_trophies()
        if trophy.prize and trophy.prize.kind is kind and not any(each.has(trophy) for each in cabinets)
    }


def _saved(store: Store, profile: str) -> dict[str, Any]:
    saved = store.progress.get(profile, KEY)
    return saved if isinstance(saved, dict) else {}


def _written(store: Store, profile: str, cabinet: Cabinet) -> dict[str, Any]:
    return _saved(store, profile) | vars(cabinet)


def _read(_: str, saved: Json) -> Cabinet:
    def entries(name: str, read: Callable[[Json], T]) -> dict[str, T]:
        return {key: read(value) for key, value in saved.get(name, {}).items()}

    return Cabinet(
        entries("times", index),
        entries("which", list),
        entries("earned", read_time),
        entries("announced", bool),
    )
