"""What the title and the lobby say of the contests. To be quick, it reads none of the stops' files."""

from typing import NamedTuple

from game.storage import SavedGame, Store
from game.storage.format.version_2 import FREE_PLAY
from game.tour.event_records import PREFIX, event_records


class LeftContest(NamedTuple):
    key: str
    saved: SavedGame

    @property
    def noun(self) -> str:
        """An event's key ends with its kind."""
        return self.key.rpartition("/")[2] if self.key.startswith(PREFIX) else "daily deal"


def stars_won(store: Store) -> int:
    """By the current profile."""
    return sum(record.wins > 0 for record in event_records(store).values())


def contest_last_played(store: Store) -> LeftContest | None:
    """The latest of the current profile's saved games, unless that is free play."""
    latest = next(iter(store.saves.kinds()), FREE_PLAY)
    saved = None if latest == FREE_PLAY else store.saves.get(kind=latest)
    return None if saved is None else LeftContest(latest, saved)
