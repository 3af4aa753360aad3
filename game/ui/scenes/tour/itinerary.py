"""What the map needs to know of the current profile, read once from the store."""

from game.storage import Store
from game.tour.contests import EVENTS, TourEvent, events_at
from game.tour.feats import trophy_at_stake
from game.tour.progress import TourProgress
from game.tour.stops import STOPS, Stop
from game.trophies import Cabinet, Trophy


class Itinerary:
    def __init__(self, store: Store) -> None:
        self.progress = TourProgress.of(store)
        self._cabinet = Cabinet.of(store)
        self._prizes: dict[int, list[Trophy | None]] = {}
        self._left: dict[str, int] = {}
        """The next hand of each event that was left in the middle, by its key and with the latest first."""
        keys = {event.key for event in EVENTS}
        for kind in store.saves.kinds():
            if kind in keys and (saved := store.saves.get(kind=kind)) is not None:
                self._left[kind] = saved.next_round

    def hand_left_at(self, event: TourEvent) -> int | None:
        return self._left.get(event.key)

    def prize_for(self, event: TourEvent) -> Trophy | None:
        """One that any event at the stop would earn alike is worth naming only if it unlocks something."""
        events, number = events_at(event.stop), event.stop.number
        if number not in self._prizes:
            self._prizes[number] = [trophy_at_stake(each, self.progress, self._cabinet) for each in events]
        trophies = self._prizes[number]
        trophy = trophies[events.index(event)]
        return trophy if trophy and (trophy.prize or trophies.count(trophy) < len(events)) else None

    def has_played_at(self, stop: Stop) -> bool:
        return any(map(self._has_begun, events_at(stop)))

    @property
    def is_new(self) -> bool:
        return not any(map(self._has_begun, EVENTS))

    @property
    def furthest(self) -> Stop:
        return self.progress.open_stops[-1]

    def stars_short_of(self, stop: Stop) -> int:
        return max(0, stop.stars_needed - self.progress.stars)

    def next_stop(self) -> Stop:
        """Where an event was last left, or the first place with no star, or the furthest with one to win."""
        left = next((event.stop for key in self._left for event in EVENTS if event.key == key), None)
        unwon = [event.stop for event in EVENTS if not self.progress.has_won(event)]
        starless = [stop for stop in STOPS if not self.progress.stars_at(stop)]
        return left or next(filter(self.progress.is_open, (*starless, *reversed(unwon))), STOPS[-1])

    def next_event(self, stop: Stop) -> TourEvent:
        """One that was left, or else the first that is still to win."""
        events = events_at(stop)
        left = (event for key in self._left for event in events if event.key == key)
        unwon = (event for event in events if not self.progress.has_won(event))
        return next(left, None) or next(unwon, events[-1])

    def _has_begun(self, event: TourEvent) -> bool:
        record = self.progress.record(event)
        return record.tries > 0 or event.key in self._left
