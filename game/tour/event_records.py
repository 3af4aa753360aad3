"""What is kept of a profile's attempts at each event of the Tour."""

from operator import index
from typing import NamedTuple

from game.storage import Store
from game.storage.format.notation import Json

PREFIX = "tour/"
"""Every event's key begins so."""


class EventRecord(NamedTuple):
    """All the attempts at one event. Its fields' names are saved."""

    tries: int = 0
    wins: int = 0
    best: int | None = None
    """The most hands right in a test, the widest margin in a duel in cents, or the highest place."""
    ahead: int = 0
    """How often the player finished ahead of the stop's rival."""
    level: int = 0
    behind: int = 0

    def after(self, won: bool, score: int | None, lead: int | None, low_is_best: bool) -> "EventRecord":
        """With one more attempt. One that was given up has no `score`, and a test has no `lead`."""
        scores = [each for each in (self.best, score) if each is not None]
        best = (min if low_is_best else max)(scores, default=None)
        record = self._replace(tries=self.tries + 1, wins=self.wins + won, best=best)
        if lead is None:
            return record
        return record._replace(
            ahead=self.ahead + (lead > 0), level=self.level + (lead == 0), behind=self.behind + (lead < 0)
        )


def event_records(store: Store, profile: str | None = None) -> dict[str, EventRecord]:
    """By each event's key."""
    return dict(store.progress.under(profile or store.profiles.current, PREFIX, _read))


def _read(key: str, saved: Json) -> tuple[str, EventRecord]:
    return key, EventRecord(**{name: index(value) for name, value in saved.items() if value is not None})
