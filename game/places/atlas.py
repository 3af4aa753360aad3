"""All the places, and which of them a table is played in."""

from functools import lru_cache
from pathlib import Path

from game.engine.rules import OPTIONS, Rules, table_name, table_title
from game.places.place import Place
from game.places.reading import read_places

PLACES = read_places(Path(__file__).with_name("data"))


def open_places() -> tuple[Place, ...]:
    return tuple(place for place in PLACES if place.is_open)


def place_of(rules: Rules) -> Place | None:
    """The place that has exactly these rules. A custom table has none."""
    place = place_for(rules)
    return place if place.rules == rules else None


@lru_cache(maxsize=32)
def place_for(rules: Rules) -> Place:
    """Where a table is played. A custom one borrows, of the places that deal its game, the most alike."""

    def differences(place: Place) -> tuple[bool, int]:
        changed = sum(getattr(place.rules, key) != getattr(rules, key) for key in OPTIONS)
        return place.rules.game != rules.game, changed

    return min(open_places(), key=differences)


def name_of_table(rules: Rules, stored_name: str) -> str:
    """What the window calls a table: the player's own name for it, or else the name on its poster."""
    place = place_of(rules) if stored_name == table_name(rules) else None
    return place.name if place else table_title(stored_name)
