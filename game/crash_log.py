"""Writes an unexpected error to a log, and words the news for the player."""

import sys
import time

from game import __version__
from game.paths import data_folder

LOG_NAME = "errors.log"
LARGEST_LOG = 1_000_000


def write_crash_log(error: BaseException) -> str:
    """Returns what to tell the player, whether or not the log could be written."""
    import traceback

    news = f"The game met an unexpected error ({type(error).__name__}). Your saved game is as it was."
    heading = f"{time.ctime()}  version {__version__}, Python {sys.version}, {sys.platform}"
    path = data_folder() / LOG_NAME
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > LARGEST_LOG:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{heading}\n{''.join(traceback.format_exception(error))}\n")
    except OSError as failure:
        return f"{news} The details could not be written to {path}: {failure.strerror}."
    return f"{news} The details are in {path}"
