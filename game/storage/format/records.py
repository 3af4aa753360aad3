"""Writes each kind of record in today's format, and reads it in any that has been released.

>>> from game.engine import Card, events
>>> write_event(events.CardDealt(2, 0, Card.parse("AS")))
['c', 2, 0, 'z']
"""

from functools import lru_cache, partial

from game.engine import BetWanted, Event, MoveWanted, Prompt, Rules, TableView
from game.engine.snapshot import Snapshot
from game.storage.format import version_1, version_2
from game.storage.format.contents import Grades, Journal, Notes
from game.storage.format.notation import Json, Kind, as_text, pack, packed, unpack
from game.storage.format.totals import Totals

RULES = as_text(version_1.RULES)
SETUP = packed(version_1.SETUP)
LAST_SETUP = as_text(version_1.SETUP)
OPENING = version_1.OPENING
"""Of a table that is cleared and shuffled, just before a round starts."""
ROUND = packed(version_1.ROUND)
DECK = packed(version_1.DECK)
GRADES: Kind[Grades] = packed(version_1.GRADES)
TOTALS = as_text(version_1.TOTALS)

_EVENTS = version_2.EVENTS  # A new kind of event joins these, with a tag of its own.
_TAGS = {form.make: tag for tag, form in _EVENTS.items()}
_TABLES_IN_MEMORY = 32


def write_event(event: Event) -> list[Json]:
    tag = _TAGS[type(event)]
    return [tag, *_EVENTS[tag].write(event)]


def read_event(written: list[Json], rules: Rules) -> Event:
    """The rules are written once for the game, not in each of its prompts."""
    form, facts = _EVENTS[written[0]], written[1:]
    event: Event = form.read(facts, rules=rules) if form.make in (BetWanted, MoveWanted) else form.read(facts)
    return event


def write_saved_game(snapshot: Snapshot, journal: Journal, rules: Rules) -> bytes:
    return pack([_snapshot_at(rules).write(snapshot), version_1.JOURNAL.write(journal)])


def read_saved_game(data: bytes, rules: Rules) -> tuple[Snapshot, Journal]:
    written, journal = unpack(data)
    snapshot = _snapshot_at(rules).read(written)
    if not isinstance(snapshot.prompt, Prompt):
        raise ValueError("A saved game must stand at a decision.")
    return snapshot, version_1.JOURNAL.read(journal)


def read_round(data: bytes, rules: Rules) -> tuple[TableView, tuple[Event, ...], int | None, Notes]:
    played = ROUND.read(data)
    events = tuple([read_event(event, rules) for event in played.events])
    return OPENING.read(played.opening, rules=rules), events, played.abandoned_at, played.notes


def read_totals(text: str | None) -> Totals:
    """Nothing is written until a round has been graded."""
    return Totals() if text is None else TOTALS.read(text)


@lru_cache(maxsize=_TABLES_IN_MEMORY)
def _snapshot_at(rules: Rules) -> Kind[Snapshot]:
    return version_1.snapshot(prompt=Kind(write_event, partial(read_event, rules=rules)))
