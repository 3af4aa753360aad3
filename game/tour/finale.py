"""The Tour's ending: whether it is still to be seen, and what it says of the journey."""

from enum import IntEnum
from typing import NamedTuple

from game.storage import Store
from game.tour.contests import EVENTS, TourEvent
from game.tour.progress import TourProgress
from game.tour.stops import STOPS

_SEEN_KEY = "finale"


class Honour(IntEnum):
    """Each has an ending of its own. Its values are saved."""

    NONE = 0
    FINISHER = 1
    CHAMPION = 2


class TourSummary(NamedTuple):
    """Only what the events' own records tell, since the career counts free play too."""

    played: int
    """Attempts at events, won or not."""
    never_lost: int
    """Events that were won at every attempt."""
    rivals_matched: int
    """Those whom the player has finished level with, or ahead of."""
    to_win: tuple[TourEvent, ...]


def honour_of(progress: TourProgress) -> Honour:
    return Honour.CHAMPION if progress.champion else Honour.FINISHER if progress.finished else Honour.NONE


def finale_due(store: Store) -> bool:
    """Whether the current profile has earned an ending that it has not seen."""
    return honour_of(TourProgress.of(store)) > _seen(store)


def note_finale_seen(store: Store, honour: Honour) -> None:
    if honour > _seen(store):
        store.progress.set(store.profiles.current, _SEEN_KEY, honour.value)


def summary_of(progress: TourProgress) -> TourSummary:
    records = [progress.record(event) for event in EVENTS]
    return TourSummary(
        played=sum(record.tries for record in records),
        never_lost=sum(0 < record.wins == record.tries for record in records),
        rivals_matched=sum(score.ahead + score.level > 0 for score in map(progress.head_to_head, STOPS)),
        to_win=tuple(event for event in EVENTS if not progress.has_won(event)),
    )


def _seen(store: Store) -> int:
    seen = store.progress.get(store.profiles.current, _SEEN_KEY)
    return seen if isinstance(seen, int) else Honour.NONE
