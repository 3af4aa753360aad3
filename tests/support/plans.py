"""Plans, and a player who follows one."""

from game.engine import DOLLAR, PRESETS, Bet, BetWanted, MoveWanted, Play
from game.engine.spots import spots_of
from game.files.ramps import read_ramp
from game.odds.counts import COUNTS
from game.odds.index_plays import count_strategy
from game.players.game_plan import GamePlan
from game.training.bets import planned_bets
from tests.support.recorded_games import step


def a_plan(count="hi-lo", ramp="2:2 3:4 4:8", rules=PRESETS["strip"], unit=None, **others):
    return GamePlan(
        rules, COUNTS.get(count, count), read_ramp(ramp), unit or rules.min_bet * DOLLAR, **others
    )


def keep_a_plan(store, *choices, **more):
    """The current profile chooses a count."""
    plan = a_plan(*choices, **more)
    store.plans.save(store.profiles.current, plan)
    return plan


def place(session, bets):
    """The cents on each spot of the person who is asked. The rest are left empty."""
    spots = spots_of(session.setup.seats, session.prompt.seat)
    for spot, cents in zip(spots, [*bets, 0, 0, 0], strict=False):
        if isinstance(session.prompt, BetWanted) and session.prompt.seat == spot:
            session.submit(Bet(spot, cents))


def step_by_the_plan(session, plan):
    prompt = session.prompt
    if session.computer_prompt or not isinstance(prompt, BetWanted | MoveWanted):
        step(session)
    elif isinstance(prompt, BetWanted):
        place(session, planned_bets(plan, prompt, len(spots_of(session.setup.seats, prompt.seat))))
    else:
        session.submit(Play(prompt.seat, count_strategy(plan.rules, plan.count).move(prompt)))
