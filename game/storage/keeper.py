"""The thread that waits on the disk so that no frame does: it makes the checkpoints and the backups."""

import sqlite3
import threading
import time
from contextlib import closing
from pathlib import Path

from game.storage import files
from game.storage.mending import mend_records

CHECKPOINT_SECONDS = 5.0
BACKUP_SECONDS = 300.0


class Keeper:
    """Backs up soon after the first change, then every few minutes of play, and on closing."""

    def __init__(self, folder: Path) -> None:
        self.changes = 0
        """Counted up by the writer."""
        self.found_damage = False
        self.mended = False
        """Set when records have been taken back from a backup, and cleared by whoever tells the player."""
        self._folder = folder
        self._checkpointed = self._backed_up = 0
        self._next_backup = time.monotonic()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._keep, name="keeper", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def tidy(self, back_up: bool) -> None:
        """Move the log into the file and, if asked, back it up. Neither is done twice for one change."""
        changes = self.changes
        back_up = back_up and changes != self._backed_up
        if changes == self._checkpointed and not back_up:
            return
        try:
            with closing(files.connect(self._folder / files.SAVED_FILE, "mode=rw")) as connection:
                connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
                self._checkpointed = changes
                if back_up:
                    self._next_backup = time.monotonic() + BACKUP_SECONDS
                    # Mending reads the whole history, so closing does it only in a run with no backup yet.
                    closing_late = self._stopping.is_set() and self._backed_up
                    if not closing_late and mend_records(connection, self._folder):
                        self.mended = True
                    files.back_up(connection, self._folder)
                    self._backed_up = changes
        except (sqlite3.Error, OSError) as error:
            # Any other trouble, such as a full disk, is for the writer to meet and report.
            self.found_damage = self.found_damage or files.is_damage(error)

    def _keep(self) -> None:
        while not self._stopping.wait(CHECKPOINT_SECONDS):
            self.tidy(back_up=time.monotonic() >= self._next_backup)
