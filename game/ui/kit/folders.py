"""The folders in which the window keeps files for the player."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.engine import BadInput


def toml_files(folder: Path) -> list[Path]:
    """The newest first."""
    dated = []
    with suppress(OSError):
        for path in folder.iterdir():
            with suppress(OSError):
                if path.suffix.lower() == ".toml" and path.is_file():
                    dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def names_from(prefix: str, words: str) -> Iterator[str]:
    """`count-zen`, `count-zen (2)` and so on. The prefix keeps clear of names that Windows reserves."""
    stem = "-".join([prefix, *re.findall(r"[^\W_]+", words.lower())])
    return (stem if number == 1 else f"{stem} ({number})" for number in count(1))


def write_new_file(folder: Path, names: Iterator[str], text: str, suffix: str = ".toml") -> Path:
    """Write under the first of some endless names that is free, never over an old file. Raises BadInput."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        while True:
            path = folder / f"{next(names)}{suffix}"
            with suppress(FileExistsError), path.open("x", encoding="utf-8") as file:
                file.write(text)
                return path
    except OSError as error:
        raise BadInput(f"Nothing can be written in {folder}: {(error.strerror or '').lower()}.") from error
