"""Times the odds against their targets, in CPU time on one core: `python -m tests.benchmarks.bench_odds`."""

import json
import statistics
import sys
import time
from pathlib import Path

from game.engine import PRESETS, Rules
from game.odds import move_values, removal_effects, situation, strategy_chart, table_edge
from game.odds.cells import UP_CARDS
from game.odds.index_plays import hi_lo_strategy, index_plays
from game.workers import use_one_blas_thread
from tests.benchmarks.scratch_home import scratch_home

HANDS = json.loads((Path(__file__).parents[1] / "data" / "odds.json").read_text())
UNITS = {"s": 1, "ms": 1e3, "µs": 1e6}


def seconds(job, *args):
    start = time.process_time()
    job(*args)
    return time.process_time() - start


def seconds_a_move(strategy, hands, repeats=200):
    return seconds(lambda: [strategy.move(wanted) for wanted in hands * repeats]) / (len(hands) * repeats)


def measure():
    """Each piece of work, its time, its unit and its target in that unit, if it has one."""
    strip = PRESETS["strip"]
    # First, so that it includes loading numpy and listing the dealer's hands.
    cold = seconds(table_edge, strip) + seconds(strategy_chart, strip)
    yield "Edge and chart of a 6-deck table, nothing cached", cold, "s", 3

    hands = [situation(Rules(**case["rules"]), case["hand"], case["up"], case["seen"]) for case in HANDS]
    median = statistics.median(seconds(move_values, wanted) for wanted in hands)
    yield "All moves of one hand, median over odds.json", median, "ms", 1

    rules = Rules(decks=8, hit_soft_17=True, resplit_aces=True)
    pairs = [situation(rules, f"{card} {card}", up) for card in UP_CARDS for up in UP_CARDS]
    yield "Worst pair, 8 decks, resplits", max(seconds(move_values, wanted) for wanted in pairs), "ms", 250

    yield "Index plays of a 6-deck table", seconds(index_plays, strip), "s", None
    yield "Effects of removal of a 6-deck table", seconds(removal_effects, strip), "s", None
    hands = [wanted._replace(rules=strip) for wanted in hands]
    yield "One move by the chart", seconds_a_move(strategy_chart(strip), hands), "µs", None
    yield "One move by Hi-Lo", seconds_a_move(hi_lo_strategy(strip), hands), "µs", None


def main():
    use_one_blas_thread()
    missed = False
    with scratch_home():
        for work, taken, unit, target in measure():
            figure = taken * UNITS[unit]
            verdict = (
                "" if target is None else f"target {target} {unit}: {'met' if figure <= target else 'MISSED'}"
            )
            missed |= target is not None and figure > target
            print(f"{work:<52}{figure:>8.2f} {unit:<4}{verdict}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
