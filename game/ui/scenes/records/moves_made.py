"""The moves that people made in a finished round, each with what a standard made of it."""

from typing import NamedTuple

from game.engine import Move, MoveWanted
from game.engine import events as ev
from game.engine.spots import owner_of
from game.storage import Mark, RoundRecord
from game.training.standards import AnyStandard
from game.ui.scenes.records.wording import CountSeen, move_label


class JudgedMove(NamedTuple):
    step: int
    """The place of `wanted` among the round's events. The move itself comes next."""
    wanted: MoveWanted
    move: Move
    verdict: Mark | None
    """None for a computer player, until the round is graded, and if the standard is a plan that it lacked."""
    hinted: bool
    seen: CountSeen | None
    """If the person had a plan."""

    @property
    def name(self) -> str:
        return move_label(self.wanted, self.move)

    @property
    def favoured(self) -> bool:
        """Whether it differs from the standard's move, and yet was worth as much for the cards left."""
        return self.verdict is not None and not self.verdict.mistake and self.verdict.move != self.move

    @property
    def mistake(self) -> Mark | None:
        return self.verdict if self.verdict is not None and self.verdict.mistake else None


def moves_made(record: RoundRecord, standard: AnyStandard) -> list[JudgedMove]:
    """Every seat's moves, without the stands that settled a round which was left open."""
    verdicts = {
        decision.step: decision.marks.get(standard)
        for grade in record.grades or ()
        for decision in grade.decisions
    }
    hinted = record.notes.hinted_steps
    asked = zip(record.events[: record.abandoned_at], record.events[1:], strict=False)
    return [
        JudgedMove(step, wanted, answer.move, verdicts.get(step), step in hinted, _count_at(record, wanted))
        for step, (wanted, answer) in enumerate(asked)
        if isinstance(wanted, MoveWanted) and isinstance(answer, ev.MoveMade)
    ]


def _count_at(record: RoundRecord, wanted: MoveWanted) -> CountSeen | None:
    plan = record.plans.get(owner_of(record.opening.seats, wanted.seat))
    return None if plan is None else CountSeen.of(plan.count, wanted.unseen, wanted.rules)
