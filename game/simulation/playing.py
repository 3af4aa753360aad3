"""Seats one contender alone at a real table, and reports each round from what the table tells that seat."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from game.engine import BetWanted, DeckChoiceWanted, Event, MoveWanted, Rules, TakeFreshDeck
from game.engine.events import BetPlaced, SideBetPlaced, SideBetSettled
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
    """All that was staked before the deal: no doubles, splits, insurance or tokens."""
    net: int
    ends_shoe: bool
    side_bets: int = 0
    """The side bets' part of `bet`, as `side_net` is their part of `net`."""
    side_net: int = 0


def play_rounds(rules: Rules, contender: Contender, bankroll: int, seed: int) -> Iterator[Round]:
    """Round after round, ending only if the bankroll falls below the minimum bet."""
    setup = Setup(rules, seats_for([contender.style]), bankroll, seed=seed)
    session = Session(setup, strategies={0: contender.strategy()})
    session.start()
    game, fresh, has_side_bets = session.game, fresh_shoe(rules), bool(rules.side_bets)
    wanted = game.prompt
    while isinstance(wanted, BetWanted):
        opening = session.play_computer(wanted)
        while isinstance(prompt := game.prompt, MoveWanted):
            session.play_computer(prompt)
        if isinstance(prompt, DeckChoiceWanted):
            session.submit(TakeFreshDeck())
            prompt = game.prompt
        if isinstance(prompt, BetWanted):
            played = Round(prompt.last_bet, prompt.last_net, prompt.unseen == fresh)
        else:  # Ruined, so there is no next prompt to tell of this round.
            bet = next(event.cents for event in opening if isinstance(event, BetPlaced))
            played = Round(bet, game.view().seats[0].bankroll - wanted.bankroll, ends_shoe=True)
        yield _with_side_bets(played, opening) if has_side_bets else played
        wanted = prompt


def _with_side_bets(played: Round, opening: list[Event]) -> Round:
    """The round's net holds their result already. They are placed and settled with the opening deal."""
    staked = sum(event.cents for event in opening if isinstance(event, SideBetPlaced))
    won = sum(event.net for event in opening if isinstance(event, SideBetSettled))
    return played._replace(bet=played.bet + staked, side_bets=staked, side_net=won)


def warm_up(rules: Rules, contenders: Iterable[Contender]) -> None:
    """Play a few rounds, so that any charts are in the cache before every process wants them at once."""
    for contender in contenders:
        list(islice(play_rounds(rules, contender, BOTTOMLESS, seed=0), _WARM_UP_ROUNDS))
