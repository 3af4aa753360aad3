"""Reads rules as people write them, in a file or on the command line.

>>> with_options(Rules(), dict([read_option("Blackjack pays = 6 : 5")])).blackjack_pays
'6:5'
"""

import contextlib
import dataclasses
import re
from collections.abc import Mapping
from typing import Any

from game.engine.errors import BadInput, did_you_mean, quoted
from game.engine.rules import CHOICES, PRESETS, SWITCHES, WHOLE_RANGES, Rules

OPTION_KEYS = tuple(field.name for field in dataclasses.fields(Rules))
_KINDS = {bool: "true or false", int: "a whole number", float: "a number"}
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def preset(name: str) -> Rules:
    """The preset table of that name, in any letter case. Raises BadInput."""
    key = _spelt_as(name, tuple(PRESETS))
    if key not in PRESETS:
        raise BadInput(f"There is no table called {quoted(name)}. {did_you_mean(name, PRESETS)}")
    return PRESETS[key]


def with_options(rules: Rules, options: Mapping[str, object]) -> Rules:
    """The rules with some options changed. Raises BadInput for an unknown key or an unusable value."""
    changes: dict[str, Any] = {}
    for written, value in options.items():
        key = _option_key(written)
        if key in changes:
            raise BadInput(f"The rule {key} is given twice.")
        if isinstance(value, str) and not isinstance(read_option(f"{key}={value}")[1], str):
            kind = _KINDS[type(getattr(rules, key))]
            raise BadInput(f"{key} must be {kind}, so write {quoted(value)} without the quotes.")
        changes[key] = _spelt_as(value, CHOICES[key]) if key in CHOICES and isinstance(value, str) else value
    return dataclasses.replace(rules, **changes)


def read_option(text: str) -> tuple[str, object]:
    """Split `decks=6` into a key and a value of that key's type. `with_options` then checks the value."""
    written, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise BadInput(f"A rule is written KEY=VALUE, as in decks=6, not {quoted(text)}.")
    key = _option_key(written)
    value = value.strip("\"'")
    if key in SWITCHES:
        return key, _TRUTHS.get(value.lower(), value)
    if key not in CHOICES:
        with contextlib.suppress(ValueError):
            return key, int(value) if key in WHOLE_RANGES else float(value)
    return key, value


def changed_options(rules: Rules) -> dict[str, object]:
    """The options that differ from Classic. Post: `with_options(Rules(), result) == rules`."""
    classic = Rules()
    return {key: getattr(rules, key) for key in OPTION_KEYS if getattr(rules, key) != getattr(classic, key)}


def _option_key(written: str) -> str:
    key = _spelt_as(written, OPTION_KEYS)
    if key not in OPTION_KEYS:
        raise BadInput(f"There is no rule called {quoted(written)}. {did_you_mean(written, OPTION_KEYS)}")
    return key


def _spelt_as(written: str, choices: tuple[str, ...]) -> str:
    """The choice that differs only in letter case, spaces and dashes; failing that, what was written."""
    return next((choice for choice in choices if _bare(choice) == _bare(written)), written)


def _bare(text: str) -> str:
    return re.sub(r"[\s_\-–]", "", text).lower()
