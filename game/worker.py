"""Runs slow work in one background process, so that it never holds up a frame."""

import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import _ConnectionBase
    from multiprocessing.process import BaseProcess

    Pipe = _ConnectionBase[Any, Any]  # Windows has a class of its own.

P = ParamSpec("P")
T = TypeVar("T")

_THREAD_LIMITS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
_COURTESY = 5  # Where cores are few, the window comes first.


def use_one_blas_thread() -> None:
    """Call before numpy loads. Its matrices here are small, so more threads would only fight the window."""
    for name in _THREAD_LIMITS:
        os.environ[name] = "1"


class Worker:
    """Does each job at once, in the caller. The terminal, the tests and simulations need no more."""

    def submit(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        answer: Future[T] = Future()
        answer.set_result(job(*args, **kwargs))
        return answer

    def close(self) -> None:
        """Stop any work in hand."""


class BackgroundWorker(Worker):
    """Does jobs in order in a spawned process. A job must be a module-level function of plain data.

    Whoever asks keeps the Future, so an answer can never be taken for that of another question.
    """

    def __init__(self, on_answer: Callable[[], None] = lambda: None, courtesy: int = _COURTESY) -> None:
        """`courtesy` is how far the process gives way to others, as for `nice`."""
        self._courtesy = courtesy
        self._on_answer = on_answer
        # The courier does all the waiting: for the process to start, and for each answer.
        self._courier = ThreadPoolExecutor(max_workers=1, thread_name_prefix="courier")
        self._process: BaseProcess | None = None
        self._pipe: Pipe | None = None
        self._lock = threading.Lock()
        self._closed = False

    def submit(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        answer = self._courier.submit(self._deliver, job, args, kwargs)
        answer.add_done_callback(lambda _: None if self._closed else self._on_answer())
        return answer

    def close(self) -> None:
        self._closed = True
        self._courier.shutdown(wait=False, cancel_futures=True)
        self._stop_process()

    def _deliver(self, job: Callable[..., T], args: tuple[Any, ...], kwargs: dict[str, Any]) -> T:
        try:
            pipe = self._connect()
            pipe.send((job, args, kwargs))
            result: T
            error, result = pipe.recv()
        except (EOFError, OSError):
            if self._closed:
                raise
            # The process died or could not start. A slow answer is better than a stuck game.
            self._stop_process()
            return job(*args, **kwargs)
        if error is not None:
            raise error
        return result

    def _connect(self) -> "Pipe":
        import multiprocessing.connection  # Slow to load, and not needed for the title screen.

        with self._lock:
            if self._closed:
                raise EOFError("The worker is closed.")
            if self._pipe is not None:
                return self._pipe
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs, self._courtesy), daemon=True)
            process.start()
            theirs.close()
            self._pipe, self._process = ours, process
        # On Windows the pipe stays open if the process dies before taking its end, so wait for its greeting.
        if ours not in multiprocessing.connection.wait([ours, process.sentinel]):
            raise EOFError("The process died as it started.")
        ours.recv()
        return ours

    def _stop_process(self) -> None:
        with self._lock:
            if self._process is not None:
                self._process.kill()
                self._process.join()
            self._pipe = self._process = None


def _serve(pipe: "Pipe", courtesy: int) -> None:
    """Answer until the pipe closes, as it does however the game ends."""
    use_one_blas_thread()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(courtesy)
    try:
        pipe.send("ready")
        while True:
            job, args, kwargs = pipe.recv()
            try:
                result = job(*args, **kwargs)
            except Exception as error:
                pipe.send((error, None))
            else:
                pipe.send((None, result))
    except (EOFError, OSError):
        return
