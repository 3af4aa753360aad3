"""Shares jobs among several background workers, and hands the answers back in the order of the jobs."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from queue import LifoQueue
from typing import Self, TypeVar

from game.worker import BackgroundWorker

T = TypeVar("T")

_JOBS_AHEAD = 4  # For each process: enough that one slow job idles nobody, and few enough for flat memory.
_COURTESY = 15  # A crew fills every core, and would otherwise hold up the frames that draw its results.
_PATIENCE = 0.2  # On Windows, Ctrl-C cannot break into a wait that has no limit.


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Crew:
    """Up to `processes` spawned processes, each started when first needed. With 0, the caller does the work.

    A job is a `partial` of a module-level function and plain data.
    """

    def __init__(self, processes: int) -> None:
        self._workers = [BackgroundWorker(courtesy=_COURTESY) for _ in range(processes)]
        self._idle: LifoQueue[BackgroundWorker] = LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)
        self._runners = ThreadPoolExecutor(max(1, processes), "runner", _leave_ctrl_c_to_the_main_thread)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def do(self, job: Callable[[], T]) -> T:
        return next(self.share([job]))

    def share(self, jobs: Iterable[Callable[[], T]]) -> Iterator[T]:
        """Each job's answer. Jobs are taken only a little ahead, so there may be any number of them."""
        if not self._workers:
            yield from (job() for job in jobs)
            return
        asked: deque[Future[T]] = deque()
        for job in jobs:
            asked.append(self._runners.submit(self._hand_over, job))
            if len(asked) == _JOBS_AHEAD * len(self._workers):
                yield _answer(asked.popleft())
        while asked:
            yield _answer(asked.popleft())

    def close(self) -> None:
        """End the processes, even in mid-job. Another thread that is waiting for an answer gets an error."""
        self._runners.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.close()

    def _hand_over(self, job: Callable[[], T]) -> T:
        worker = self._idle.get()
        try:
            return worker.submit(_while_the_game_lives, job).result()
        finally:
            self._idle.put(worker)


def _answer(asked: Future[T]) -> T:
    while True:
        try:
            return asked.result(_PATIENCE)
        except TimeoutError:
            if asked.done():
                return asked.result()


def _leave_ctrl_c_to_the_main_thread() -> None:
    """A process inherits this from the thread that starts it, so Ctrl-C cannot upset it while it loads."""
    if sys.platform != "win32":
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # Left until later, it would unblock the signal as it started.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _while_the_game_lives(job: Callable[[], T]) -> T:
    _watch_the_game()
    return job()


@cache
def _watch_the_game() -> None:
    """A worker notices that the game has been killed only between jobs, and a job can take a while."""
    import multiprocessing

    if (game := multiprocessing.parent_process()) is None:
        return

    def end_with_it() -> None:
        game.join()
        os._exit(0)

    threading.Thread(target=end_with_it, daemon=True).start()
