"""The result of one check: what was expected, beside what the real code did."""

from typing import NamedTuple

from game.testing.scenario import Scenario


class Case(NamedTuple):
    name: str
    expected: str
    actual: str
    passed: bool
    scenario: Scenario | None = None
    """The round behind the case, if there is one to watch."""
