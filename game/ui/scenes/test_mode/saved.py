"""The folder in which the player's scenarios are kept."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from game.engine import BadInput
from game.paths import data_folder
from game.testing import Scenario, scenario_toml


def scenario_folder() -> Path:
    return data_folder() / "scenarios"


def saved_files() -> list[Path]:
    """Every scenario file in the folder, the newest first."""
    dated = []
    with suppress(OSError):
        for path in scenario_folder().iterdir():
            with suppress(OSError):
                if path.suffix.lower() == ".toml" and path.is_file():
                    dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def save_scenario(scenario: Scenario) -> Path:
    """Write a new file, and never over an old one. Raises BadInput."""
    folder = scenario_folder()
    names = (folder / f"round-{number:03}.toml" for number in count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        while True:
            path = next(names)
            with suppress(FileExistsError), path.open("x", encoding="utf-8") as file:
                file.write(scenario_toml(scenario))
                return path
    except OSError as error:
        raise BadInput(f"Nothing can be written in {folder}: {(error.strerror or '').lower()}.") from error
