"""Reads and writes that never raise: a full disk holds changes back, and damage brings back a backup."""

import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from game.engine import BadInput
from game.storage.format import schema
from game.storage.format.notation import UNREADABLE
from game.storage.recovery import files
from game.storage.recovery.backups import BackupThread, make_usable
from game.storage.recovery.checks import check_vitals
from game.storage.recovery.throwaway import empty_database, throwaway_copy, whole_copy

T = TypeVar("T")
Statement = tuple[str, Sequence[object]]

RETRY_SECONDS = 5.0
_RETRY_SHARE = 0.005  # Of the game's time, the most that may go on trying a disk that stays full.
_ATTEMPTS = 2  # One on the file, and one more on the backup that takes its place.
_LOG_PAGES = 8000  # The backup thread checkpoints long before this, unless a program plays at full speed.
_CACHED_PAGES = 128  # Play touches only the ends of the tables, so more would only fill memory.


class Database:
    """One connection, and what is done when it fails. It starts as a throw-away database."""

    def __init__(self, connection: sqlite3.Connection | None = None) -> None:
        self.problem: str | None = None
        self.notices: list[str] = []
        self.generation = 0
        """Goes up when a backup takes the file's place, after which any row may be missing."""
        self._connection = connection or empty_database()
        self._folder = Path()
        self._lock: sqlite3.Connection | None = None
        self._backups: BackupThread | None = None
        self._held: list[Statement] = []
        self._next_retry = 0.0
        self._told_of_bad_record = False

    @classmethod
    def open(cls, folder: Path) -> "Database":
        database = cls()
        database._folder = folder
        database._take_over(damaged=False)
        return database

    @classmethod
    def to_read(cls, folder: Path) -> "Database":
        """The saved file as it stands now, whoever is writing it. Raises BadInput if it cannot be read."""
        path = folder / files.SAVED_FILE
        try:
            if not path.exists():
                if any((folder / backup).exists() for backup in files.BACKUPS):
                    raise BadInput("The saved file is missing. Start the game to restore its backup.")
                return cls()
            with closing(files.connect_to_look(path)) as glance:  # A newer file must get no log beside it.
                if schema.version_of(glance) > schema.latest_version():
                    raise files.TooNew
            connection = files.connect_to_read(path)
            connection.execute("BEGIN")
            check_vitals(connection)
            current = schema.version_of(connection) == schema.latest_version()
            return cls(connection if current else whole_copy(connection))
        except (sqlite3.Error, OSError) as error:
            if files.is_damage(error):
                raise BadInput("The saved file is damaged. Start the game to restore its backup.") from error
            reason = (
                files.NEWER if isinstance(error, files.TooNew) else f"The saved file cannot be read: {error}"
            )
            raise BadInput(f"{reason}.") from error

    @property
    def saving(self) -> bool:
        return self._backups is not None and not self._held

    def read(self, query: str, values: Sequence[object], make: Callable[..., T]) -> list[T]:
        """`make(*row)` for each row. A record that cannot be read is left out, and the player is told."""
        made = []
        for row in self._fetch(query, values):
            try:
                made.append(make(*row))
            except UNREADABLE:
                self._tell_of_bad_record()
        return made

    def first(self, query: str, values: Sequence[object], make: Callable[..., T]) -> T | None:
        return next(iter(self.read(query, values, make)), None)

    def value(self, query: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        rows = self._fetch(query, values)
        return rows[0][0] if rows else None

    def write(self, *statements: Statement) -> None:
        self.write_planned(lambda: statements)

    def write_planned(self, plan: Callable[[], Sequence[Statement]]) -> None:
        """Make the changes in one transaction. If a backup is restored meanwhile, they are planned again."""
        if self._backups is not None and self._backups.found_damage:
            self._recover()
        if self._backups is not None and self._backups.restored_records:
            self._backups.restored_records = False
            self.notices.append("Some saved records were damaged, and have been restored from the backup.")
        for _ in range(_ATTEMPTS):
            generation = self.generation
            statements = plan()
            if generation == self.generation:
                self._apply(statements)
            if generation == self.generation:
                return

    def close(self) -> None:
        if self._held:
            self._next_retry = 0.0
            self._apply(())
        if self._backups is not None:
            self._backups.stop()
            self._backups.tidy(with_backup=True)
        self._let_go()
        self._unlock()

    def _fetch(self, query: str, values: Sequence[object]) -> list[Any]:
        for _ in range(_ATTEMPTS):
            try:
                return self._connection.execute(query, values).fetchall()
            except sqlite3.Error as error:
                if not (files.is_damage(error) and self._backups):
                    break
                self._recover()
        self._tell_of_bad_record()
        return []

    def _apply(self, statements: Sequence[Statement]) -> None:
        """Changes that the disk refuses wait in an open transaction, where reads still see them."""
        connection = self._connection
        try:
            if not connection.in_transaction:
                connection.execute("BEGIN IMMEDIATE")
                self._execute(self._held)
            self._execute(statements)
            if self._held and time.monotonic() < self._next_retry:
                self._held += statements
                return
            connection.execute("COMMIT")
        except sqlite3.Error as error:
            if files.is_damage(error) and self._backups:
                self._recover()
            else:
                self._hold(statements, error)
            return
        if self._backups is not None:
            self._backups.changes += 1
            if self._held:
                self.problem = None
                self.notices.append("The game is saving again, and nothing was lost.")
        self._held = []

    def _execute(self, statements: Sequence[Statement]) -> None:
        for statement, values in statements:
            self._connection.execute(statement, values)

    def _hold(self, statements: Sequence[Statement], error: sqlite3.Error) -> None:
        if self.saving:
            self._stop_saving(error)
        self._held += statements
        began = time.monotonic()
        try:
            self._connection.rollback()
            self._connection.execute("PRAGMA cache_spill = OFF")
            self._connection.execute("BEGIN IMMEDIATE")
            self._execute(self._held)
        except sqlite3.Error:
            with suppress(sqlite3.Error):
                self._connection.rollback()
        now = time.monotonic()
        self._next_retry = now + max(RETRY_SECONDS, (now - began) / _RETRY_SHARE)

    def _recover(self) -> None:
        self.generation += 1
        self._held = []
        self.problem = None
        self._take_over(damaged=True)

    def _take_over(self, damaged: bool) -> None:
        """Become the saved file's writer, or else carry on with a throw-away copy."""
        self._let_go()
        path = self._folder / files.SAVED_FILE
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._lock = self._lock or files.take_lock(self._folder)
            make_usable(self._folder, damaged, self.notices)
            self._connection = files.connect_to_write(path)
            self._connection.execute(f"PRAGMA cache_size = {_CACHED_PAGES}")
            self._connection.execute("PRAGMA journal_mode = WAL")
            self._connection.execute("PRAGMA synchronous = NORMAL")
            self._connection.execute(f"PRAGMA wal_autocheckpoint = {_LOG_PAGES}")
            schema.migrate(self._connection)
            self._backups = BackupThread(self._folder)
        except (sqlite3.Error, OSError, *UNREADABLE) as error:
            self._let_go()
            self._stop_saving(error)
            self._connection = throwaway_copy(self._folder)
            if files.is_locked_out(error, locked=self._lock is not None):
                # Playing the other copy's game here would show the cards to come there.
                self._connection.execute("DELETE FROM saved_game")
            self._unlock()

    def _stop_saving(self, error: Exception) -> None:
        self.problem = files.cause_of(error, locked=self._lock is not None)
        self.notices.append(f"{self.problem}. You can play on, but the game is not saving.")

    def _tell_of_bad_record(self) -> None:
        if not self._told_of_bad_record:
            self._told_of_bad_record = True
            self.notices.append("Some saved records could not be read, and are left out.")

    def _let_go(self) -> None:
        if self._backups is not None:
            self._backups.stop()
            self._backups = None
        self._connection.close()

    def _unlock(self) -> None:
        if self._lock is not None:
            self._lock.close()
            self._lock = None
