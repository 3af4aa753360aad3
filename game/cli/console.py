"""Prints lines for a terminal, and reads one answer from its keyboard or from a pipe."""

import io
import sys
from collections.abc import Iterable

BYTE_ORDER_MARK = "\ufeff"  # PowerShell puts one in front of what it pipes.
_TO_ASCII = str.maketrans({"−": "-", "–": "-", "—": "-", "×": "x", "’": "'", "·": ","})


def say(lines: Iterable[str]) -> None:
    """Use punctuation that any terminal can show and any screen reader can say."""
    for line in lines:
        print(line.translate(_TO_ASCII))


def ask(question: str, echo: bool = False) -> str | None:
    """The answer, or None at the end of input. With `echo`, a piped answer is shown as if it were typed."""
    print(question, end="", flush=True)
    line = _read_line()
    answer = line.replace(BYTE_ORDER_MARK, "").strip()
    if not line or not sys.stdin.isatty():  # Nobody pressed Enter, so the line is still open.
        print("".join(filter(str.isprintable, answer)) if echo else "")
    return answer if line else None


def _read_line() -> str:
    if sys.stdin is None:
        return ""
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace")
    return sys.stdin.readline()
