"""What one press on a rule would lead to, so that the editor can say so before it is made."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from game.engine import Rules
from game.engine.options import Switch
from game.engine.rules import OPTIONS, clash_in, options_of


class Prospect(NamedTuple):
    label: str
    """Of the value that the rule would have."""
    rules: Rules | None
    """None if there can be no such table."""


def choices_of(rules: Rules, key: str) -> dict[Any, str]:
    """A rule's values, with their labels. A switch and an amount have none."""
    choices, value = dict(OPTIONS[key].choices), getattr(rules, key)
    if choices and value not in choices:  # A share that came from a table file.
        choices[value] = f"{value:.0%}"
    return choices


@lru_cache(maxsize=2 * len(OPTIONS))
def prospects(rules: Rules, key: str) -> tuple[Prospect, ...]:
    """A switch the other way, or the values on each side of a stepper's."""
    value, choices = getattr(rules, key), choices_of(rules, key)
    if isinstance(OPTIONS[key], Switch):
        return (_prospect(rules, key, not value, "If off" if value else "If on"),)
    if not choices:
        return ()
    values = list(choices)
    beside = dict.fromkeys(values[(values.index(value) + by) % len(values)] for by in (-1, 1))
    return tuple(_prospect(rules, key, each, choices[each]) for each in beside)


def _prospect(rules: Rules, key: str, value: Any, label: str) -> Prospect:
    impossible = clash_in(options_of(rules) | {key: value})
    return Prospect(label, None if impossible else replace(rules, **{key: value}))
