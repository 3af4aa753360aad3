"""The crew keeps order, takes jobs lazily, passes errors on, and does not outlive a killed game."""

import os
import subprocess
import sys
from functools import partial
from itertools import count, islice

import pytest

from game.training.simulation import Crew

BUSY_GAME = """
from functools import partial
from game.training.simulation import Crew
Crew(1).do(partial(exec, "import time; print('busy', flush=True); time.sleep(90)"))
"""


def test_answers_come_in_order_from_an_endless_supply_of_jobs():
    with Crew(2) as crew:
        answers = crew.share(partial(pow, number, 2) for number in count())
        assert list(islice(answers, 40)) == [number**2 for number in range(40)]


def test_a_process_has_one_blas_thread_and_passes_errors_on(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "8")
    with Crew(1) as crew:
        assert crew.do(os.getpid) != os.getpid()
        assert crew.do(partial(os.getenv, "OPENBLAS_NUM_THREADS")) == "1"
        with pytest.raises(ZeroDivisionError):
            crew.do(partial(divmod, 1, 0))


def test_a_process_in_mid_job_ends_when_the_game_is_killed(pytestconfig):
    command = [sys.executable, "-c", BUSY_GAME]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=pytestconfig.rootpath) as game:
        assert game.stdout.readline() == "busy\n"
        game.kill()
        # The pipe stays open for as long as any of the game's processes lives.
        assert game.communicate(timeout=30)[0] == ""
