"""Checks simulated returns against the exact edges: `python -m tests.benchmarks.bench_returns [JOBS]`.

It plays 24 million rounds, which takes about twenty minutes of one core.
"""

import json
import math
import sys
from collections import deque
from dataclasses import replace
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


def measured(rules, style, rounds, workers):
    return deque(long_run(rules, Contender(style), rounds, SEED, workers), maxlen=1).pop()


def exact_edges():
    """Each table's name, its rules with a shuffle before every round, and the return that it should show."""
    for name, index in RULE_SETS.items():
        yield name, Rules(**EDGES[index]["rules"], shuffle="every-round"), EDGES[index]["basic_pct"]
    european = replace(PRESETS["european"], shuffle="every-round")
    yield "European", european, table_edge(european).basic_pct


def checks(workers):
    """Each check in words, and whether it passed."""
    book, counter = (measured(PRESETS["strip"], style, ROUNDS, workers) for style in ("book", "counter"))
    lead, margin = counter.return_pct - book.return_pct, math.hypot(counter.margin_pct, book.margin_pct)
    figures = " against ".join(f"{each.return_pct:+.3f}% ± {each.margin_pct:.3f}" for each in (counter, book))
    yield (
        f"Counter and book at Strip: {figures}, a lead of {lead:.3f}; target over {margin:.3f}",
        lead > margin,
    )
    for name, rules, exact in exact_edges():
        found = measured(rules, "book", ROUNDS, workers)
        errors = abs(found.return_pct - exact) / found.stderr_pct
        figures = f"{found.return_pct:+.3f}% against {exact:+.3f}%, {errors:.2f} standard errors apart"
        yield f"{name}: {figures}; target {MOST_ERRORS} at most", errors <= MOST_ERRORS


def main(jobs):
    use_one_blas_thread()
    missed = False
    with scratch_home(), Workers(jobs) as workers:
        for words, met in checks(workers):
            missed |= not met
            print(f"{words}: {'met' if met else 'MISSED'}", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else usable_cores()))
