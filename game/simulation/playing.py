"""Seats one contender alone at a real table, and reports each round from what the table tells that seat."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from game.engine import BetWanted, DeckChoiceWanted, MoveWanted, Rules, TakeFreshDeck
from game.engine.events import BetPlaced
from game.odds.shoes import fresh_shoe
from game.players import Setup, seats_for
from game.session import Session
from game.simulation.betting import Contender

BOTTOMLESS = 10**15
"""Cents enough for a million lost rounds at the highest limit."""
ROUNDS_A_JOB = 1000
"""Long enough to be worth sending to a process, and short enough for steady progress."""
_WARM_UP_ROUNDS = 10


class Round(NamedTuple):
    bet: int
    """The opening bet, without doubles, splits or insurance."""
    net: int
    ends_shoe: bool


def play_rounds(rules: Rules, contender: Contender, bankroll: int, seed: int) -> Iterator[Round]:
    """Round after round, ending only if the bankroll falls below the minimum bet."""
    setup = Setup(rules, seats_for([contender.style]), bankroll, seed=seed)
    session = Session(setup, strategies={0: contender.strategy()})
    session.start()
    game, fresh = session.game, fresh_shoe(rules)
    wanted = game.prompt
    while isinstance(wanted, BetWanted):
        opening = session.play_computer(wanted)
        while isinstance(prompt := game.prompt, MoveWanted):
            session.play_computer(prompt)
        if isinstance(prompt, DeckChoiceWanted):
            session.submit(TakeFreshDeck())
            prompt = game.prompt
        if isinstance(prompt, BetWanted):
            yield Round(prompt.last_bet, prompt.last_net, prompt.unseen == fresh)
        else:  # Ruined, so there is no next prompt to tell of this round.
            bet = next(event.cents for event in opening if isinstance(event, BetPlaced))
            yield Round(bet, game.view().seats[0].bankroll - wanted.bankroll, ends_shoe=True)
        wanted = prompt


def warm_up(rules: Rules, contenders: Iterable[Contender]) -> None:
    """Play a few rounds, so that any charts are in the cache before every process wants them at once."""
    for contender in contenders:
        list(islice(play_rounds(rules, contender, BOTTOMLESS, seed=0), _WARM_UP_ROUNDS))
