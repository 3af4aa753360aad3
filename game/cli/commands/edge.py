"""The player's expectation from a fresh shuffle, in percent of the opening bet, and of each side bet."""

import argparse
import json

from game.cli.flags import add_json_flag, add_table_flags, table_from
from game.cli.status import SUCCESS
from game.engine import DOLLAR, format_money
from game.engine.rules import table_title
from game.odds import table_edge
from game.odds.edge import PERCENT
from game.odds.side_bets import fresh_side_bet_odds

EXAMPLE_STAKES = 1000 * DOLLAR


def add_flags(parser: argparse.ArgumentParser) -> None:
    add_table_flags(parser)
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    table = table_from(arguments)
    edge = table_edge(table.rules)
    side_bets = {kind: PERCENT * fresh_side_bet_odds(kind, table.rules).ev for kind in table.rules.side_bets}
    if arguments.json:
        print(json.dumps(edge._asdict() | {"side_bets_pct": side_bets}))
        return SUCCESS
    change = round(EXAMPLE_STAKES * edge.basic_pct / PERCENT)
    print(f"{table_title(table.name)}: the player's expectation from a fresh shuffle\n")
    print(f"{'Best play for each exact hand':<32}{edge.optimal_pct:>+9.4f}%")
    print(f"{'Basic-strategy chart':<32}{edge.basic_pct:>+9.4f}%\n")
    print(
        f"By the chart, a player {'wins' if change > 0 else 'loses'} {format_money(abs(change))} "
        f"on average for every {format_money(EXAMPLE_STAKES)} of opening bets."
    )
    if side_bets:
        print("\nSide bets, each in percent of its own stake\n")
    for kind, percent in side_bets.items():
        print(f"{kind.label:<32}{percent:>+9.4f}%")
    return SUCCESS
