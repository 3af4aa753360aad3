"""Many visits to a table, each with the same bankroll and for the same number of rounds."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice, pairwise
from typing import NamedTuple

from game.engine import DOLLAR, BadInput, Rules, format_money
from game.engine.money import MOST_DOLLARS
from game.engine.randomness import derive_seed
from game.simulation.betting import Contender
from game.simulation.playing import ROUNDS_A_JOB, play_rounds, warm_up
from game.simulation.returns import Returns
from game.workers import Workers

MOST_STEPS = 50
"""A session's bankroll is noted this many times, however long it is."""


@dataclass(frozen=True)
class Contest:
    """Each contender plays `sessions` sessions of `rounds` rounds, starting each with `bankroll` cents.

    Pre: there is a contender, a session and a round, and the bankroll is within its limits, else BadInput.
    """

    rules: Rules
    contenders: tuple[Contender, ...]
    bankroll: int
    rounds: int
    sessions: int
    seed: int

    def __post_init__(self) -> None:
        if not self.contenders:
            raise BadInput("Choose at least one style and one betting system.")
        if self.rounds < 1 or self.sessions < 1:
            raise BadInput("There must be at least one session of at least one round.")
        least, most = self.rules.min_bet * DOLLAR, MOST_DOLLARS * DOLLAR
        if not least <= self.bankroll <= most:
            raise BadInput(f"The bankroll must be from {format_money(least)} to {format_money(most)}.")

    @property
    def total_sessions(self) -> int:
        return self.sessions * len(self.contenders)

    @cached_property
    def checkpoints(self) -> tuple[int, ...]:
        """The numbers of rounds after which the bankroll is noted, from none to all."""
        steps = min(self.rounds, MOST_STEPS)
        return tuple(self.rounds * step // steps for step in range(steps + 1))


class Batch(NamedTuple):
    """One job's sessions."""

    contender: Contender
    paths: list[tuple[int, ...]]
    """For each session, its bankroll at every checkpoint."""
    returns: Returns


def play_sessions(contest: Contest, workers: Workers) -> Iterator[Batch]:
    """Wait for any charts, and then give every session. Contenders take turns, to keep level."""
    workers.do(partial(warm_up, contest.rules, contest.contenders))
    at_a_time = max(1, ROUNDS_A_JOB // contest.rounds)
    return workers.share(
        partial(play_batch, contest, contender, range(first, min(first + at_a_time, contest.sessions)))
        for first in range(0, contest.sessions, at_a_time)
        for contender in contest.contenders
    )


def play_batch(contest: Contest, contender: Contender, numbers: range) -> Batch:
    """A session's number fixes its shuffles, so every contender meets the same ones."""
    returns, paths = Returns(), []
    for number in numbers:
        rounds = play_rounds(
            contest.rules, contender, contest.bankroll, derive_seed(contest.seed, "session", number)
        )
        bankroll = contest.bankroll
        path = [bankroll]
        for start, end in pairwise(contest.checkpoints):
            for bet, net, _, side_bets, side_net in islice(rounds, end - start):
                returns.record(bet, net, side_bets, side_net)
                bankroll += net
            path.append(bankroll)
        paths.append(tuple(path))
    return Batch(contender, paths, returns)
