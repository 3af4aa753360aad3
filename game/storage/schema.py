"""The tables of a saved file, as numbered migrations. A released migration is never edited: add the next."""

import sqlite3
from collections.abc import Callable
from contextlib import closing

APPLICATION_ID = int.from_bytes(b"Felt")

_FIRST_TABLES = """
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE remembered (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE custom_tables (name TEXT PRIMARY KEY, rules TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE profiles (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE,
    bankroll INTEGER, fresh_stakes INTEGER DEFAULT 0, rounds INTEGER DEFAULT 0,
    wins INTEGER DEFAULT 0, losses INTEGER DEFAULT 0, pushes INTEGER DEFAULT 0, blackjacks INTEGER DEFAULT 0,
    net INTEGER DEFAULT 0, wagered INTEGER DEFAULT 0,
    streak INTEGER DEFAULT 0, best_streak INTEGER DEFAULT 0, worst_streak INTEGER DEFAULT 0, totals TEXT
);
CREATE TABLE progress (
    profile INTEGER, key TEXT, value TEXT NOT NULL, PRIMARY KEY (profile, key)
) WITHOUT ROWID;
CREATE TABLE games (id INTEGER PRIMARY KEY, started REAL NOT NULL, setup BLOB NOT NULL);
CREATE TABLE seats (
    game INTEGER, seat INTEGER, profile INTEGER, bankroll INTEGER NOT NULL, totals TEXT,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
CREATE TABLE saved_game (
    slot INTEGER PRIMARY KEY CHECK (slot = 1), game INTEGER NOT NULL, state BLOB NOT NULL
);
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY, game INTEGER NOT NULL, number INTEGER NOT NULL, time REAL NOT NULL,
    record BLOB NOT NULL, grades BLOB
);
CREATE INDEX rounds_by_game ON rounds (game);
CREATE INDEX rounds_ungraded ON rounds (game) WHERE grades IS NULL;
CREATE TABLE results (
    game INTEGER, seat INTEGER, number INTEGER, bankroll INTEGER NOT NULL, totals TEXT,
    PRIMARY KEY (game, seat, number)
) WITHOUT ROWID;
CREATE TABLE career_rounds (
    profile INTEGER, nth INTEGER, round INTEGER NOT NULL, game INTEGER NOT NULL, bankroll INTEGER,
    totals TEXT, PRIMARY KEY (profile, nth)
) WITHOUT ROWID;
CREATE INDEX career_rounds_by_round ON career_rounds (round, profile, game);
CREATE TABLE mistakes (
    round INTEGER, standard TEXT, step INTEGER, game INTEGER NOT NULL, seat INTEGER NOT NULL, profile INTEGER,
    cell TEXT NOT NULL, cost REAL NOT NULL, PRIMARY KEY (round, standard, step)
) WITHOUT ROWID;
CREATE INDEX mistakes_by_cost ON mistakes (game, seat, standard, cost);
CREATE TABLE cells (
    profile INTEGER, standard TEXT, cell TEXT,
    decisions INTEGER NOT NULL, mistakes INTEGER NOT NULL, cost REAL NOT NULL,
    PRIMARY KEY (profile, standard, cell)
) WITHOUT ROWID;
CREATE TABLE decks (
    game INTEGER, number INTEGER, time REAL NOT NULL, record BLOB NOT NULL, PRIMARY KEY (game, number)
)
"""


def _create_tables(connection: sqlite3.Connection) -> None:
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    for statement in _FIRST_TABLES.split(";"):
        connection.execute(statement)


MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [_create_tables]
"""The nth takes a file from version n - 1 to version n. An empty file is version 0."""


def latest_version() -> int:
    return len(MIGRATIONS)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection, target: int | None = None) -> None:
    """Bring a file up to date. Post: every step was made, or, if one raised, none was."""
    target = latest_version() if target is None else target
    steps = MIGRATIONS[version_of(connection) : target]
    if not steps:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for step in steps:
            step(connection)
        connection.execute(f"PRAGMA user_version = {target}")


def has_its_tables(connection: sqlite3.Connection) -> bool:
    """Whether a file has every column and index that its version should have, each as it was declared."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as model:
        migrate(model, version_of(connection))
        return _columns(model) <= _columns(connection)


def _columns(connection: sqlite3.Connection) -> set[tuple[object, ...]]:
    of_tables = "SELECT t.name, c.* FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
    of_indices = "SELECT i.name, c.* FROM sqlite_master i, pragma_index_info(i.name) c WHERE i.type = 'index'"
    return {*connection.execute(of_tables), *connection.execute(of_indices)}
