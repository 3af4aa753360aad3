"""The file that a command's --output names."""

from pathlib import Path
from typing import TextIO

from game.engine import BadInput
from game.files.text import cause_in_words
from game.paths import data_folder
from game.storage.recovery.files import is_the_games_own


def open_to_write(path: Path, for_excel: bool = False) -> TextIO:
    """Without the byte-order mark, Excel reads a file in the system's own code page."""
    if is_the_games_own(path, data_folder()):
        raise BadInput(f"{path} is one of the game's own files. Choose another name.")
    try:
        return path.open(
            "w", encoding="utf-8-sig" if for_excel else "utf-8", newline="" if for_excel else None
        )
    except FileNotFoundError:
        raise BadInput(f"There is no folder {path.parent} to write the file in.") from None
    except (OSError, ValueError) as error:
        raise BadInput(f"{path} cannot be written: {cause_in_words(error)}.") from error
