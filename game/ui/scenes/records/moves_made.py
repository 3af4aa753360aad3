"""The moves that people made in a finished round, each with what a standard made of it."""

from typing import NamedTuple

from game.engine import Move, MoveWanted
from game.engine import events as ev
from game.players.skilled import move_in_words
from game.storage import Mark, RoundRecord
from game.training.standards import AnyStandard
from game.ui.scenes.records.wording import correction, cost_in_words, move_label


class JudgedMove(NamedTuple):
    step: int
    """The place of `wanted` among the round's events. The move itself comes next."""
    wanted: MoveWanted
    move: Move
    verdict: Mark | None
    """None for a computer player, and until the round is graded."""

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
    asked = zip(record.events[: record.abandoned_at], record.events[1:], strict=False)
    return [
        JudgedMove(step, wanted, answer.move, verdicts.get(step))
        for step, (wanted, answer) in enumerate(asked)
        if isinstance(wanted, MoveWanted) and isinstance(answer, ev.MoveMade)
    ]


def replay_notes(record: RoundRecord, standard: AnyStandard) -> dict[int, str]:
    """What a replay says as each move is made. A mistake stays on show through computer players' turns."""
    notes = {}
    mistake_on_show = False
    for made in moves_made(record, standard):
        wanted = made.wanted
        if mistake_on_show and not record.opening.seats[wanted.seat].human:
            continue
        mistake_on_show = made.mistake is not None
        did = move_in_words(wanted, made.move)
        deed = f"{record.opening.seats[wanted.seat].name} {did[0].lower()}{did[1:]}."
        if made.mistake is not None:
            better = correction(wanted, made.mistake.move, standard)
            note = f"Mistake: {made.name.lower()}.\n{better}.\nCost {cost_in_words(made.mistake.cost)}."
        elif made.verdict is not None:
            praise = "Off the book, but the cards left favoured it." if made.favoured else "A sound move."
            note = f"{deed}\n{praise}"
        else:
            note = deed
        notes[made.step + 1] = note
    if record.abandoned_at is not None:
        notes[record.abandoned_at + 1] = "The game was ended here, so the open hands stood."
    return notes
