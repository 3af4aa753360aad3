"""The count at each of a seat's decisions in a finished round, for the history's exports."""

from typing import Any, NamedTuple

from game.engine import MoveWanted
from game.engine.following import moves_in
from game.engine.spots import owner_of
from game.odds.counts import Count
from game.storage import PlayedRound, RoundRecord
from game.storage.format.contents import NO_NOTES


class CountsPlayed(NamedTuple):
    """Each is the whole number that the plan goes by."""

    counted_by: Count
    at_bet: int
    at_moves: list[int]


def counts_played(record: RoundRecord | PlayedRound, seat: int) -> CountsPlayed | None:
    """None unless whoever plays the seat had a plan then."""
    if not isinstance(record, RoundRecord):
        return None
    opening = record.opening
    if (plan := record.plans.get(owner_of(opening.seats, seat))) is None:
        return None
    at_moves = [
        plan.count.reading(wanted.unseen, wanted.rules) for wanted, _ in moves_in(record.events, seat)
    ]
    return CountsPlayed(plan.count, plan.count.reading(opening.unseen, opening.rules), at_moves)


def described_counts(record: RoundRecord | PlayedRound, seat: int) -> dict[str, Any]:
    """`hinted_moves` counts from 1, along the seat's moves."""
    counts = counts_played(record, seat)
    notes = record.notes if isinstance(record, RoundRecord) else NO_NOTES
    asked = [
        at for at, event in enumerate(record.events) if isinstance(event, MoveWanted) and event.seat == seat
    ]
    return {
        "count_name": counts and counts.counted_by.name,
        "count_at_bet": counts and counts.at_bet,
        "counts_at_moves": counts and counts.at_moves,
        "hinted_moves": [number for number, step in enumerate(asked, 1) if step in notes.hinted_steps],
        "hinted_bet": owner_of(record.final.seats, seat) in notes.hinted_bets,
    }
