"""Finds single records that have gone bad, which SQLite cannot see, and takes them back from a backup."""

import sqlite3
import zlib
from contextlib import closing, suppress
from pathlib import Path

from game.storage import files

# Each packed column, and the columns that tell its row from any other, even after a backup was restored.
_PACKED = (
    ("games", "setup", "id, started"),
    ("rounds", "record", "id, time"),
    ("rounds", "grades", "id, time"),
    ("decks", "record", "game, number, time"),
)


def mend_records(connection: sqlite3.Connection, folder: Path) -> int:
    """Returns how many were mended. Call it before a backup, which would push out their last good copy."""
    mended = 0
    for table, column, key in _PACKED:
        rows = connection.execute(f"SELECT {column}, {key} FROM {table} WHERE {column} IS NOT NULL")
        for values in [values for packed, *values in rows if not _is_whole(packed)]:
            where = f"WHERE ({key}) = ({', '.join('?' * len(values))})"
            if good := _from_a_backup(folder, f"SELECT {column} FROM {table} {where}", values):
                mended += connection.execute(
                    f"UPDATE {table} SET {column} = ? {where}", (good, *values)
                ).rowcount
    return mended


def _from_a_backup(folder: Path, query: str, values: list[object]) -> bytes | None:
    for name in files.BACKUPS:
        with suppress(sqlite3.Error), closing(files.connect_to_look(folder / name)) as backup:
            for (packed,) in backup.execute(query, values):
                if _is_whole(packed):
                    return bytes(packed)
    return None


def _is_whole(packed: bytes) -> bool:
    try:
        zlib.decompress(packed)
    except (zlib.error, TypeError):
        return False
    return True
