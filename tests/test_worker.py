"""The background process for slow work."""

import multiprocessing.connection
import os
import threading
import time

import pytest

from game.worker import BackgroundWorker, Worker

PATIENCE = 60


@pytest.fixture
def worker():
    worker = BackgroundWorker()
    yield worker
    worker.close()


def test_the_plain_worker_answers_at_once():
    assert Worker().submit(int, "ff", base=16).result(0) == 255


def test_jobs_run_in_another_process_and_errors_come_back(worker):
    answers = [worker.submit(os.getpid), worker.submit(int, "x"), worker.submit(os.getenv, "OMP_NUM_THREADS")]
    assert answers[0].result(PATIENCE) != os.getpid()
    assert isinstance(answers[1].exception(PATIENCE), ValueError)
    assert answers[2].result(PATIENCE) == "1"


def test_an_answer_wakes_whoever_is_waiting():
    woken = threading.Event()
    worker = BackgroundWorker(on_answer=woken.set)
    worker.submit(abs, -1)
    assert woken.wait(PATIENCE)
    worker.close()


def test_a_dead_process_is_covered_for_and_replaced(worker):
    first = worker.submit(os.getpid).result(PATIENCE)
    worker._process.kill()
    worker._process.join()
    assert worker.submit(os.getpid).result(PATIENCE) == os.getpid()
    assert worker.submit(os.getpid).result(PATIENCE) not in (first, os.getpid())


def test_closing_stops_the_work_in_hand(worker):
    worker.submit(abs, 0).result(PATIENCE)
    process = worker._process
    worker.submit(time.sleep, 10 * PATIENCE)
    waiting = worker.submit(abs, 0)
    worker.close()
    assert waiting.cancelled() and not process.is_alive()


def test_closing_as_the_process_starts_leaves_nobody_waiting(monkeypatch):
    """Windows keeps a copy of the far end of the pipe until the process takes it, and so does this test."""
    pipes, make_pipe = [], multiprocessing.connection.Pipe

    def pipe_that_stays_open(duplex):
        pipes.append(make_pipe(duplex))
        pipes[-1][1].close = lambda: None
        return pipes[-1]

    monkeypatch.setattr(multiprocessing.connection, "Pipe", pipe_that_stays_open)
    monkeypatch.setattr(
        "game.worker._serve", multiprocessing.connection.Connection.recv_bytes
    )  # It never greets.
    worker = BackgroundWorker()
    answer = worker.submit(abs, -1)
    while not pipes:
        time.sleep(0.001)
    worker.close()
    try:
        assert isinstance(answer.exception(timeout=20), EOFError)
    finally:
        type(pipes[0][1]).close(pipes[0][1])
