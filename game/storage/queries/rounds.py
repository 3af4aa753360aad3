"""The finished rounds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce

from game.engine import Event, Rules, TableView, follow
from game.storage.database import Database, Statement
from game.storage.format.contents import Grades, WrittenRound
from game.storage.format.records import GRADES, ROUND, SETUP, read_round
from game.storage.queries.profiles import PROFILE_ID, folded

PAGE = 50
_ROUNDS = (
    "SELECT rounds.id, game, number, time, setup, record, grades FROM rounds JOIN games ON games.id = game"
)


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
    """One for each person who bet. None until the round is graded."""

    @cached_property
    def final(self) -> TableView:
        return reduce(follow, self.events, self.opening)


class Rounds:
    """`mistakes_only` means by `standard`, or by any standard if none is given."""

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
        """Newest first. The offset is counted off in an index, so no skipped round is read."""
        ids, order, values = _matching(profile, game_id, mistakes_only, standard)
        page = f"rounds.id IN ({ids} ORDER BY {order} LIMIT ? OFFSET ?) ORDER BY rounds.id DESC"
        return self._where(page, (*values, max(limit, 0), offset))

    def get(self, round_id: int) -> RoundRecord | None:
        return next(iter(self._where("rounds.id = ?", (round_id,))), None)

    def every(self) -> Iterator[RoundRecord]:
        """Oldest first, a page at a time."""
        last = self._database.value("SELECT max(id) FROM rounds") or 0
        for first in range(1, last + 1, PAGE):
            yield from self._where("rounds.id BETWEEN ? AND ? ORDER BY 1", (first, first + PAGE - 1))

    def adding(self, game_id: int, number: int, time: float, played: WrittenRound) -> Statement:
        row = game_id, number, time, ROUND.write(played)
        return "INSERT INTO rounds (game, number, time, record) VALUES (?, ?, ?, ?)", row

    def _where(self, condition: str, values: Sequence[object]) -> list[RoundRecord]:
        return self._database.read(f"{_ROUNDS} WHERE {condition}", values, _read_round)


def _matching(
    profile: str | None, game_id: int | None, mistakes_only: bool, standard: str | None
) -> tuple[str, str, list[object]]:
    """A query for the ids of some rounds, the order that puts the newest first, and the query's values."""
    # The plus sign keeps SQLite on the index that is already in order of rounds.
    filters = {
        f"profile = {PROFILE_ID}": None if profile is None else folded(profile),
        "+game = ?" if mistakes_only else "game = ?": game_id,
        "standard = ?": standard if mistakes_only else None,
    }
    used = {condition: value for condition, value in filters.items() if value is not None}
    if mistakes_only:
        source, order = "DISTINCT round FROM mistakes", "round DESC"
    elif profile is not None:
        source, order = "round FROM career_rounds", "nth DESC"
    else:
        source, order = "id FROM rounds INDEXED BY rounds_by_game", "game DESC, id DESC"
    return f"SELECT {source} WHERE {' AND '.join(used) or 1}", order, list(used.values())


@lru_cache(maxsize=32)
def _rules_of(setup: bytes) -> Rules:
    return SETUP.read(setup).rules


def _read_round(
    round_id: int, game: int, number: int, time: float, setup: bytes, record: bytes, grades: bytes | None
) -> RoundRecord:
    graded = None if grades is None else GRADES.read(grades)
    return RoundRecord(round_id, game, number, time, *read_round(record, _rules_of(setup)), graded)
