"""Play many rounds in one style and measure the return: with a bottomless bankroll, or in sessions."""

import argparse
import json
import re
import shutil
import sys
import time
from collections.abc import Callable
from typing import NoReturn

from tqdm import tqdm

from game.cli.flags import add_json_flag, add_seed_flag, add_table_flags, table_from
from game.cli.parsing import flag_type
from game.cli.status import INTERRUPTED, SUCCESS
from game.engine import BadInput, Rules, format_change, format_money
from game.engine.errors import quoted
from game.engine.money import read_dollars
from game.engine.randomness import fresh_seed
from game.engine.rules import table_title
from game.odds.edge import PERCENT
from game.players import STYLES
from game.players.seating import usual_stake
from game.simulation import SYSTEMS, Contender, Contest, Finding, Returns, long_run, play_sessions
from game.simulation.betting import OWN_BETS
from game.simulation.findings import Ledger
from game.workers import VERY_NICE, Workers, usable_cores

MOST_ROUNDS = 10**12
MOST_SESSIONS = 10**9
MOST_JOBS = 256
CHOSEN_SEEDS = 10**9  # Short enough to type again.
WAITING, BAR = "Getting the table ready...", "[{bar:30}] {percentage:3.0f}%  {remaining} left"
_THOUSANDS_MARK = re.compile(r"(?<=\d)[,_](?=\d{3}(?!\d))")


def add_flags(parser: argparse.ArgumentParser) -> None:
    add_table_flags(parser)
    parser.add_argument(
        "--style", required=True, type=str.lower, help=f"how to play; one of: {', '.join(STYLES)}"
    )
    parser.add_argument(
        "--rounds",
        metavar="N",
        required=True,
        type=_count(MOST_ROUNDS),
        help="how many rounds to play in all, or with --sessions in each session",
    )
    parser.add_argument(
        "--bets",
        metavar="SYSTEM",
        type=str.lower,
        default=OWN_BETS,
        help=f"how to bet; one of: {', '.join(SYSTEMS)} (default: the style's own)",
    )
    parser.add_argument(
        "--sessions",
        metavar="N",
        type=_count(MOST_SESSIONS),
        help="play this many sessions, each of which can end in ruin",
    )
    parser.add_argument(
        "--bankroll",
        metavar="DOLLARS",
        type=flag_type(read_dollars),
        help="what each session starts with (default: 1000, or 20 minimum bets if that is more)",
    )
    add_seed_flag(parser)
    parser.add_argument(
        "--jobs", metavar="N", type=_count(MOST_JOBS), help="processes to use (default: one for each core)"
    )
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    table = table_from(arguments)
    rules, contender = table.rules, Contender(arguments.style, arguments.bets)
    seed = fresh_seed() % CHOSEN_SEEDS if arguments.seed is None else arguments.seed
    contest = _contest(arguments, rules, contender, seed)
    ledger = None if contest is None else Ledger(contest, contender)
    jobs = arguments.jobs or usable_cores()
    returns, status, started = Returns(), SUCCESS, time.perf_counter()
    try:
        with _progress_bar() as bar, Workers(0 if jobs == 1 else jobs, VERY_NICE) as workers:
            if contest is None or ledger is None:
                totals = long_run(rules, contender, arguments.rounds, seed, workers)
                started = _start(bar, arguments.rounds)
                for returns in totals:
                    bar.update(returns.rounds - bar.n)
            else:
                batches = play_sessions(contest, workers)
                started = _start(bar, contest.sessions)
                for batch in batches:
                    ledger.enter(batch)
                    returns += batch.returns
                    bar.update(len(batch.paths))
    except KeyboardInterrupt:
        print(f"Stopped after {returns.rounds:,} rounds.", file=sys.stderr)
        status = INTERRUPTED
    if returns.rounds:
        finding, speed = (
            ledger.finding() if ledger else None,
            returns.rounds / (time.perf_counter() - started),
        )
        if arguments.json:
            print(json.dumps(_figures(returns, speed, seed, finding)))
        else:
            print(f"{contender.name} at the {table_title(table.name)}, with seed {seed}\n")
            print(_report(returns, speed, finding))
    return status


def _progress_bar() -> "tqdm[NoReturn]":
    on_terminal = sys.stderr is not None and sys.stderr.isatty()
    columns, lines = shutil.get_terminal_size()  # On a terminal that tells no size, tqdm would draw nothing.
    return tqdm(
        bar_format=WAITING, ascii="-#", ncols=columns - 1, nrows=lines, leave=False, disable=not on_terminal
    )


def _start(bar: "tqdm[NoReturn]", total: int) -> float:
    """Any charts are ready, so the clock starts now."""
    bar.bar_format, bar.total = BAR, total
    bar.unpause()
    return time.perf_counter()


def _count(most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = _THOUSANDS_MARK.sub("", text.strip())
        if not (digits.isdecimal() and len(digits) <= len(str(most)) and 1 <= int(digits) <= most):
            raise BadInput(f"{quoted(text)} is not a whole number from 1 to {most:,}.")
        return int(digits)

    return flag_type(read)


def _contest(arguments: argparse.Namespace, rules: Rules, contender: Contender, seed: int) -> Contest | None:
    if arguments.sessions is None:
        if arguments.bankroll is not None:
            raise BadInput("--bankroll needs --sessions. Without them, the bankroll is bottomless.")
        return None
    bankroll = usual_stake(rules) if arguments.bankroll is None else arguments.bankroll
    return Contest(rules, (contender,), bankroll, arguments.rounds, arguments.sessions, seed)


def _figures(returns: Returns, speed: float, seed: int, finding: Finding | None) -> dict[str, object]:
    figures: dict[str, object] = {
        "rounds": returns.rounds,
        "return_pct": returns.return_pct,
        "stderr_pct": returns.stderr_pct,
        "rounds_per_second": speed,
        "bets_cents": returns.bets,
        "net_cents": returns.net,
        "seed": seed,
    }
    if returns.side_bets:
        figures |= {"side_bets_cents": returns.side_bets, "side_net_cents": returns.side_net}
    if finding is None:
        return figures
    return figures | {
        "sessions": finding.sessions,
        "ahead_pct": PERCENT * finding.ahead / finding.sessions,
        "ruin_pct": PERCENT * finding.ruined / finding.sessions,
        "final_cents": {percentile: path[-1] for percentile, path in finding.fan.items()},
    }


def _report(returns: Returns, speed: float, finding: Finding | None) -> str:
    margin = "" if returns.margin_pct is None else f" +/- {returns.margin_pct:.3f}% (95% confidence)"
    rows = {
        "Rounds": f"{returns.rounds:,}, at {speed:,.0f} a second",
        "Money bet" if returns.side_bets else "Opening bets": format_money(returns.bets),
        "Net": format_change(returns.net),
        "Return": f"{returns.return_pct:+.3f}%{margin}",
    }
    if returns.side_bets:
        staked, net = format_money(returns.side_bets), format_change(returns.side_net)
        rows["Side bets"] = f"{staked} of those bets, and {net} of that net"
    if finding is not None:
        low, *_, high = (format_money(path[-1]) for path in finding.fan.values())
        rows["Sessions"] = f"{finding.sessions:,}, each from {format_money(finding.contest.bankroll)}"
        rows["Final bankroll"] = f"{low} to {high} in nine sessions out of ten"
        rows["Endings"] = finding.story
    return "\n".join(f"{label:<16}{value}" for label, value in rows.items())
