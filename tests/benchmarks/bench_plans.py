"""A player who follows a plan is graded faultless: python -m tests.benchmarks.bench_plans [ROUNDS [TABLE]]"""

import sys
import time

from game.files.tables import preset
from game.storage import Store
from game.training.scores import score_of_bets, score_of_moves
from game.training.standards import PlanStandard, Standard
from game.workers import use_one_blas_thread
from tests.benchmarks.scratch_home import scratch_home
from tests.support.counters import ScriptedCounter, three_plans


def main(rounds="2000", table="strip"):
    use_one_blas_thread()
    passed = True
    for name, plan in three_plans(preset(table)).items():
        with Store.scratch() as store:
            started, counter = time.process_time(), ScriptedCounter(store, plan)
            counter.play(int(rounds))
            totals = counter.graded()
        bets, moves = (score(totals, PlanStandard.STRICT) for score in (score_of_bets, score_of_moves))
        passed = passed and bets.decisions == int(rounds) and not (bets.mistakes or moves.mistakes)
        print(
            f"{name:<7} {bets.mistakes} mistakes in {bets.decisions:,} bets "
            f"({bets.decisions - totals.rounds} sat out), {moves.mistakes} in {moves.decisions:,} moves; "
            f"{totals.mistakes.get(Standard.BASIC, 0)} by the chart; {time.process_time() - started:.0f} s",
            flush=True,
        )
    return 0 if passed else 1


if __name__ == "__main__":
    with scratch_home():
        sys.exit(main(*sys.argv[1:]))
