"""A suite or a scenario file being run a case at a time, and its results so far."""

from collections.abc import Iterator
from concurrent.futures import Future
from pathlib import Path

from game.engine import BadInput
from game.files.scenarios import tidy_name
from game.testing import Case, Scenario, Suite, read_scenarios
from game.workers import Workers


class SuiteRun:
    def __init__(self, suite: Suite) -> None:
        self.suite = suite
        self.total = 0
        self.passed: list[Case] = []
        self.failed: list[Case] = []
        self.problem = ""
        """Why there is nothing to run."""
        self._steps: Iterator[Case | None] | None = None

    @property
    def done(self) -> int:
        return len(self.passed) + len(self.failed)

    @property
    def reading(self) -> bool:
        return False

    @property
    def busy(self) -> bool:
        return self.reading or self._steps is not None

    @property
    def started(self) -> bool:
        return self.busy or self.done > 0 or self.problem != ""

    @property
    def progress(self) -> float:
        return self.done / self.total if self.total else 0

    def case(self, place: int) -> Case:
        """Failures come first, so that one among thousands is on the first page."""
        return self.failed[place] if place < len(self.failed) else self.passed[place - len(self.failed)]

    def start(self) -> None:
        self._forget()
        self._steps = self.suite.steps()

    def step(self) -> bool:
        """Do a little more. Returns whether there was anything to do."""
        if self._steps is None:
            return False
        self.total = len(self.suite)
        if (case := next(self._steps, None)) is not None:
            (self.passed if case.passed else self.failed).append(case)
        if self.done == self.total:
            self._steps = None
        return True

    def stop(self) -> None:
        self._steps = None

    def _forget(self) -> None:
        self.stop()
        self.total, self.passed, self.failed, self.problem = 0, [], [], ""


class FileRun(SuiteRun):
    """The file is read again at every start, so it can be edited between runs."""

    def __init__(self, path: Path, workers: Workers) -> None:
        super().__init__(Suite.of(tidy_name(path.name), ()))
        self.path = path
        self._workers = workers
        self._contents: Future[tuple[Scenario, ...] | str] | None = None

    @property
    def reading(self) -> bool:
        return self._contents is not None

    def start(self) -> None:
        self._forget()
        self._contents = self._workers.submit(_scenarios_or_problem, self.path)

    def step(self) -> bool:
        if self._contents is None or not self._contents.done():
            return super().step()
        contents, self._contents = self._contents.result(), None
        if isinstance(contents, str):
            self.problem = contents
        else:
            self.suite = Suite.of(self.suite.name, contents)
            super().start()
            self.total = len(contents)
        return True

    def stop(self) -> None:
        super().stop()
        if self._contents is not None:
            self._contents.cancel()
        self._contents = None


def _scenarios_or_problem(path: Path) -> tuple[Scenario, ...] | str:
    try:
        return read_scenarios(path)
    except BadInput as error:  # Its cause is the same reason without the path, which the screen has already.
        return tidy_name(str(error.__cause__ or error))
