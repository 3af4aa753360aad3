"""The one way to run slow work in other processes, so that it never holds up a frame.

>>> with Workers(2) as workers:
...     workers.submit(pow, 2, 10).result(), list(workers.share(partial(abs, n) for n in (-1, -2, -3)))
(1024, [1, 2, 3])

design/overview.md says why no library does this.
"""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, ParamSpec, Self, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import _ConnectionBase
    from multiprocessing.process import BaseProcess

    Pipe = _ConnectionBase[Any, Any]  # Windows has a class of its own.

P = ParamSpec("P")
T = TypeVar("T")

_THREAD_LIMITS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
# Unless they are set, numpy sets and unsets these as it loads. Another thread that is just then starting a
# process can see it fail.
_SET_BY_NUMPY = ("OPENBLAS_MAIN_FREE", "GOTOBLAS_MAIN_FREE")
# How far processes give way to the window. Work that fills every core would otherwise hold up its frames.
NICE, VERY_NICE = 5, 15
_JOBS_AHEAD = 4  # For each process: enough that one slow job idles nobody, and few enough for flat memory.
_PATIENCE = 0.2  # On Windows, Ctrl-C cannot break into a wait that has no limit.


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def use_one_blas_thread() -> None:
    """Call before numpy loads. Its matrices here are small, so more threads would only fight the window."""
    for name in (*_THREAD_LIMITS, *_SET_BY_NUMPY):
        os.environ[name] = "1"


class Workers:
    """Up to so many spawned processes, each started when first needed. With 0, the caller does the work.

    A job is a module-level function of plain data. Once closed, waiting for one raises CancelledError.
    """

    def __init__(self, processes: int, nice: int = NICE) -> None:
        self._size = processes
        self._nice = nice
        # Each thread has a process of its own, and does all the waiting for it.
        self._threads = ThreadPoolExecutor(max(1, processes), "workers")
        self._own = threading.local()
        self._processes: list[BaseProcess] = []
        self._lock = threading.Lock()
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def at_once(self) -> int:
        """How many jobs can be under way together."""
        return max(1, self._size)

    @property
    def inline(self) -> bool:
        """Whether the caller does the work, so that every answer is ready at once."""
        return not self._size

    def submit(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """Whoever asks keeps the Future, so an answer can never be taken for that of another question."""
        if self._size:
            try:
                return self._threads.submit(self._deliver, partial(job, *args, **kwargs))
            except RuntimeError:
                if not self._closed:
                    raise
        answer: Future[T] = Future()
        if self._closed:
            answer.cancel()
        else:
            answer.set_result(job(*args, **kwargs))
        return answer

    def do(self, job: Callable[[], T]) -> T:
        return _answer(self.submit(job))

    def share(self, jobs: Iterable[Callable[[], T]]) -> Iterator[T]:
        """The answers in the order of the jobs, which are taken only a little ahead and so may be endless."""
        asked: deque[Future[T]] = deque()
        for job in jobs:
            asked.append(self.submit(job))
            if len(asked) >= _JOBS_AHEAD * self._size:
                yield _answer(asked.popleft())
        yield from map(_answer, asked)

    def close(self, wait: bool = True) -> None:
        """End the processes, even in mid-job, and perhaps `wait` until they have gone."""
        self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            for process in self._processes:
                process.kill()
        for process in self._processes if wait else ():
            process.join()

    def _deliver(self, job: Callable[[], T]) -> T:
        try:
            pipe = self._own.pipe = getattr(self._own, "pipe", None) or self._start_process()
            pipe.send(job)
            result: T
            error, result = pipe.recv()
        except (EOFError, OSError):
            if self._closed:
                raise CancelledError from None
            # The process died or could not start. A slow answer is better than a stuck game.
            self._own.pipe = None
            return job()
        if error is not None:
            raise error
        return result

    def _start_process(self) -> "Pipe":
        import multiprocessing.connection  # Slow to load, and not needed for the title screen.

        if sys.platform != "win32":  # The process inherits this, so Ctrl-C cannot upset it while it loads.
            import multiprocessing.resource_tracker

            multiprocessing.resource_tracker.ensure_running()  # Left until later, it would undo the mask.
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        context = multiprocessing.get_context("spawn")
        with self._lock:
            if self._closed:
                raise CancelledError
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs, self._nice), daemon=True)
            process.start()
            theirs.close()
            self._processes.append(process)
        # On Windows the pipe stays open if the process dies before taking its end, so wait for its greeting.
        if ours not in multiprocessing.connection.wait([ours, process.sentinel]):
            raise EOFError("The process died as it started.")
        ours.recv()
        return ours


def _answer(asked: Future[T]) -> T:
    while not asked.done():
        with suppress(TimeoutError):
            asked.exception(_PATIENCE)
    return asked.result()


def _serve(pipe: "Pipe", nice: int) -> None:
    use_one_blas_thread()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(nice)
    threading.Thread(target=_end_with_the_game, daemon=True).start()
    with suppress(EOFError, OSError):
        pipe.send("ready")
        while True:
            job = pipe.recv()
            try:
                result = job()
            except Exception as error:
                pipe.send((error, None))
            else:
                pipe.send((None, result))


def _end_with_the_game() -> None:
    """A closed pipe is noticed only between jobs, and a job can take a while."""
    import multiprocessing

    game = multiprocessing.parent_process()
    assert game is not None
    game.join()
    os._exit(0)
