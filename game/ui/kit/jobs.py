"""The answers that a scene is waiting for from the worker."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:  # The title's menu must not wait for it.
    from concurrent.futures import Future

T = TypeVar("T")


class Jobs:
    """The app delivers the top scene's answers between frames, so that no scene has to keep asking."""

    def __init__(self) -> None:
        self._awaited: dict[Future[Any], Callable[[Any], object]] = {}

    def __len__(self) -> int:
        return len(self._awaited)

    def when_done(self, answer: "Future[T]", use: Callable[[T], object]) -> None:
        self._awaited[answer] = use

    def deliver(self) -> bool:
        """Hand over every answer that has come, and return whether there was one."""
        delivered = False
        while answer := next((each for each in self._awaited if each.done()), None):
            self._awaited.pop(answer)(answer.result())
            delivered = True
        return delivered

    def cancel(self) -> None:
        """None of the answers is delivered, even if its job has already begun."""
        while self._awaited:
            self._awaited.popitem()[0].cancel()
