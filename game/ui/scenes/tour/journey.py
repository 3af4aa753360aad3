"""The token's way to a place that has newly opened. Each profile sees it once."""

import math

from game.ui.kit import Host
from game.ui.kit.motion import blend, ease, part
from game.ui.sound import Sound

REACHED_KEY = "map_reached"
WAIT_SECONDS, TRAVEL_SECONDS, UNLOCK_SECONDS = 0.4, 1.2, 0.7
LONGEST_TRAVEL = 3.0
BOBS, BOB_SECONDS, BOB_HEIGHT = 3, 1.1, 5
"""Then the token rests, so that the map costs nothing while it waits."""


class Journey:
    """Stops are known by their numbers."""

    def __init__(self, host: Host, goal: int) -> None:
        self._host = host
        reached = host.store.progress.get(host.store.profiles.current, REACHED_KEY)
        self.goal = goal
        self.start = max(1, min(reached, goal)) if isinstance(reached, int) else 1
        self._remembered = self.start == goal
        travel = min(LONGEST_TRAVEL, TRAVEL_SECONDS * (goal - self.start))
        self._arrives_at = WAIT_SECONDS + travel if travel else 0.0
        self._ends_at = self._arrives_at + UNLOCK_SECONDS if travel else 0.0
        self._rests_at = self._ends_at + BOBS * BOB_SECONDS
        self._age = 0.0 if host.settings.animated else self._rests_at
        self._chimed = self._remembered

    @property
    def over(self) -> bool:
        return self._age >= self._ends_at

    @property
    def position(self) -> float:
        """2.5 is halfway from the second stop to the third."""
        if self._age >= self._arrives_at:
            return self.goal
        return blend(self.start, self.goal, ease(part(self._age, WAIT_SECONDS, self._arrives_at)))

    @property
    def bob(self) -> float:
        """How far the token has risen."""
        return BOB_HEIGHT * math.sin(math.pi * BOBS * part(self._age, self._ends_at, self._rests_at)) ** 2

    def unlocked(self, number: int) -> float:
        """How far a stop's lock has dropped, from 0 to 1."""
        if number == self.goal > self.start:
            return part(self._age, self._arrives_at, self._ends_at)
        return 1.0 if number <= self.position else 0.0

    def hurry(self) -> None:
        self._age = max(self._age, self._ends_at)

    def update(self, dt: float) -> bool:
        """No time passes in a rehearsal, which therefore leaves the journey still to be seen."""
        store, settings = self._host.store, self._host.settings
        if dt and not self._remembered:
            store.progress.set(store.profiles.current, REACHED_KEY, self.goal)
            self._remembered = True
        moving = self._age < self._rests_at
        self._age = self._age + dt / settings.pace if settings.animated else self._rests_at
        if not self._chimed and self._age >= self._arrives_at:
            self._host.play(Sound.BONUS)
            self._chimed = True
        return moving
