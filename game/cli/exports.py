"""Finished rounds as plain lines, JSON Lines or CSV."""

import calendar
import csv
import io
import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from typing import Any

from game.cli.console import say
from game.cli.counts_played import counts_played, described_counts
from game.cli.terminal.wording import dealer_total, spot_name, stake_words
from game.engine import Hand, HandView, Outcome, SideStake, format_change, format_money
from game.engine.following import moves_in
from game.engine.spots import spot_number, spots_of
from game.odds.words import count_in_words, move_name, side_bet_words
from game.storage import PlayedRound, RoundRecord

Finished = RoundRecord | PlayedRound
NamedRounds = Iterable[tuple[RoundRecord, str]]
"""Each with the name of its table."""

COLUMNS = (
    *("game", "round", "time", "table", "dealer", "seat", "name", "human", "hands", "moves", "outcomes"),
    *("staked_cents", "insurance_cents", "net_cents", "bankroll_cents"),
    *("spot", "token_cents", "bonuses", "side_bets", "side_staked_cents", "side_net_cents"),
    *("count_name", "count_at_bet", "counts_at_moves", "hinted_moves", "hinted_bet"),
)
UNSAVED_GAME = 0
_WORDS_TO_GUARD = "name", "table", "bonuses", "count_name", "counts_at_moves", "hinted_moves"
_FORMULA_STARTS = ("=", "+", "-", "@")
_WORDS_IN_VALUES = {word.lower() for word in (*calendar.month_name, *calendar.month_abbr, "am", "pm", "e")}


def print_text(rounds: NamedRounds) -> None:
    record = None
    for record, table in rounds:
        when = f"{datetime.fromtimestamp(record.time):%Y-%m-%d %H:%M}"
        print(f"Game {record.game}, round {record.round}: {table}, {when}")
        say(round_in_words(record))
    if record is None:
        print("No rounds have been finished yet.")


def round_in_words(record: Finished) -> Iterator[str]:
    """Indented, to go under a heading."""
    view = record.final
    cards = " ".join(map(str, view.dealer))
    yield f"  Dealer: {cards} ({dealer_total(view)})" if cards else "  Dealer: no cards"
    for index, seat in enumerate(view.seats):
        if seat.hands:
            yield f"  {_seat_in_words(record, index)}"
        elif (
            index in view.players
            and not view.player_at(index).hands
            and (count := _count_at_bet(record, index))
        ):
            yield f"  {seat.name}: sat out at a {count}"


def print_json(rounds: NamedRounds) -> None:
    for record, table in rounds:
        print(json.dumps(_described(record, table)))


def print_unsaved_json(rounds: Iterable[PlayedRound], table: str, time: datetime) -> None:
    """As `print_json`, for a game that is not in the history and so has no number."""
    for played in rounds:
        print(json.dumps(_described_round(played, table, UNSAVED_GAME, time)))


def print_csv(rounds: NamedRounds) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # An export keeps every name, whatever the terminal shows.
    _print_rows(_rows(rounds), _is_formula, "\n")


def print_csv_for_excel(rounds: NamedRounds) -> None:
    """Excel takes a time with a `T` or a zone for text, so these are plain local times."""
    rows = (
        row | {"time": f"{datetime.fromisoformat(row['time']):%Y-%m-%d %H:%M:%S}"} for row in _rows(rounds)
    )
    _print_rows(rows, _is_no_text_to_excel, "\r\n")


def _seat_in_words(record: Finished, index: int) -> str:
    """A shared bankroll is told once, after the last spot that was played."""
    view, seat = record.final, record.final.seats[index]
    sentences = ["; ".join(map(_hand_in_words, seat.hands))]
    sentences += [side_bet_words(stake) for stake in seat.side_bets if stake.net]
    moves = [move_name(wanted, move) for wanted, move in moves_in(record.events, index)]
    if counts := counts_played(record, index):
        sentences.append(f"Bet {format_money(seat.hands[0].opening_bet)} at a {_count_at_bet(record, index)}")
        moves = [
            f"{move} at {count_in_words(count)}" for move, count in zip(moves, counts.at_moves, strict=True)
        ]
    if moves:
        sentences.append(f"Moves: {', '.join(moves)}")
    last = max(spot for spot in spots_of(view.seats, index) if view.seats[spot].hands)
    sentences.append(format_change(seat.net) + f", leaving {format_money(seat.bankroll)}" * (index == last))
    return f"{spot_name(view, index)}: {'. '.join(sentences)}"


