"""Luck averages zero and the band covers its share: python -m tests.benchmarks.bench_luck [GAMES [TABLE]]"""

import sys

from game.files.tables import preset
from game.workers import use_one_blas_thread
from tests.benchmarks.scratch_home import scratch_home
from tests.support.luck import MOST_ERRORS, STYLES, check_luck

ROUNDS = 60


def main(games="400", table="classic"):
    use_one_blas_thread()
    passed = True
    print(f"{games} seeded games of {ROUNDS} rounds at {table}; targets are {MOST_ERRORS} standard errors")
    for style in STYLES:
        check = check_luck(style, preset(table), int(games), ROUNDS)
        passed = passed and check.passed
        print(f"{style:<8} {check}", flush=True)
    return 0 if passed else 1


if __name__ == "__main__":
    with scratch_home():
        sys.exit(main(*sys.argv[1:]))
