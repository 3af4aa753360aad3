"""Flags that several commands share."""

import argparse
import re
from pathlib import Path

from game.cli.parsing import flag_type
from game.engine import PRESETS, Rules
from game.engine.rules import OPTIONS
from game.files.tables import preset, read_option, read_table_file, with_options
from game.players.seating import read_seed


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
        help=f"change one rule, as in decks=6; may be repeated. Keys: {', '.join(OPTIONS)}",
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


def _table(name: str | None) -> Rules:
    if name is None:
        return Rules()
    if not re.search(r"[./\\]", name):
        return preset(name)
    return read_table_file(Path(name))