def _count_at_bet(record: Finished, index: int) -> str:
    counts = counts_played(record, index)
    return "" if counts is None else f"{counts.counted_by.goes_by} of {count_in_words(counts.at_bet)}"


def _hand_in_words(hand: HandView) -> str:
    stake = f" for {stake_words(hand)}" if hand.free_bet else ""
    outcome = "rescued" if hand.rescued else hand.outcome
    bonus = f" ({hand.bonus})" if hand.bonus and hand.outcome is Outcome.WIN else ""
    return f"{hand.scored()}{stake}, {outcome}{bonus}"


def _is_formula(text: str) -> bool:
    return text.startswith(_FORMULA_STARTS)


def _is_no_text_to_excel(text: str) -> bool:
    """Such as `=A1`, `True`, `007`, `6:5` or `May 5`."""
    words = set(re.findall(r"[^\W\d]+", text.lower()))
    number_or_date = words <= _WORDS_IN_VALUES and any(map(str.isdigit, text))
    return number_or_date or text.lower() in ("true", "false") or _is_formula(text)


def _print_rows(rows: Iterable[dict[str, Any]], misread: Callable[[str], bool], line_end: str) -> None:
    """A leading apostrophe makes a spreadsheet keep a name, or a bonus such as 6-7-8, as text."""
    writer = csv.DictWriter(sys.stdout, COLUMNS, extrasaction="ignore", lineterminator=line_end)
    writer.writeheader()
    for row in rows:
        writer.writerow(row | {key: f"'{row[key]}" for key in _WORDS_TO_GUARD if misread(row[key])})


def _rows(rounds: NamedRounds) -> Iterator[dict[str, Any]]:
    for record, table in rounds:
        played = _described(record, table)
        for number, seat in enumerate(played["seats"], start=1):
            hands, side_bets = seat["hands"], seat["side_bets"]
            bonuses = [hand["bonus"] or "" for hand in hands]
            flattened = {
                "dealer": " ".join(played["dealer"]["cards"]),
                "seat": number,
                "human": json.dumps(seat["human"]),
                "hands": " | ".join(" ".join(hand["cards"]) for hand in hands),
                "moves": " ".join(seat["moves"]),
                "outcomes": " | ".join(hand["outcome"] for hand in hands),
                "staked_cents": sum(hand["bet_cents"] for hand in hands),
                "token_cents": sum(hand["token_cents"] for hand in hands),
                "bonuses": " | ".join(bonuses) if any(bonuses) else "",
                "side_bets": " | ".join(f"{bet['kind']}: {bet['outcome']}" for bet in side_bets),
                "side_staked_cents": sum(bet["bet_cents"] for bet in side_bets),
                "side_net_cents": sum(bet["net_cents"] for bet in side_bets),
                "hinted_bet": json.dumps(seat["hinted_bet"]),
                "count_name": seat["count_name"] or "",
                "counts_at_moves": " ".join(map(str, seat["counts_at_moves"] or ())),
                "hinted_moves": " ".join(map(str, seat["hinted_moves"])),
            }
            yield played | seat | flattened


def _described(record: RoundRecord, table: str) -> dict[str, Any]:
    return _described_round(record, table, record.game, datetime.fromtimestamp(record.time).astimezone())


def _described_round(record: Finished, table: str, game: int, time: datetime) -> dict[str, Any]:
    view = record.final
    return {
        "game": game,
        "round": view.round,
        "time": time.isoformat(timespec="seconds"),
        "table": table,
        "dealer": {"cards": list(map(str, view.dealer)), "total": Hand(view.dealer).total},
        "seats": [
            {
                "name": seat.name,
                "human": seat.human,
                "hands": list(map(_described_hand, seat.hands)),
                "moves": [move for _, move in moves_in(record.events, index)],
                "insurance_cents": seat.insurance,
                "net_cents": seat.net,
                "bankroll_cents": seat.bankroll,
                "spot": spot_number(view.seats, index),
                "side_bets": list(map(_described_side_bet, seat.side_bets)),
                **described_counts(record, index),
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
        "token_cents": hand.free_bet,
        "bonus": hand.bonus if hand.outcome is Outcome.WIN else None,
    }


def _described_side_bet(stake: SideStake) -> dict[str, Any]:
    outcome = stake.line or (Outcome.LOSS if stake.net else Outcome.VOID)
    return {"kind": stake.kind, "bet_cents": stake.cents, "outcome": outcome, "net_cents": stake.net}
