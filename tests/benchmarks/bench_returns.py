"""Checks simulated returns against the exact edges: `python -m tests.benchmarks.bench_returns`.

It plays 44 million rounds, which takes about forty minutes of one core. `--help` tells how to play fewer.
"""

import argparse
import json
import math
import sys
from collections import deque
from dataclasses import replace
from itertools import chain
from pathlib import Path

from game.engine import PRESETS, Rules
from game.odds import table_edge
from game.simulation import Contender, long_run
from game.workers import Workers, usable_cores, use_one_blas_thread
from tests.benchmarks.scratch_home import scratch_home

EDGES = json.loads((Path(__file__).parents[1] / "data" / "edges.json").read_text())
ROUNDS = 4_000_000
SEED = 1
MOST_ERRORS = 3
RULE_SETS = {"1 deck": 1, "6 decks, hits soft 17": 8, "8 decks, pays 6:5": 11}
PRESETS_CHECKED = ("european", "london", "spanish-21", "free-bet")
HOUSE_RULES = {
    "charlie": Rules(decks=6, charlie=5),
    "original-bets-only": Rules(decks=6, hole_card=False, original_bets_only=True),
}
TABLES = {name: PRESETS[name] for name in PRESETS_CHECKED} | HOUSE_RULES


def measured(rules, style, rounds, workers):
    return deque(long_run(rules, Contender(style), rounds, SEED, workers), maxlen=1).pop()


def exact_edges():
    """Each table's name, its rules with a shuffle before every round, and the return that it should show."""
    for name, index in RULE_SETS.items():
        yield name, Rules(**EDGES[index]["rules"], shuffle="every-round"), EDGES[index]["basic_pct"]
    yield from map(exact_edge, PRESETS_CHECKED)


def exact_edge(name):
    rules = replace(TABLES[name], shuffle="every-round")
    return name, rules, table_edge(rules).basic_pct


def checks(tables, rounds, workers):
    """Each check in words, and whether it passed. With no tables named, every check is made."""
    if not tables:
        yield counting_pays(rounds, workers)
    edges = map(exact_edge, tables) if tables else chain(exact_edges(), map(exact_edge, HOUSE_RULES))
    for name, rules, exact in edges:
        found = measured(rules, "book", rounds, workers)
        errors = abs(found.return_pct - exact) / found.stderr_pct
        figures = f"{found.return_pct:+.3f}% against {exact:+.3f}%, {errors:.2f} standard errors apart"
        yield f"{name}: {figures}; target {MOST_ERRORS} at most", errors <= MOST_ERRORS


def counting_pays(rounds, workers):
    book, counter = (measured(PRESETS["strip"], style, rounds, workers) for style in ("book", "counter"))
    lead, margin = counter.return_pct - book.return_pct, math.hypot(counter.margin_pct, book.margin_pct)
    figures = " against ".join(f"{each.return_pct:+.3f}% ± {each.margin_pct:.3f}" for each in (counter, book))
    return (
        f"Counter and book at Strip: {figures}, a lead of {lead:.3f}; target over {margin:.3f}",
        lead > margin,
    )


def main():
    parser = argparse.ArgumentParser(description="Checks simulated returns against the exact edges.")
    parser.add_argument("jobs", nargs="?", type=int, default=usable_cores(), help="0 uses this process alone")
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="for each table")
    parser.add_argument("--table", action="append", choices=TABLES, help="check only this; may be repeated")
    arguments = parser.parse_args()
    use_one_blas_thread()
    missed = False
    with scratch_home(), Workers(arguments.jobs) as workers:
        for words, met in checks(arguments.table, arguments.rounds, workers):
            missed |= not met
            print(f"{words}: {'met' if met else 'MISSED'}", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
