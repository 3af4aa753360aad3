"""The tables of a saved file, as numbered migrations. A released migration is never edited: add the next."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import cache

from game.storage.format import version_1, version_2

APPLICATION_ID = int.from_bytes(b"Felt")


def _create_tables(connection: sqlite3.Connection) -> None:
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    _run(connection, version_1.TABLES)


def _save_a_game_for_each_profile(connection: sqlite3.Connection) -> None:
    _run(connection, version_2.CHANGES)


def _run(connection: sqlite3.Connection, script: str) -> None:
    """`executescript` would end the transaction."""
    for statement in script.split(";"):
        connection.execute(statement)


MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [_create_tables, _save_a_game_for_each_profile]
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
    return _columns_after(*MIGRATIONS[: version_of(connection)]) <= _columns(connection)


@cache
def _columns_after(*steps: Callable[[sqlite3.Connection], None]) -> set[tuple[object, ...]]:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as model:
        for step in steps:
            step(model)
        return _columns(model)


def _columns(connection: sqlite3.Connection) -> set[tuple[object, ...]]:
    of_tables = "SELECT t.name, c.* FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
    of_indices = "SELECT i.name, c.* FROM sqlite_master i, pragma_index_info(i.name) c WHERE i.type = 'index'"
    return {*connection.execute(of_tables), *connection.execute(of_indices)}
