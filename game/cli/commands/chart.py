"""The basic-strategy chart, computed for the table's own rules."""

import argparse
import json
from collections.abc import Iterable

from game.cli.flags import add_json_flag, add_table_flags, table_from
from game.cli.status import SUCCESS
from game.engine.rules import table_title
from game.odds import strategy_chart
from game.odds.cells import ROWS, UP_CARDS

_HEADING_WIDTH, _CODE_WIDTH = 8, 4


def add_flags(parser: argparse.ArgumentParser) -> None:
    add_table_flags(parser)
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    table = table_from(arguments)
    chart = strategy_chart(table.rules)
    if arguments.json:
        print(json.dumps({section.name: chart.section(section.name) for section in chart.sections}))
        return SUCCESS
    print(f"{table_title(table.name)}: basic strategy, by the dealer's up card")
    key = {chart.code(cell): chart.describe(cell) for cell in chart.cells}
    width = max(_CODE_WIDTH, 1 + max(map(len, key)))
    for section in chart.sections:
        print(f"\n{section.title}:" if section.name not in ROWS else "")
        print(_line(section.kind.capitalize(), UP_CARDS, width))
        for row, codes in chart.section(section.name).items():
            print(_line(section.label(row), codes, width))
    print()
    for code, words in sorted(key.items()):
        print(f"{code:<{width}}{words}")
    return SUCCESS


def _line(heading: str, entries: Iterable[str], width: int) -> str:
    return (heading.ljust(_HEADING_WIDTH) + "".join(entry.ljust(width) for entry in entries)).rstrip()
