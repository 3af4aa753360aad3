"""Times the odds of the checkout in the current folder, for `bench_odds`, and prints seconds as JSON.

It is run by its path in a new process, with nothing cached.
"""

import json
import statistics
import sys
import time
from dataclasses import replace
from pathlib import Path

from game.engine import PRESETS, Rules
from game.odds import move_values, removal_effects, situation, strategy_chart, table_edge

try:
    from game.odds.index_plays import index_plays
except ImportError:  # Where the first release has it.
    from game.odds.counting import index_plays

DATA = Path(__file__).parents[1] / "data"


def seconds(job, *args):
    start = time.process_time()
    job(*args)
    return time.process_time() - start


def hands_at(rules):
    """The reference hands, all moved to one table, so that tables can be compared."""
    return [
        situation(rules, case["hand"], case["up"]) for case in json.loads((DATA / "odds.json").read_text())
    ]


def measure(rules):
    yield "edge", seconds(table_edge, rules) + seconds(strategy_chart, rules)  # With the loading of numpy.
    yield "removal", seconds(removal_effects, rules)
    yield "indices", seconds(index_plays, rules)
    cases = json.loads((DATA / "odds.json").read_text())
    hands = [situation(Rules(**case["rules"]), case["hand"], case["up"], case["seen"]) for case in cases]
    yield "hand", statistics.median(seconds(move_values, wanted) for wanted in hands)
    yield "hand here", statistics.median(seconds(move_values, wanted) for wanted in hands_at(rules))
    longest = replace(rules, decks=8, hit_soft_17=True, resplit_aces=True)
    pairs = [situation(longest, f"{card} {card}", up) for card in "A23456789T" for up in "A23456789T"]
    yield "pair", max(seconds(move_values, wanted) for wanted in pairs)


if __name__ == "__main__":
    print(json.dumps(dict(measure(PRESETS[sys.argv[1]]))))
