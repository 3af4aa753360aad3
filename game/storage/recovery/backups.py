"""Makes backups away from the frame, and brings back a whole file or a single record from one."""

import os
import shutil
import sqlite3
import threading
import time
import zlib
from contextlib import closing, suppress
from pathlib import Path

from game.storage.recovery.checks import check_fully, is_sound
from game.storage.recovery.files import (
    BACKUPS,
    SAVED_FILE,
    UNCHANGING,
    connect,
    connect_to_look,
    create,
    is_damage,
    put_in_place,
    set_aside,
)

CHECKPOINT_SECONDS = 5.0
BACKUP_SECONDS = 300.0
# Each packed column, and the columns that tell its row from any other, even after a backup was restored.
_PACKED = (
    ("games", "setup", "id, started"),
    ("rounds", "record", "id, time"),
    ("rounds", "grades", "id, time"),
    ("decks", "record", "game, number, time"),
)


class BackupThread:
    """Makes the checkpoints, and a backup soon after the first change, every few minutes, and on closing."""

    def __init__(self, folder: Path) -> None:
        self.changes = 0
        """Counted up by the writer."""
        self.found_damage = False
        self.restored_records = False
        """Set when records have been taken back from a backup, and cleared by whoever tells the player."""
        self._folder = folder
        self._checkpointed = self._backed_up = 0
        self._next_backup = time.monotonic()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._keep, name="backups", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def tidy(self, with_backup: bool) -> None:
        """Move the log into the file and, if asked, back it up. Neither is done twice for one change."""
        changes = self.changes
        with_backup = with_backup and changes != self._backed_up
        if changes == self._checkpointed and not with_backup:
            return
        try:
            with closing(connect(self._folder / SAVED_FILE, "mode=rw")) as connection:
                connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
                self._checkpointed = changes
                if with_backup:
                    self._next_backup = time.monotonic() + BACKUP_SECONDS
                    # This reads the whole history, so closing does it only in a run with no backup yet.
                    closing_late = self._stopping.is_set() and self._backed_up
                    if not closing_late and restore_records(connection, self._folder):
                        self.restored_records = True
                    back_up(connection, self._folder)
                    self._backed_up = changes
        except (sqlite3.Error, OSError) as error:
            # Any other trouble, such as a full disk, is for the writer to meet and report.
            self.found_damage = self.found_damage or is_damage(error)

    def _keep(self) -> None:
        while not self._stopping.wait(CHECKPOINT_SECONDS):
            self.tidy(with_backup=time.monotonic() >= self._next_backup)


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


def make_usable(folder: Path, damaged: bool, notices: list[str]) -> None:
    """Post: the saved file is sound. One that was missing or damaged is replaced, with a notice."""
    path = folder / SAVED_FILE
    if not path.exists():
        if restored := _restore_or_create(folder):
            notices.append(f"The saved file was missing. {restored}")
    elif damaged or not is_sound(path):
        # The notice grows step by step, so that it is true wherever a full disk may stop them.
        notices.append("The saved file was damaged.")
        notices[-1] += f" It has been set aside as {set_aside(folder)}."
        outcome = _restore_or_create(folder) or "There was no good backup, so the records start afresh."
        notices[-1] += f" {outcome}"


def _restore_or_create(folder: Path) -> str | None:
    """A sentence on the backup that was restored, if there was one."""
    made = restore_backup(folder)
    if made is None:
        create(folder)
        return None
    when = time.strftime("%d %B %Y at %H:%M", time.localtime(made)).lstrip("0")
    return f"The backup of {when} has been restored."


def restore_backup(folder: Path) -> float | None:
    """Put the last good backup in place, and return when it was made. Pre: there is no saved file."""
    for backup in (folder / name for name in BACKUPS):
        if not backup.exists():
            continue
        try:
            with closing(connect(backup, UNCHANGING)) as connection:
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
        put_in_place(draft)
        return backup.stat().st_mtime
    return None


def restore_records(connection: sqlite3.Connection, folder: Path) -> int:
    """Replace records that have gone bad unseen by SQLite, and return how many. Call it before a backup,
    which would push out their last good copy.
    """
    restored = 0
    for table, column, key in _PACKED:
        rows = connection.execute(f"SELECT {column}, {key} FROM {table} WHERE {column} IS NOT NULL")
        for values in [values for packed, *values in rows if not _is_whole(packed)]:
            where = f"WHERE ({key}) = ({', '.join('?' * len(values))})"
            if good := _from_a_backup(folder, f"SELECT {column} FROM {table} {where}", values):
                restored += connection.execute(
                    f"UPDATE {table} SET {column} = ? {where}", (good, *values)
                ).rowcount
    return restored


def _from_a_backup(folder: Path, query: str, values: list[object]) -> bytes | None:
    for name in BACKUPS:
        with suppress(sqlite3.Error), closing(connect_to_look(folder / name)) as backup:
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
