"""Times a long piece of work, and draws a bar for it on standard error if that is a terminal."""

import shutil
import sys
import time
from typing import Self

SECONDS_BETWEEN_BARS = 0.1
CELLS = 30
_ECHO = len("^C")  # What a terminal adds to the line when the work is interrupted.


class Progress:
    """Shows `waiting` until the work starts, and leaves the line empty at the end."""

    def __init__(self, waiting: str) -> None:
        self._waiting = waiting
        self._on_terminal = sys.stderr is not None and sys.stderr.isatty()
        self._width = 0
        self.start()

    def __enter__(self) -> Self:
        self._write(self._waiting)
        return self

    def __exit__(self, *_: object) -> None:
        self._write("")

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._started

    def start(self) -> None:
        self._started = self._drawn = time.perf_counter()

    def show(self, share: float) -> None:
        """Pre: 0 < share <= 1."""
        now = time.perf_counter()
        if now - self._drawn >= SECONDS_BETWEEN_BARS:
            self._drawn = now
            bar = ("#" * int(share * CELLS)).ljust(CELLS, "-")
            minutes, seconds = divmod(round(self.seconds * (1 - share) / share), 60)
            self._write(f"[{bar}] {share:>4.0%}  {minutes}:{seconds:02} left")

    def _write(self, line: str) -> None:
        if self._on_terminal:
            room = shutil.get_terminal_size().columns - 1
            self._width = max(self._width, len(line) + _ECHO)
            print(f"\r{' ' * min(self._width, room)}\r{line[:room]}", end="", file=sys.stderr, flush=True)
