"""How much of a record a plan can judge. A plan marks only the rounds that were played with one."""

from game.storage import Store, Totals
from game.training.scores import score_of_moves
from game.training.standards import AnyStandard, PlanStandard


def game_totals(store: Store, game_id: int, seat: int) -> Totals:
    """Of the rounds that have been graded."""
    latest = store.results.totals(game_id, seat, 1)
    return latest[-1][1] if latest else Totals()


def seats_with_plans(store: Store, game_id: int) -> set[int]:
    """Whoever played some of a game with a plan, even one that has since been put away."""
    return {
        seat
        for latest in store.rounds.page(game_id=game_id, limit=1)
        for seat in latest.opening.players
        if seat in latest.plans or game_totals(store, game_id, seat).planned.bets
    }


def bets_judged_by(standard: AnyStandard) -> PlanStandard:
    """Only a plan judges bets, so beside any other standard it still does."""
    return standard if isinstance(standard, PlanStandard) else PlanStandard.PLAN


def unjudged_moves(totals: Totals, standard: AnyStandard) -> int:
    """Those that were made without a plan, if the standard is a plan's."""
    return totals.decisions - score_of_moves(totals, standard).decisions
