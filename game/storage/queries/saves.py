"""The games in progress. Each profile has its own."""

from dataclasses import replace
from typing import NamedTuple

from game.engine import Game, Rules
from game.players import Seat, Setup
from game.players.seating import with_distinct_names
from game.storage.database import Database, Statement
from game.storage.format.contents import Journal
from game.storage.format.records import SETUP, read_saved_game, write_saved_game
from game.storage.format.version_2 import FREE_PLAY
from game.storage.queries.games import HOLDERS
from game.storage.queries.profiles import PROFILE_ID, Profiles, folded
from game.storage.queries.settings import SavedTables

_SAVED = f"""
SELECT game, started, kind, setup, state FROM saved_games CROSS JOIN games ON id = game
WHERE kind = ? AND game IN (SELECT game FROM {HOLDERS} WHERE profile = {PROFILE_ID}) ORDER BY game DESC"""
_KINDS = f"""
SELECT kind FROM {HOLDERS} held CROSS JOIN games ON games.id = held.game WHERE profile = {PROFILE_ID}
ORDER BY coalesce((SELECT time FROM rounds WHERE game = games.id ORDER BY id DESC LIMIT 1), started) DESC"""
_DISPLACE = f"""
DELETE FROM saved_games WHERE game IN (
    SELECT held.game FROM games new, {HOLDERS} held CROSS JOIN games old ON old.id = held.game
    WHERE new.id = ? AND old.id != new.id AND old.kind = new.kind
    AND (held.profile = new.starter OR held.profile IN (SELECT profile FROM seats WHERE game = new.id))
)"""


class SavedGame(NamedTuple):
    """What Continue would go back to. It gives no card away."""

    game_id: int
    table_name: str
    rules: Rules
    round: int
    round_open: bool
    match_rounds: int | None
    seats: tuple[Seat, ...]
    bankrolls: tuple[int, ...]

    @property
    def next_round(self) -> int:
        """The one that is open, or else the one to be dealt."""
        return self.round + (not self.round_open)


class LoadedGame(NamedTuple):
    game_id: int
    started: float
    kind: str
    setup: Setup
    game: Game
    journal: Journal


class Saves:
    """With no profile named, each method means the current one."""

    def __init__(self, database: Database, profiles: Profiles, tables: SavedTables) -> None:
        self._database = database
        self._profiles = profiles
        self._tables = tables

    def get(self, profile: str | None = None, kind: str = FREE_PLAY) -> SavedGame | None:
        loaded = self.load(profile, kind)
        if loaded is None:
            return None
        view, setup = loaded.game.view(), loaded.setup
        progress = view.round, view.round_open, view.match_rounds
        bankrolls = tuple(seat.bankroll for seat in view.seats)
        return SavedGame(loaded.game_id, setup.table_name, view.rules, *progress, setup.seats, bankrolls)

    def load(self, profile: str | None = None, kind: str = FREE_PLAY) -> LoadedGame | None:
        """The saved game itself, hidden cards and all."""
        return self._database.first(_SAVED, (kind, folded(profile or self._profiles.current)), self._read)

    def kinds(self, profile: str | None = None) -> list[str]:
        """Of every game that a profile has saved. The one whose last round is the latest comes first."""
        return self._database.read(_KINDS, (folded(profile or self._profiles.current),), str)

    def claiming(self, game_id: int, profile: str) -> list[Statement]:
        """Give a game to a profile, in place of any of its kind that this or a seated profile has."""
        starting = f"UPDATE games SET starter = {PROFILE_ID} WHERE id = ?", (folded(profile), game_id)
        return [*self._profiles.ensuring(profile), starting, (_DISPLACE, (game_id,))]

    def saving(self, game_id: int, game: Game, journal: Journal, rules: Rules) -> Statement:
        """A game that is over leaves nothing to resume."""
        if game.prompt is None:
            return "DELETE FROM saved_games WHERE game = ?", (game_id,)
        state = write_saved_game(game.snapshot(), journal, rules)
        return "REPLACE INTO saved_games VALUES (?, ?)", (game_id, state)

    def _read(self, game_id: int, started: float, kind: str, packed_setup: bytes, state: bytes) -> LoadedGame:
        setup = self._tables.naming(SETUP.read(packed_setup))
        # A profile may have been renamed or deleted since it sat down.
        query = "SELECT seat, name FROM seats JOIN profiles ON profiles.id = profile WHERE game = ?"
        names = dict(self._database.read(query, (game_id,), lambda seat, name: (seat, name)))
        seats = (
            replace(seat, name=names.get(index, seat.name), profile=index in names)
            for index, seat in enumerate(setup.seats)
        )
        setup = replace(setup, seats=with_distinct_names(tuple(seats)))
        snapshot, journal = read_saved_game(state, setup.rules)
        game = replace(setup, seed=snapshot.seed).new_game()
        game.restore(snapshot)
        return LoadedGame(game_id, started, kind, setup, game, journal)
