"""What was released stays as it was. The figures were recorded at commit b88a5b2: never record them again."""

import json
from pathlib import Path

import pytest

from tests.support.release import flags_of, offered, seeded_game, simulated

RELEASED = json.loads((Path(__file__).parent / "data/release-1.json").read_text("utf-8"))


@pytest.mark.parametrize("preset", RELEASED["games"])
def test_a_seeded_game_deals_the_same_cards(preset):
    assert seeded_game(preset) == RELEASED["games"][preset]


@pytest.mark.parametrize("flags", RELEASED["simulations"])
def test_a_seeded_simulation_gives_the_same_result(flags):
    released, now = RELEASED["simulations"][flags], simulated(flags)
    assert {key: now[key] for key in released} == released


@pytest.mark.parametrize("command", RELEASED["flags"])
def test_a_command_keeps_its_flags(command):
    assert set(RELEASED["flags"][command]) <= set(flags_of(command))


def still_takes(released, now):
    """Whether every call that fitted the released parameters fits today's."""
    leading = [name.rstrip("=") for name in released if not name.startswith("*")]
    known = {name.strip("*=") for name in released}
    needed = {name.strip("*") for name in released if not name.endswith("=")}
    return (
        [name.rstrip("=") for name in now[: len(leading)]] == leading
        and known <= {name.strip("*=") for name in now}
        and {name.strip("*") for name in now if not name.endswith("=")} <= needed
    )


def test_every_promised_name_is_there_with_its_leading_parameters():
    now = offered()
    assert RELEASED["names"].keys() - now.keys() == set()
    broken = {
        name: now[name]
        for name, released in RELEASED["names"].items()
        if not (still_takes(released, now[name]) if isinstance(released, list) else now[name] == released)
    }
    assert broken == {}


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        (["a", "b=", "c=", "*k=", "*m="], True),
        (["a=", "b=", "k="], True),
        (["b=", "a", "*k="], False),
        (["a", "b", "*k="], False),
        (["a", "*b=", "*k="], False),
        (["a", "b="], False),
        (["a", "b=", "*k=", "*m"], False),
    ],
)
def test_which_changes_of_parameters_are_breaks(now, fits):
    assert still_takes(["a", "b=", "*k="], now) is fits
