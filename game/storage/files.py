"""The files in the data folder: opening, locking, checking, backing up and setting aside."""

import errno
import itertools
import json
import os
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from game.engine import Player
from game.storage import schema
from game.storage.notation import UNREADABLE, read_rules, unpack

SAVED_FILE = "blackjack.db"
BACKUPS = ("backup-1.db", "backup-2.db")  # Newest first.
LOCK_FILE = "blackjack.lock"
_LOG = "-wal"
_COMPANIONS = (_LOG, "-shm")
_UNCHANGING = "mode=ro&immutable=1"
_PATIENCE_SECONDS = 0.25
_PRIMARY_CODE = 0xFF
_WRITE_VERSION = slice(18, 19)  # In SQLite's header.
_KNOWN_WRITE_VERSIONS = (b"\x01", b"\x02")


class Damaged(sqlite3.DatabaseError):
    """The file is not what this game wrote."""


class TooNew(sqlite3.DatabaseError):
    """The file comes from a later release."""


def error_code(error: Exception) -> int | None:
    code = getattr(error, "sqlite_errorcode", None)
    return None if code is None else code & _PRIMARY_CODE


def is_damage(error: Exception) -> bool:
    return isinstance(error, Damaged) or error_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def connect(path: Path | None, option: str = "mode=rwc") -> sqlite3.Connection:
    """With no path, a throw-away database, which spills from its cache into a nameless file."""
    name = "" if path is None else f"{path.absolute().as_uri()}?{option}"
    connection = sqlite3.connect(
        name, timeout=_PATIENCE_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )
    connection.text_factory = _decode
    return connection


def _decode(text: bytes) -> str:
    try:
        return text.decode()
    except UnicodeDecodeError as error:
        raise Damaged("Some text is garbled.") from error


def connect_to_read(path: Path) -> sqlite3.Connection:
    """Read beside a running game; or, where not even SQLite's index of the log can be made, without it."""
    connection = connect(path, "mode=ro")
    try:
        schema.version_of(connection)
    except sqlite3.Error as error:
        connection.close()
        if is_damage(error):
            raise
        return connect(path, _UNCHANGING)
    return connection


def connect_to_look(path: Path) -> sqlite3.Connection:
    """Leave no trace beside the file, which may be a newer release's. With no log, nobody is writing it."""
    has_log = path.with_name(path.name + _LOG).exists()
    return connect_to_read(path) if has_log else connect(path, _UNCHANGING)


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


def connect_to_write(path: Path) -> sqlite3.Connection:
    """Pre: the folder's lock is held."""
    _check_writable(path)
    for companion in (path.with_name(path.name + suffix) for suffix in _COMPANIONS):
        if companion.exists() and not os.access(companion, os.W_OK):  # Made while the file was read-only.
            shutil.copymode(path, companion)
    return connect(path, "mode=rw")


def _check_writable(path: Path) -> None:
    """SQLite opens a read-only file without complaint, and fails only later."""
    if not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))


def take_lock(folder: Path) -> sqlite3.Connection:
    """Be the folder's one writer until this connection closes or the process dies. Raises SQLITE_BUSY."""
    path = folder / LOCK_FILE
    if path.exists() and path.stat().st_size:  # A lock is always empty, so nobody can be holding this.
        path.unlink()
    if path.exists():
        _check_writable(path)  # SQLite would grant a read-only lock to every copy that asked.
    lock = connect(path)
    try:
        lock.execute("PRAGMA busy_timeout = 0")
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        lock.close()
        raise
    return lock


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
        if version == schema.latest_version():
            _read_small_tables(connection)
    except UNREADABLE as error:
        raise Damaged("A record cannot be read.") from error
    except sqlite3.Error as error:
        if error_code(error) == sqlite3.SQLITE_ERROR:  # As for a header that makes no sense.
            raise Damaged(str(error)) from error
        raise


def _read_small_tables(connection: sqlite3.Connection) -> None:
    for name, bankroll in connection.execute("SELECT name, coalesce(bankroll, 0) FROM profiles").fetchall():
        Player(name, bankroll)  # Refuses a name or a bankroll that could not sit down.
    for query, read in (
        ("SELECT value FROM settings UNION ALL SELECT value FROM remembered", json.loads),
        ("SELECT rules FROM custom_tables", read_rules),
        ("SELECT state FROM saved_game", unpack),
        ("SELECT setup FROM saved_game LEFT JOIN games ON games.id = game", unpack),
    ):
        for (written,) in connection.execute(query).fetchall():
            read(written)


def check_fully(connection: sqlite3.Connection) -> None:
    check_vitals(connection)
    if connection.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise Damaged("A page is damaged.")


def back_up(connection: sqlite3.Connection, folder: Path) -> None:
    """Post: the newest backup is a checked copy. If anything is raised, the backups are as they were."""
    newest, older = (folder / name for name in BACKUPS)
    draft = folder / "backup.part"
    try:
        draft.unlink(missing_ok=True)
        with closing(connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            connection.backup(copy)
            copy.execute("PRAGMA journal_mode = OFF")  # Again, since the copy took the original's mode.
            check_fully(copy)
        if newest.exists():
            newest.replace(older)
        draft.replace(newest)
    finally:
        draft.unlink(missing_ok=True)


def set_aside(folder: Path) -> str:
    """Give the saved file a name of its own that nothing will overwrite, and return that name."""
    stamp = time.strftime("%Y-%m-%d")
    names = (f"damaged-{stamp}-{nth}.db" for nth in itertools.count(1))
    name = next(name for name in names if not any(folder.glob(f"{name}*")))
    # The log goes first: left behind by a crash here, it would be applied to the restored backup.
    for suffix in (*_COMPANIONS, ""):
        if (path := folder / f"{SAVED_FILE}{suffix}").exists():
            path.rename(folder / f"{name}{suffix}")
    return name


def restore_backup(folder: Path) -> float | None:
    """Put the last good backup in place, and return when it was made. Pre: there is no saved file."""
    for backup in (folder / name for name in BACKUPS):
        if not backup.exists():
            continue
        try:
            with closing(connect(backup, _UNCHANGING)) as connection:
                check_fully(connection)
        except sqlite3.Error as error:
            if is_damage(error):
                continue
            raise
        draft = folder / "restored.part"
        with backup.open("rb") as source, draft.open("wb") as copy:
            shutil.copyfileobj(source, copy)
            copy.flush()
            os.fsync(copy.fileno())
        _put_in_place(draft)
        return backup.stat().st_mtime
    return None


def create(folder: Path) -> None:
    """Make a new saved file. It appears whole, so an empty or partial one is always a sign of damage."""
    draft = folder / "new.part"
    draft.unlink(missing_ok=True)
    with closing(connect(draft)) as connection:
        connection.execute("PRAGMA journal_mode = MEMORY")
        schema.migrate(connection)
    _put_in_place(draft)


def _put_in_place(draft: Path) -> None:
    for suffix in _COMPANIONS:
        draft.with_name(SAVED_FILE + suffix).unlink(missing_ok=True)
    draft.replace(draft.with_name(SAVED_FILE))
