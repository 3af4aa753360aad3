"""Times the odds against their targets: `python -m tests.benchmarks.bench_odds [FIRST RELEASE'S FOLDER]`.

Times are of the processor, on one core. Each table, and the release if it is given, is timed in turn in a
new process, and each figure is the median of the turns. Then every edge of `floor-edges.json` is checked.
"""

import json
import os
import statistics
import subprocess
import sys
from pathlib import Path

from game.engine import Rules
from game.odds import table_edge
from game.workers import use_one_blas_thread
from tests.benchmarks.scratch_home import scratch_home

HERE = Path(__file__).resolve().parent
FLOOR_EDGES = json.loads((HERE.parent / "data" / "floor-edges.json").read_text())
TURNS = 5
STANDARD, RELEASE, VARIANTS = "strip", "the release", ("spanish-21", "free-bet")
MOST_FOR_A_VARIANT = 3
EDGE_TOLERANCE = 0.002

# Each piece of work: its words, its most in milliseconds, and its most as a share of the release's time.
WORK = {
    "edge": ("Edge and chart of a 6-deck table, nothing cached", 3000, 1 / 2),
    "removal": ("Its effects of removal", None, 1 / 3),
    "indices": ("Its index plays", None, None),
    "hand": ("All moves of one hand, median over odds.json", 1, 1),
    "hand here": ("The same hands at that table", None, 1),
    "pair": ("Worst pair, 8 decks, with resplits", 250, 1),
}
TIMED_AT_VARIANTS = ("edge", "removal", "hand here", "pair")


def timed(folder, preset):
    with scratch_home():
        command = [sys.executable, str(HERE / "odds_timings.py"), preset]
        environment = os.environ | {"PYTHONPATH": str(Path(folder).resolve())}
        return json.loads(subprocess.run(command, env=environment, capture_output=True, check=True).stdout)


def medians(runs):
    """For each run's name and each piece of work, the median time in milliseconds."""
    turns = [{name: timed(*run) for name, run in runs.items()} for _ in range(TURNS)]
    return {
        name: {work: 1000 * statistics.median(turn[name][work] for turn in turns) for work in WORK}
        for name in runs
    }


def checks(release):
    """Each figure in words, the figure, and its target if it has one."""
    runs = {name: (HERE.parents[1], name) for name in (STANDARD, *VARIANTS)}
    times = medians(runs | ({RELEASE: (release, STANDARD)} if release else {}))
    for work, (words, most, most_share) in WORK.items():
        ours = times[STANDARD][work]
        yield f"{words}, in ms", ours, most
        if release:
            theirs = times[RELEASE][work]
            yield f"  against the release's {theirs:,.1f} ms", ours / theirs, most_share
        for name in VARIANTS if work in TIMED_AT_VARIANTS else ():
            its = times[name][work]
            yield f"  {name}, {its:,.1f} ms, against that", its / ours, MOST_FOR_A_VARIANT
    with scratch_home():
        errors = [
            table_edge(Rules(**case["rules"])).optimal_pct - case["optimal_pct"] for case in FLOOR_EDGES
        ]
    yield f"The furthest of the {len(errors)} edges, in points", max(map(abs, errors)), EDGE_TOLERANCE


def main(release=None):
    use_one_blas_thread()
    missed = False
    for words, figure, most in checks(release):
        verdict = "" if most is None else f"target {most:.4g}: {'met' if figure <= most else 'MISSED'}"
        missed |= most is not None and figure > most
        print(f"{words:<60}{figure:>10.4g}  {verdict}", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:2]))
