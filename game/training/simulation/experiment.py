"""Carries out a plan behind the window's back: nothing here makes its caller wait."""

import threading
import time
from concurrent.futures import Future

from game.training.simulation.betting import Contender
from game.training.simulation.crew import Crew
from game.training.simulation.findings import Finding, Ledger
from game.training.simulation.sessions import Plan, play_sessions

SECONDS_BETWEEN_FINDINGS = 0.3


class Experiment:
    """It starts at once. `findings` and `sessions_played` grow until it is no longer `running`."""

    def __init__(self, plan: Plan, processes: int) -> None:
        self.plan = plan
        self.findings: dict[Contender, Finding] = {}
        """Replaced and never changed, so another thread can read it."""
        self.sessions_played = 0
        self.cancelled = False
        self._crew = Crew(processes)
        self._outcome: Future[None] = Future()
        threading.Thread(target=self._conduct, name="experiment", daemon=True).start()

    def running(self) -> bool:
        """False once the findings are final and the processes have gone. Raises any error that ended it."""
        if self._outcome.done():
            self._outcome.result()
            return False
        return True

    def cancel(self) -> None:
        """Stop, and keep what has been found so far."""
        if not (self.cancelled or self._outcome.done()):
            self.cancelled = True
            threading.Thread(target=self._crew.close, name="dismissal").start()

    def _conduct(self) -> None:
        try:
            with self._crew:
                self._gather()
        except Exception as error:
            if not self.cancelled:  # Cancelling ends the processes in mid-job, which is an error to the crew.
                self._outcome.set_exception(error)
                return
        self._outcome.set_result(None)

    def _gather(self) -> None:
        ledgers: dict[Contender, Ledger] = {}
        due: dict[Contender, float] = {}
        try:
            for batch in play_sessions(self.plan, self._crew):
                contender = batch.contender
                if contender not in ledgers:
                    ledgers[contender] = Ledger(self.plan, contender)
                ledgers[contender].enter(batch)
                self.sessions_played += len(batch.paths)
                if (now := time.monotonic()) >= due.get(contender, now):
                    due[contender] = now + SECONDS_BETWEEN_FINDINGS
                    self.findings = self.findings | {contender: ledgers[contender].finding()}
                if self.cancelled:
                    return
        finally:
            self.findings = {contender: ledger.finding() for contender, ledger in ledgers.items()}
