"""The games that have been started, the one that is saved, and the seating of the last."""

from dataclasses import replace
from typing import NamedTuple

from game.engine import Game, Rules
from game.players import Seat, Setup
from game.storage.database import Database, Statement
from game.storage.format.contents import Journal
from game.storage.format.records import LAST_SETUP, SETUP, read_saved_game, write_saved_game


class SavedGame(NamedTuple):
    """What Continue would go back to. It gives no card away."""

    game_id: int
    rules: Rules
    round: int
    round_open: bool
    match_rounds: int | None
    seats: tuple[Seat, ...]
    bankrolls: tuple[int, ...]


class LoadedGame(NamedTuple):
    game_id: int
    started: float
    setup: Setup
    game: Game
    journal: Journal


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def saved(self) -> SavedGame | None:
        loaded = self.load()
        if loaded is None:
            return None
        view, seats = loaded.game.view(), loaded.setup.seats
        bankrolls = tuple(seat.bankroll for seat in view.seats)
        return SavedGame(
            loaded.game_id, view.rules, view.round, view.round_open, view.match_rounds, seats, bankrolls
        )

    def load(self) -> LoadedGame | None:
        """The saved game itself, hidden cards and all."""
        query = "SELECT game, started, setup, state FROM saved_game JOIN games ON games.id = game"
        return self._database.first(query, (), self._read)

    def last_setup(self) -> Setup | None:
        """The table and seating of the last real game."""
        query = "SELECT value FROM remembered WHERE key = 'setup'"
        return self._database.first(query, (), LAST_SETUP.read)

    def remember_setup(self, setup: Setup) -> None:
        self._database.write(self.remembering(setup))

    def id_for(self, game_id: int, started: float) -> int:
        """A game's own id if the file knows it by that one, and otherwise a free one."""
        if self._database.value("SELECT started FROM games WHERE id = ?", game_id) == started:
            return game_id
        return int(self._database.value("SELECT max(id) FROM games") or 0) + 1

    def adding(self, game_id: int, started: float, setup: Setup) -> Statement:
        return "REPLACE INTO games VALUES (?, ?, ?)", (game_id, started, SETUP.write(setup))

    def saving(self, game_id: int, game: Game, journal: Journal, rules: Rules) -> Statement:
        """A game that is over leaves nothing to resume."""
        if game.prompt is None:
            return "DELETE FROM saved_game", ()
        state = write_saved_game(game.snapshot(), journal, rules)
        return "REPLACE INTO saved_game VALUES (1, ?, ?)", (game_id, state)

    def remembering(self, setup: Setup) -> Statement:
        """A profile's bankroll is its own, so it is no part of the seating."""
        seats = tuple(replace(seat, bankroll=None) if seat.profile else seat for seat in setup.seats)
        written = LAST_SETUP.write(replace(setup, seats=seats))
        return "REPLACE INTO remembered VALUES ('setup', ?)", (written,)

    def _read(self, game_id: int, started: float, packed_setup: bytes, state: bytes) -> LoadedGame:
        setup = SETUP.read(packed_setup)
        # A profile may have been renamed or deleted since it sat down.
        query = "SELECT seat, name FROM seats JOIN profiles ON profiles.id = profile WHERE game = ?"
        names = dict(self._database.read(query, (game_id,), lambda seat, name: (seat, name)))
        seats = tuple(
            replace(seat, name=names.get(index, seat.name), profile=index in names)
            for index, seat in enumerate(setup.seats)
        )
        setup = replace(setup, seats=seats)
        snapshot, journal = read_saved_game(state, setup.rules)
        game = replace(setup, seed=snapshot.seed).new_game()
        game.restore(snapshot)
        return LoadedGame(game_id, started, setup, game, journal)
