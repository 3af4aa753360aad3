"""Workers keep order, pass errors on, can be stopped in mid-job, and do not outlive a killed game."""

import multiprocessing.connection
import os
import subprocess
import sys
import time
from concurrent.futures import CancelledError
from functools import partial
from itertools import count, islice

import pytest

from game.workers import Workers

PATIENCE = 60
BUSY_GAME = """
from game.workers import Workers
Workers(1).submit(exec, "import time; print('busy', flush=True); time.sleep(90)").result()
"""


@pytest.fixture
def workers(monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "8")
    workers = Workers(1)
    yield workers
    workers.close()


def test_with_no_processes_the_caller_answers_at_once():
    assert Workers(0).submit(int, "ff", base=16).result(0) == 255


def test_jobs_run_in_another_process_and_errors_come_back(workers):
    answers = [
        workers.submit(os.getpid),
        workers.submit(int, "x"),
        workers.submit(os.getenv, "OMP_NUM_THREADS"),
    ]
    assert answers[0].result(PATIENCE) != os.getpid()
    assert isinstance(answers[1].exception(PATIENCE), ValueError)
    assert answers[2].result(PATIENCE) == "1"


def test_a_dead_process_is_covered_for_and_replaced(workers):
    first = workers.submit(os.getpid).result(PATIENCE)
    workers._processes[0].kill()
    workers._processes[0].join()
    assert workers.submit(os.getpid).result(PATIENCE) == os.getpid()
    assert workers.submit(os.getpid).result(PATIENCE) not in (first, os.getpid())


def test_closing_stops_the_work_in_hand(workers):
    workers.submit(abs, 0).result(PATIENCE)
    (process,) = workers._processes
    busy = workers.submit(time.sleep, 10 * PATIENCE)
    waiting = workers.submit(abs, 0)
    workers.close()
    assert waiting.cancelled() and not process.is_alive()
    for answer in (busy, workers.submit(abs, 0)):
        with pytest.raises(CancelledError):
            answer.result(PATIENCE)


def test_closing_as_the_process_starts_leaves_nobody_waiting(monkeypatch):
    """Windows keeps a copy of the far end of the pipe until the process takes it, and so does this test."""
    pipes, make_pipe = [], multiprocessing.connection.Pipe

    def pipe_that_stays_open(duplex):
        pipes.append(make_pipe(duplex))
        pipes[-1][1].close = lambda: None
        return pipes[-1]

    monkeypatch.setattr(multiprocessing.connection, "Pipe", pipe_that_stays_open)
    monkeypatch.setattr(
        "game.workers._serve", multiprocessing.connection.Connection.recv_bytes
    )  # It never greets.
    workers = Workers(1)
    answer = workers.submit(abs, -1)
    while not pipes:
        time.sleep(0.001)
    workers.close()
    try:
        assert isinstance(answer.exception(timeout=20), CancelledError)
    finally:
        type(pipes[0][1]).close(pipes[0][1])


@pytest.mark.parametrize("processes", [0, 2])
def test_answers_come_in_order_from_an_endless_supply_of_jobs(processes):
    with Workers(processes) as workers:
        answers = workers.share(partial(pow, number, 2) for number in count())
        assert list(islice(answers, 40)) == [number**2 for number in range(40)]
        with pytest.raises(ZeroDivisionError):
            workers.do(partial(divmod, 1, 0))
    with pytest.raises(CancelledError):
        list(islice(answers, 40))


def test_a_process_in_mid_job_ends_when_the_game_is_killed(pytestconfig):
    command = [sys.executable, "-c", BUSY_GAME]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=pytestconfig.rootpath) as game:
        assert game.stdout.readline() == "busy\n"
        game.kill()
        # The pipe stays open for as long as any of the game's processes lives.
        assert game.communicate(timeout=30)[0] == ""


def test_a_thread_that_cannot_start_is_an_error_and_no_cancellation(workers, monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr("threading.Thread.start", refuse)
    with pytest.raises(RuntimeError, match="new thread"):
        workers.submit(abs, -1)


def test_numpy_leaves_the_environment_alone_once_the_window_runs():
    """A change of it can make another thread's start of a process fail."""
    program = """
import sys
from game.cli.window import open_window

def load_numpy(app):
    assert "numpy" not in sys.modules
    sys.addaudithook(lambda event, what: event in ("os.putenv", "os.unsetenv") and print(what))
    import numpy
    print("Loaded")
    app.quit()

open_window((960, 600), load_numpy)
"""
    fresh = {name: value for name, value in os.environ.items() if "BLAS" not in name}
    ran = subprocess.run([sys.executable, "-c", program], env=fresh, capture_output=True, timeout=PATIENCE)
    assert ran.stdout.split() == [b"Loaded"], ran.stderr
