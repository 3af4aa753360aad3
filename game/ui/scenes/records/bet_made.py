"""The bets that a person with a plan made in a finished round, and what the plan made of them."""

from typing import NamedTuple

from game.engine import events as ev
from game.engine.spots import spots_of
from game.odds.counts import Count
from game.storage import RoundRecord
from game.training.bets import BetMark, Bets, bets_in_words
from game.training.plan_coverage import bets_judged_by
from game.training.standards import AnyStandard
from game.ui.scenes.records.wording import CountSeen


class JudgedBet(NamedTuple):
    step: int
    """The place of the first spot's bet among the round's events."""
    made: Bets
    counted_by: Count
    seen: CountSeen
    hinted: bool
    watched: bool
    verdict: BetMark | None
    """None for a round that was only watched or was void, and until the round is graded."""
    mistake: BetMark | None

    @property
    def name(self) -> str:
        if self.made:
            return f"Bet {bets_in_words(self.made)}"
        return "Watched" if self.watched else "Sat out"


def bet_made(record: RoundRecord, seat: int, standard: AnyStandard) -> JudgedBet | None:
    """None unless this person had a plan, and was asked to bet."""
    plan, opening = record.plans.get(seat), record.opening
    answers = {
        step: event
        for step, event in enumerate(record.events)
        if isinstance(event, ev.BetPlaced | ev.SatOut) and event.seat in spots_of(opening.seats, seat)
    }
    if plan is None or not answers:
        return None
    verdict = next((grade.bet for grade in record.grades or () if grade.seat == seat), None)
    return JudgedBet(
        min(answers),
        tuple(event.cents for event in answers.values() if isinstance(event, ev.BetPlaced)),
        plan.count,
        CountSeen.of(plan.count, opening.unseen, opening.rules),
        hinted=seat in record.notes.hinted_bets,
        watched=seat in record.notes.watching,
        verdict=verdict,
        mistake=verdict if verdict is not None and verdict.is_mistake(bets_judged_by(standard)) else None,
    )
