"""What every screen of graded rounds shares: a standard to judge by, and a grader that is catching up."""

from abc import abstractmethod

from game.storage import Store
from game.training.grading import Grader
from game.training.standards import AnyStandard, PlanStandard, Standard
from game.ui.kit import Box, Canvas, Host, Scene
from game.ui.kit.typography import SMALL
from game.ui.kit.widgets.choices import stepper
from game.ui.kit.widgets.page import GAP, progress_bar
from sprites.theme import LOSS, MUTED

SECONDS_BETWEEN_READINGS = 0.3
"""Grades may arrive on every frame, but the figures are read again no oftener than the eye can follow."""
STEPPER_WIDTH = 164

_WITH_A_PLAN = Standard.BASIC, PlanStandard.PLAN, PlanStandard.STRICT, Standard.PERFECT


class GradedScene(Scene):
    """The standard starts as the coach's. Changing it here leaves the coach alone."""

    def __init__(
        self, host: Host, store: Store, grader: Grader, has_plan: bool, standard: AnyStandard | None = None
    ) -> None:
        super().__init__(host)
        self.store = store
        self.grader = grader
        self.start_judging(has_plan or isinstance(standard, PlanStandard), standard)
        self.ungraded = self._backlog = grader.pending
        self._since_reading = 0.0
        self._generation = store.database.generation

    def start_judging(self, has_plan: bool, standard: AnyStandard | None = None) -> None:
        """A plan takes the place of Hi-Lo, unless Hi-Lo is what the player has asked to be judged by."""
        self.has_plan = has_plan
        self.standard = standard or self.host.settings.standard_for(has_plan)
        usual: tuple[AnyStandard, ...] = _WITH_A_PLAN if has_plan else tuple(Standard)
        self._offered = {each: each.label for each in (*usual, self.standard)}

    @abstractmethod
    def read(self) -> None:
        """The grades or the standard have changed, so read the store again."""

    def resume(self) -> None:
        """A backup may have been restored meanwhile."""
        if self._generation != self.store.database.generation:
            self._generation = self.store.database.generation
            self.ungraded = self._backlog = self.grader.pending
            self.read()

    def update(self, dt: float) -> bool:
        if not self.ungraded:
            return False
        self.grader.poll()
        self._since_reading += dt
        if self._since_reading < SECONDS_BETWEEN_READINGS or self.grader.pending == self.ungraded:
            return False
        self.ungraded, self._since_reading = self.grader.pending, 0
        self.read()
        return True

    def draw_standard(self, canvas: Canvas, header: Box) -> Box:
        """Offer the standards at the right of the header, and return the rest of it."""
        place, rest = header.cut_right(STEPPER_WIDTH, GAP)
        tip = "The standard that your moves are judged against"
        stepper(canvas, place, "Standard", self._offered, self.standard, self._judge_by, tip)
        return rest

    def draw_progress(self, canvas: Canvas, box: Box) -> None:
        """Says why the figures are not complete, if they are not."""
        if self.ungraded:
            words, bar = box.cut_right(min(box.w, 200))[0].middle(h=26).cut_top(18, 3)
            wordings = f"Grading: {self.ungraded:,} to go", "Grading"
            canvas.text(canvas.first_that_fits(wordings, SMALL, words.w), words, SMALL, MUTED, "right")
            progress_bar(canvas, bar, 1 - self.ungraded / self._backlog)
        elif self.store.database.incomplete:
            warnings = "Some saved records are left out", "Incomplete"
            canvas.text(canvas.first_that_fits(warnings, SMALL, box.w), box, SMALL, LOSS, "right")

    def _judge_by(self, standard: AnyStandard) -> None:
        self.standard = standard
        self.read()
