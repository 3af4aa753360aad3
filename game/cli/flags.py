"""Flags that several commands share."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.engine import PRESETS, BadInput, Rules
from game.engine.errors import quoted
from game.engine.options import OPTION_KEYS, preset, read_option, with_options
from game.players.seating import read_seed

T = TypeVar("T")

SMALLEST_WINDOW = (960, 600)
LARGEST_WINDOW = (7680, 4320)


def flag_type(read: Callable[[str], T]) -> Callable[[str], T]:
    """Let a reader's own message through argparse, which would replace it with `invalid value`."""

    def checked(text: str) -> T:
        try:
            return read(text)
        except BadInput as error:
            raise argparse.ArgumentTypeError(str(error).rstrip(".")) from error

    return checked


def add_table_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--table",
        metavar="PRESET|FILE.toml",
        help=f"a table file, or one of: {', '.join(PRESETS)} (default: classic)",
    )
    parser.add_argument(
        "--rule",
        metavar="KEY=VALUE",
        action="append",
        default=[],
        help=f"change one rule, as in decks=6; may be repeated. Keys: {', '.join(OPTION_KEYS)}",
    )


def rules_from(arguments: argparse.Namespace) -> Rules:
    """The rules that --table and --rule describe. Where a rule is repeated, the last one counts."""
    return with_options(_table(arguments.table), dict(map(read_option, arguments.rule)))


def add_seed_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed", metavar="N", type=flag_type(read_seed), help="the same number gives the same cards"
    )


def add_json_flag(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON and nothing else")


def add_size_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--size", metavar="WxH", type=flag_type(_read_size), help="the window's size, as in 1920x1080"
    )


def _table(name: str | None) -> Rules:
    if name is None:
        return Rules()
    if not re.search(r"[./\\]", name):
        return preset(name)
    from game.engine.files import read_table_file

    return read_table_file(Path(name))


def _read_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,6})\s*[xX×]\s*(\d{1,6})\s*", text)
    if match is None:
        raise BadInput(f"A size is written WIDTHxHEIGHT, as in 1280x720, not {quoted(text)}.")
    size = int(match[1]), int(match[2])
    if not all(
        low <= side <= high for low, side, high in zip(SMALLEST_WINDOW, size, LARGEST_WINDOW, strict=True)
    ):
        raise BadInput("The window must be from {}x{} to {}x{}.".format(*SMALLEST_WINDOW, *LARGEST_WINDOW))
    return size
