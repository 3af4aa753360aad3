"""Whether a file is sound: a quick check for start-up, and a full one for backups."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from game.engine import Player
from game.storage.format import schema
from game.storage.format.notation import UNREADABLE, unpack
from game.storage.format.records import RULES
from game.storage.format.version_2 import read_kind
from game.storage.recovery.files import Damaged, TooNew, connect_to_look, error_code, is_damage

_WRITE_VERSION = slice(18, 19)  # In SQLite's header.
_KNOWN_WRITE_VERSIONS = (b"\x01", b"\x02")


def is_sound(path: Path) -> bool:
    """Whether a file passes `check_vitals`. Raises if the trouble is anything but damage."""
    with path.open("rb") as file:
        if file.read(_WRITE_VERSION.stop)[_WRITE_VERSION] not in _KNOWN_WRITE_VERSIONS:
            return False  # SQLite would take the file for a read-only one.
    try:
        with closing(connect_to_look(path)) as connection:
            check_vitals(connection)
    except sqlite3.Error as error:
        if not is_damage(error):
            raise
        return False
    return True


def check_vitals(connection: sqlite3.Connection) -> None:
    """Raise unless all that the title screen needs can be read. The history, however long, is not read."""
    try:
        version = schema.version_of(connection)
        if connection.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID or version < 1:
            raise Damaged("This is not a saved file.")
        if version > schema.latest_version():
            raise TooNew
        if not schema.has_its_tables(connection):
            raise Damaged("A table is missing or altered.")
        _read_small_tables(connection, version)
    except UNREADABLE as error:
        raise Damaged("A record cannot be read.") from error
    except sqlite3.Error as error:
        if error_code(error) == sqlite3.SQLITE_ERROR:  # As for a header that makes no sense.
            raise Damaged(str(error)) from error
        raise


def _read_small_tables(connection: sqlite3.Connection, version: int) -> None:
    for name, bankroll in connection.execute("SELECT name, coalesce(bankroll, 0) FROM profiles").fetchall():
        Player(name, bankroll)  # Refuses a name or a bankroll that could not sit down.
    saves = f"{'saved_game' if version == 1 else 'saved_games'} LEFT JOIN games ON games.id = game"
    readers: dict[str, Callable[[Any], object]] = {
        "SELECT value FROM settings UNION ALL SELECT value FROM remembered": json.loads,
        "SELECT rules FROM custom_tables": RULES.read,
        f"SELECT state FROM {saves} UNION ALL SELECT setup FROM {saves}": unpack,
    }
    if version > 1:
        readers[f"SELECT kind FROM {saves}"] = read_kind
    for query, read in readers.items():
        for (written,) in connection.execute(query).fetchall():
            read(written)


def check_fully(connection: sqlite3.Connection) -> None:
    check_vitals(connection)
    check_pages(connection)


def check_pages(connection: sqlite3.Connection) -> None:
    """Raise unless every page is in order, and every index agrees with its table."""
    if connection.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise Damaged("A page is damaged.")
