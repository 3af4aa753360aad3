"""A named list of checks, run one at a time so that a window can draw between them."""

from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from game.engine import BadInput, OutOfCards, Refused
from game.files.scenarios import Scenario, read_scenarios
from game.testing.running import Case, run_scenario

REFUSED = "refused"


class Check(NamedTuple):
    """`find` runs the real code. A slow one is a generator, which pauses until it returns its answer."""

    name: str
    expected: object
    find: Callable[[], object]


@dataclass(frozen=True)
class Suite:
    name: str
    summary: str
    source: Callable[[], Iterable[Check | Scenario]]

    @classmethod
    def of(cls, name: str, scenarios: Iterable[Scenario]) -> "Suite":
        """A suite of somebody's own scenarios."""
        held = tuple(scenarios)
        return cls(name, "Rounds from a scenario file.", lambda: held)

    @cached_property
    def checks(self) -> tuple[Check | Scenario, ...]:
        return tuple(self.source())

    def steps(self) -> Iterator[Case | None]:
        """Each case in turn, with None wherever a slow one pauses. A step takes a few milliseconds."""
        for check in self.checks:
            try:
                case = run_scenario(check) if isinstance(check, Scenario) else (yield from _run(check))
            except Exception as error:  # A fault in the engine is a red case, not a crash of Test Mode.
                expected = "a finished round" if isinstance(check, Scenario) else _show(check.expected)
                case = Case(check.name, expected, f"{type(error).__name__}: {error}", passed=False)
            yield case

    def __iter__(self) -> Iterator[Case]:
        return (case for case in self.steps() if case is not None)

    def __len__(self) -> int:
        return len(self.checks)


def built_in_scenarios(name: str) -> tuple[Scenario, ...]:
    return read_scenarios(Path(__file__).with_name("suites") / f"{name}.toml")


def attempt(action: Callable[[], object]) -> str:
    """`refused` if the action raises one of the game's own errors, and otherwise `accepted`."""
    try:
        action()
    except (BadInput, Refused, OutOfCards):
        return REFUSED
    return "accepted"


def _run(check: Check) -> Generator[None, None, Case]:
    found = check.find()
    if isinstance(found, Generator):
        found = yield from found
    expected, actual = _show(check.expected), _show(found)
    return Case(check.name, expected, actual, expected == actual)


def _show(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return " ".join(map(_show, value)) if isinstance(value, (list, tuple)) else str(value)
