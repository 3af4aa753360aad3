"""The score of one run of a drill. Progress is saved at every answer, so leaving early loses nothing."""

from game.training.drills.plan import Plan
from game.training.drills.progress import Best, Progress


class Run:
    def __init__(self, plan: Plan, progress: Progress) -> None:
        self.plan = plan
        self.progress = progress
        self.marks: list[bool] = []
        self.seconds = 0.0
        self.to_beat = progress.bests.get(plan.record)

    @property
    def finished(self) -> bool:
        return len(self.marks) >= self.plan.questions

    @property
    def result(self) -> Best:
        return Best(sum(self.marks), round(1000 * self.seconds))

    @property
    def is_a_best(self) -> bool:
        return self.finished and self.result.beats(self.to_beat)

    def mark(self, right: bool, seconds: float) -> None:
        """Score an answer, and the time that it took. Pre: the run is not finished."""
        self.marks.append(right)
        self.seconds += seconds
        if self.is_a_best:
            self.progress.bests[self.plan.record] = self.result
        self.progress.save()
