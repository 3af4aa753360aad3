"""List the finished rounds of real games, oldest first, or export them as JSON Lines or CSV."""

import argparse
import csv
import io
import json
import sys
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from game.cli.console import say
from game.cli.flags import add_json_flag
from game.cli.status import CHECK_FAILED, SUCCESS
from game.engine import Hand, HandView, format_change, format_money
from game.engine import events as ev
from game.engine.rules import table_name
from game.storage import RoundRecord, Store

COLUMNS = (
    *("game", "round", "time", "table", "dealer", "seat", "name", "human", "hands", "moves", "outcomes"),
    *("staked_cents", "insurance_cents", "net_cents", "bankroll_cents"),
)
_FORMULA_STARTS = ("=", "+", "-", "@")


def add_flags(parser: argparse.ArgumentParser) -> None:
    formats = parser.add_mutually_exclusive_group()
    add_json_flag(formats)
    formats.add_argument("--csv", action="store_true", help="print a row for each seat, for a spreadsheet")


def run(arguments: argparse.Namespace) -> int:
    write = _write_json if arguments.json else _write_csv if arguments.csv else _write_text
    with Store.to_read() as store:
        write(store.rounds.every())
        losses = store.take_notices()
    for loss in losses:
        print(loss, file=sys.stderr)
    return CHECK_FAILED if losses else SUCCESS


def _write_text(records: Iterable[RoundRecord]) -> None:
    record = None
    for record in records:
        view = record.final
        when = f"{datetime.fromtimestamp(record.time):%Y-%m-%d %H:%M}"
        print(f"Game {record.game}, round {record.round}: {table_name(view.rules)}, {when}")
        print(f"  Dealer: {Hand(view.dealer)}")
        for index, seat in enumerate(view.seats):
            if seat.hands:
                hands = "; ".join(f"{hand.scored()}, {hand.outcome}" for hand in seat.hands)
                moves = f" Moves: {', '.join(made)}." if (made := _moves(record, index)) else ""
                money = f"{format_change(seat.net)}, leaving {format_money(seat.bankroll)}"
                say([f"  {seat.name}: {hands}.{moves} {money}"])
    if record is None:
        print("No rounds have been finished yet.")


def _write_json(records: Iterable[RoundRecord]) -> None:
    for record in records:
        print(json.dumps(_described(record)))


def _write_csv(records: Iterable[RoundRecord]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # An export keeps every name, whatever the terminal shows.
    rows = csv.DictWriter(sys.stdout, COLUMNS, extrasaction="ignore", lineterminator="\n")
    rows.writeheader()
    for played in map(_described, records):
        for number, seat in enumerate(played["seats"], start=1):
            hands = seat["hands"]
            flattened = {
                "dealer": " ".join(played["dealer"]["cards"]),
                "seat": number,
                "name": _as_text(seat["name"]),
                "human": json.dumps(seat["human"]),
                "hands": " | ".join(" ".join(hand["cards"]) for hand in hands),
                "moves": " ".join(seat["moves"]),
                "outcomes": " | ".join(hand["outcome"] for hand in hands),
                "staked_cents": sum(hand["bet_cents"] for hand in hands),
            }
            rows.writerow(played | seat | flattened)


def _as_text(name: str) -> str:
    """A leading apostrophe stops a spreadsheet from running a name as a formula."""
    return f"'{name}" if name.startswith(_FORMULA_STARTS) else name


def _described(record: RoundRecord) -> dict[str, Any]:
    view = record.final
    return {
        "game": record.game,
        "round": record.round,
        "time": datetime.fromtimestamp(record.time).astimezone().isoformat(timespec="seconds"),
        "table": table_name(view.rules),
        "dealer": {"cards": list(map(str, view.dealer)), "total": Hand(view.dealer).total},
        "seats": [
            {
                "name": seat.name,
                "human": seat.human,
                "hands": list(map(_described_hand, seat.hands)),
                "moves": _moves(record, index),
                "insurance_cents": seat.insurance,
                "net_cents": seat.net,
                "bankroll_cents": seat.bankroll,
            }
            for index, seat in enumerate(view.seats)
        ],
    }


def _described_hand(hand: HandView) -> dict[str, Any]:
    return {
        "cards": list(map(str, hand.cards)),
        "total": hand.scored().total,
        "bet_cents": hand.bet,
        "outcome": hand.outcome,
        "net_cents": hand.net,
    }


def _moves(record: RoundRecord, seat: int) -> list[str]:
    return [event.move for event in record.events if isinstance(event, ev.MoveMade) and event.seat == seat]
