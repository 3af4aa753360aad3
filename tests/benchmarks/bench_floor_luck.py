"""`bench_luck` with side bets, spots and the variants: python -m tests.benchmarks.bench_floor_luck [TIMES]"""

import sys

from game.engine import PRESETS, Rules
from game.workers import use_one_blas_thread
from tests.benchmarks.scratch_home import scratch_home
from tests.support.luck import MOST_ERRORS, check_luck, check_luck_by_the_chart

CASES = {
    "Classic, 3 spots": (PRESETS["classic"], 3),
    "Charlie and 2:1": (Rules(charlie=5, blackjack_pays="2:1"), 1),
    "London, side bets": (PRESETS["london"], 1),
    "London, side bets, 2 spots": (PRESETS["london"], 2),
    "Spanish 21, 2 spots": (PRESETS["spanish-21"], 2),
    "Free Bet, 2 spots": (PRESETS["free-bet"], 2),
}
"""Each table, and the number of spots played at it."""
GRADED_GAMES, CHARTED_GAMES = 50, 600
ROUNDS = 25


def main(times="1"):
    use_one_blas_thread()
    passed = True
    print(f"Seeded games of {ROUNDS} rounds; targets are {MOST_ERRORS} standard errors")
    for name, (rules, spots) in CASES.items():
        graded = check_luck("hunch", rules, GRADED_GAMES * int(times), ROUNDS, spots)
        charted = check_luck_by_the_chart(rules, CHARTED_GAMES * int(times), ROUNDS, spots)
        passed = passed and graded.passed and charted.passed
        print(
            f"{name}\n  {graded.games} by hunch: {graded}\n  {charted.games} by the chart: {charted}",
            flush=True,
        )
    return 0 if passed else 1


if __name__ == "__main__":
    with scratch_home():
        sys.exit(main(*sys.argv[1:]))
