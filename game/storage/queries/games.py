"""The games that have been started, and the seating of the last."""

from dataclasses import replace

from game.players import Setup
from game.storage.database import Database, Statement
from game.storage.format.records import LAST_SETUP, SETUP

HOLDERS = """(
    SELECT game, profile FROM saved_games CROSS JOIN seats USING (game) WHERE profile IS NOT NULL
    UNION SELECT game, starter FROM saved_games CROSS JOIN games ON id = game WHERE starter IS NOT NULL
)"""
"""Whose each saved game is: every profile that sits in it, and the one that started it."""


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def newest_played(self) -> int:
        """The highest number of a game that has a finished round, or 0."""
        return int(self._database.first("SELECT coalesce(max(game), 0) FROM rounds", (), int) or 0)

    def kind_of(self, game_id: int) -> str:
        return str(self._database.value("SELECT kind FROM games WHERE id = ?", game_id))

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

    def adding(self, game_id: int, started: float, setup: Setup, kind: str) -> Statement:
        return "REPLACE INTO games VALUES (?, ?, ?, ?, NULL)", (game_id, started, SETUP.write(setup), kind)

    def remembering(self, setup: Setup) -> Statement:
        """A profile's bankroll is its own, so it is no part of the seating."""
        seats = tuple(replace(seat, bankroll=None) if seat.profile else seat for seat in setup.seats)
        written = LAST_SETUP.write(replace(setup, seats=seats))
        return "REPLACE INTO remembered VALUES ('setup', ?)", (written,)
