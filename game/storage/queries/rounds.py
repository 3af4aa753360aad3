"""The finished rounds."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce

from game.engine import Event, TableView, follow
from game.engine.events import RoundStarted
from game.players import Setup
from game.players.game_plan import GamePlan
from game.storage.database import Database, Statement
from game.storage.format.contents import NO_NOTES, PLAN, STRICT, Grades, Notes, WrittenRound, bets_under
from game.storage.format.notation import dump, read_time
from game.storage.format.plans import read_followed
from game.storage.format.records import GRADES, ROUND, SETUP, read_round
from game.storage.queries.profiles import PROFILE_ID, folded

PAGE = 50
AMONG = "IN (SELECT value FROM json_each(?))"
_ROUNDS = f"""
SELECT rounds.id, game, number, time, setup, record, grades FROM rounds JOIN games ON games.id = game
WHERE rounds.id {AMONG}"""


@dataclass(frozen=True)
class RoundRecord:
    id: int
    game: int
    round: int
    """From 1 in each game."""
    time: float
    """When it ended, in seconds since 1970."""
    opening: TableView
    """The cleared table, just before the first bet."""
    events: tuple[Event, ...]
    """From RoundStarted to RoundEnded, prompts included."""
    abandoned_at: int | None
    """If the game was ended in mid-round, the place of the first prompt that nobody really answered."""
    grades: Grades | None
    """One for each person who bet, or sat out with a plan. None until the round is graded."""
    saved_as: str
    """The player's own name for the table, if it had one then."""
    notes: Notes = NO_NOTES

    @cached_property
    def plans(self) -> dict[int, GamePlan]:
        """The count, ramp and unit of each person who had a plan then, by their first spot."""
        return {seat: read_followed(plan, self.opening.rules) for seat, plan in self.notes.plans}

    @cached_property
    def final(self) -> TableView:
        return reduce(follow, self.events, self.opening)


class Rounds:
    """`mistakes_only` means by `standard`, or by any standard if none is given. Bets count too."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def count(
        self,
        profile: str | None = None,
        game_id: int | None = None,
        mistakes_only: bool = False,
        standard: str | None = None,
    ) -> int:
        ids, _, values = _matching(profile, game_id, mistakes_only, standard)
        return int(self._database.value(f"SELECT count(*) FROM ({ids})", *values) or 0)

    def page(
        self,
        profile: str | None = None,
        game_id: int | None = None,
        mistakes_only: bool = False,
        offset: int = 0,
        limit: int = PAGE,
        standard: str | None = None,
    ) -> list[RoundRecord]:
        """Newest first. No skipped round is unpacked."""
        ids, order, values = _matching(profile, game_id, mistakes_only, standard)
        query = f"{ids} ORDER BY {order} LIMIT ? OFFSET ?"
        return self._with_ids(self._database.read(query, (*values, max(limit, 0), offset), int))

    def get(self, round_id: int) -> RoundRecord | None:
        return next(iter(self._database.read(_ROUNDS, (dump([round_id]),), _read_round)), None)

    def numbered(self, game_id: int, number: int) -> RoundRecord | None:
        """A game's round by its number. Counting along the index spares reading the rounds before it."""
        query = "SELECT id FROM rounds WHERE game = ? ORDER BY id LIMIT 1 OFFSET ?"
        found = self._with_ids(self._database.read(query, (game_id, number - 1), int))
        return next((record for record in found if record.round == number), None)

    def every(self) -> Iterator[RoundRecord]:
        """Oldest first, a page at a time. Both table and index give the ids, in case one is damaged."""
        sources = "NOT INDEXED", "INDEXED BY rounds_by_game"
        found = (self._database.read(f"SELECT id FROM rounds {source}", (), int) for source in sources)
        ids = sorted(set().union(*found))
        for first in range(0, len(ids), PAGE):
            yield from self._with_ids(ids[first : first + PAGE])

    def adding(self, game_id: int, number: int, time: float, played: WrittenRound) -> Statement:
        row = game_id, number, time, ROUND.write(played)
        return "INSERT INTO rounds (game, number, time, record) VALUES (?, ?, ?, ?)", row

    def _with_ids(self, ids: list[int]) -> list[RoundRecord]:
        found = {record.id: record for record in self._database.read(_ROUNDS, (dump(ids),), _read_round)}
        self._database.expect(len(found), len(ids))
        return [found[each] for each in dict.fromkeys(ids) if each in found]


def _matching(
    profile: str | None, game_id: int | None, mistakes_only: bool, standard: str | None
) -> tuple[str, str, list[object]]:
    """A query for the ids of some rounds, the order that puts the newest first, and the query's values."""
    # The plus sign keeps SQLite on the index that is already in order of rounds.
    filters = {
        f"profile = {PROFILE_ID}": None if profile is None else folded(profile),
        "+game = ?" if mistakes_only else "game = ?": game_id,
        f"+standard {AMONG}": dump(_keys_of(standard)) if mistakes_only and standard else None,
    }
    used = {condition: value for condition, value in filters.items() if value is not None}
    if mistakes_only:
        source, order = "DISTINCT round FROM mistakes", "round DESC"
    elif profile is not None:
        source, order = "round FROM career_rounds", "nth DESC"
    else:
        source, order = "id FROM rounds", "id DESC"
    return f"SELECT {source} WHERE {' AND '.join(used) or 1}", order, list(used.values())


def _keys_of(standard: str) -> tuple[str, str]:
    """Those of its mistakes in play and in betting. Whatever judges the moves, a plan judges the bets."""
    return standard, bets_under(STRICT if standard == STRICT else PLAN)


@lru_cache(maxsize=32)
def _read_setup(setup: bytes) -> Setup:
    return SETUP.read(setup)


def _read_round(
    round_id: int, game: int, number: int, time: float, setup: bytes, record: bytes, grades: bytes | None
) -> RoundRecord:
    graded = None if grades is None else GRADES.read(grades)
    table = _read_setup(setup)
    opening, events, abandoned_at, notes = read_round(record, table.rules)
    if RoundStarted(number) not in events[:1]:
        raise ValueError("The round is not the one that its row names.")
    return RoundRecord(
        round_id, game, number, read_time(time), opening, events, abandoned_at, graded, table.saved_as, notes
    )
