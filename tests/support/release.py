"""What a release offered, as plain data. Run in a checkout of that release, it writes the figures to pin:

python -m tests.support.release > tests/data/release-1.json
"""

import contextlib
import enum
import importlib
import inspect
import io
import json
import re
from pathlib import Path

from game.cli import main
from game.engine import (
    DOLLAR,
    PRESETS,
    Bet,
    BetWanted,
    Game,
    Move,
    MoveWanted,
    Play,
    Player,
    TakeFreshDeck,
    events,
)

PROMISES = Path(__file__).parents[2] / "design/promises.md"
LEFT_OUT = ("game.session.Session.ask_computer", "game.engine.events.event")
COMMANDS = ("play", "deal", "selftest", "odds", "edge", "chart", "simulate", "history", "shortcut")
SIMULATIONS = (
    "--style book --rounds 3000 --seed 1 --jobs 1",
    "--style book --rounds 2500 --seed 2 --jobs 2 --table strip",
    "--style book --rounds 1500 --seed 3 --jobs 1 --table european --bets paroli",
    "--style counter --rounds 1500 --seed 4 --jobs 1 --table last-card",
    "--style book --rounds 100 --seed 5 --jobs 1 --bets martingale --sessions 20 --bankroll 200",
)
SEED = 2026
ROUNDS = 50  # With three seats, enough to pass the cut card of eight decks.


def seeded_game(preset):
    """People hold every seat, so no style of computer player has a say in the cards."""
    players = [Player(name, 100_000 * DOLLAR) for name in ("Ann", "Bob", "Cy")]
    game = Game(PRESETS[preset], players, seed=SEED)
    game.start()
    return played_on(game, ROUNDS)


def played_on(game, rounds=6):
    """The cards shown in each of the next rounds, and then the bankrolls."""
    shown = [[]]
    while game.prompt is not None and len(shown) <= rounds:
        for event in game.apply(_command(game.prompt)):
            if isinstance(event, events.RoundEnded):
                shown.append([])
            elif isinstance(event, events.CardDealt | events.DealerDrew | events.HoleCardTurned):
                shown[-1].append(str(event.card))
    return [*map(" ".join, shown[:-1]), [seat.bankroll for seat in game.view().seats]]


def _command(prompt):
    if isinstance(prompt, BetWanted):
        return Bet(prompt.seat, prompt.least)
    if not isinstance(prompt, MoveWanted):
        return TakeFreshDeck()
    wishes = {
        Move.INSURE: True,
        Move.SPLIT: True,
        Move.DOUBLE: prompt.total in (9, 10, 11),
        Move.SURRENDER: prompt.total == 16,
        Move.HIT: prompt.total < 17,
        Move.STAND: True,
    }
    return Play(prompt.seat, next(move for move, wish in wishes.items() if wish and prompt.allows(move)))


def printed(*words):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        assert main(words) == 0
    return output.getvalue()


def simulated(flags):
    figures = json.loads(printed("simulate", "--json", *flags.split()))
    del figures["rounds_per_second"]
    return figures


def flags_of(command):
    return sorted(set(re.findall(r"(?<![\w-])--?[a-z]+", printed(command, "--help"))))


def promised_names():
    """The table in design/promises.md."""
    rows = re.findall(r"^\| `([\w.]+)` \| (.*) \|$", PROMISES.read_text("utf-8"), re.M)
    return {module: sorted(re.findall(r"`(\w+)`", names)) for module, names in rows}


def offered():
    """Each promised name and each public member of one: its parameters, an enum member's value, or None."""
    names = promised_names()
    names["game.engine.events"] = [
        name for name, kind in vars(events).items() if getattr(kind, "__module__", "") == events.__name__
    ]
    found = {}
    for module, its_names in names.items():
        for name in its_names:
            value = getattr(importlib.import_module(module), name)
            if callable(value) or module != events.__name__:
                found[f"{module}.{name}"] = _shape(value)
            if inspect.isclass(value):
                found |= {f"{module}.{name}.{key}": _shape(each) for key, each in _members(value).items()}
    return {name: shape for name, shape in found.items() if name not in LEFT_OUT}


def _members(kind):
    own = {name for base in kind.__mro__ if base.__module__.startswith("game") for name in vars(base)}
    own |= set(getattr(kind, "__members__", ()))
    return {name: getattr(kind, name) for name in sorted(own) if not name.startswith("_")}


def _shape(value):
    """Parameters are written `name`, `name=` with a default, and `*name` if they are by keyword only."""
    if isinstance(value, enum.Enum):
        return value.value
    functions = inspect.isfunction(value) or inspect.ismethod(value) or hasattr(value, "__wrapped__")
    classes = inspect.isclass(value) and not issubclass(value, enum.Enum | Exception)
    if getattr(value, "_is_protocol", False) or not (functions or classes):
        return None
    return [
        "*" * (each.kind is each.KEYWORD_ONLY) + each.name + "=" * (each.default is not each.empty)
        for each in inspect.signature(value).parameters.values()
    ]


if __name__ == "__main__":
    sections = {
        "games": {preset: seeded_game(preset) for preset in PRESETS},
        "simulations": {flags: simulated(flags) for flags in SIMULATIONS},
        "flags": {command: flags_of(command) for command in COMMANDS},
        "names": offered(),
    }
    written = (
        f'"{name}": {{\n' + ",\n".join(json.dumps({key: value})[1:-1] for key, value in rows.items()) + "\n}"
        for name, rows in sections.items()
    )
    print("{\n" + ",\n".join(written) + "\n}")
