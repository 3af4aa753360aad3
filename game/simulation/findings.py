"""Gathers one contender's sessions in bounded memory, and sums them up in figures and in words."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from itertools import accumulate

from game.engine import DOLLAR, format_money
from game.odds.edge import PERCENT
from game.simulation.betting import SYSTEMS, Contender
from game.simulation.returns import Returns
from game.simulation.sessions import Batch, Contest

PERCENTILES = (5, 25, 50, 75, 95)
SAMPLE_SESSIONS = 4
_SIGNIFICANT_FIGURES = 3


@dataclass(frozen=True)
class Finding:
    """What at least one session has shown. Amounts are cents."""

    contest: Contest
    contender: Contender
    returns: Returns
    sessions: int
    ahead: int
    behind: int
    ruined: int
    """Sessions that ended below the minimum bet. They count as behind too."""
    won: int
    lost: int
    """The total of the sessions that ended behind, as `won` is of those that ended ahead."""
    fan: dict[int, tuple[int, ...]]
    """For each of `PERCENTILES`, the bankroll at every checkpoint."""
    mean: tuple[int, ...]
    samples: tuple[tuple[int, ...], ...]
    """The bankrolls of the first few sessions, whatever became of them."""
    first_ruin: tuple[int, ...]
    """The bankrolls of the first session that was ruined, as far as its ruin. Empty if none was."""

    def share(self, sessions: int) -> str:
        """A percentage that never rounds a few to none, or nearly all to all."""
        whole = round(PERCENT * sessions / self.sessions)
        if whole == 0 and sessions > 0:
            return "<1%"
        return ">99%" if whole == PERCENT and sessions < self.sessions else f"{whole}%"

    @property
    def story(self) -> str:
        """How the sessions ended, in a sentence."""
        endings = [
            f"{self.share(count)} {ending} an average of {_whole_dollars(total / count)}"
            for ending, count, total in (("won", self.ahead, self.won), ("lost", self.behind, self.lost))
            if count
        ]
        ruin = f"{self.share(self.ruined)} were ruined." if self.ruined else "None was ruined."
        return f"{', and '.join(endings) or 'All ended level'}. {ruin}"

    @property
    def moral(self) -> str:
        if self.contender.system == "spread" and self.contest.rules.shuffle == "every-round":
            return "A shuffle before every round leaves nothing to count."
        if side_bets := self.returns.side_bets:
            share, rate = side_bets / self.returns.bets, self.returns.side_net / side_bets
            result = f"{'won' if rate > 0 else 'lost'} {abs(rate):.1%}"
            return f"Side bets were {share:.0%} of the money bet, and {result} of what was put on them."
        return SYSTEMS[self.contender.system].moral


class Ledger:
    def __init__(self, contest: Contest, contender: Contender) -> None:
        self._contest = contest
        self._contender = contender
        self._returns = Returns()
        self.sessions = self._ahead = self._behind = self._ruined = self._won = self._lost = 0
        self._changes: list[Counter[int]] = [Counter() for _ in contest.checkpoints]
        self._totals = [0] * len(contest.checkpoints)
        self._samples: list[tuple[int, ...]] = []
        self._first_ruin: tuple[int, ...] = ()

    def enter(self, batch: Batch) -> None:
        start = self._contest.bankroll
        self._returns += batch.returns
        self._samples += batch.paths[: SAMPLE_SESSIONS - len(self._samples)]
        for path in batch.paths:
            net = path[-1] - start
            self.sessions += 1
            self._ahead += net > 0
            self._behind += net < 0
            if path[-1] < self._contest.rules.min_bet * DOLLAR:
                self._ruined += 1
                self._first_ruin = self._first_ruin or path[: path.index(path[-1]) + 1]
            self._won += max(net, 0)
            self._lost += max(-net, 0)
            for step, bankroll in enumerate(path):
                self._changes[step][_rounded(bankroll - start)] += 1
                self._totals[step] += bankroll

    def finding(self) -> Finding:
        """Pre: a batch has been entered."""
        by_percentile = zip(*map(self._percentiles, self._changes), strict=True)
        return Finding(
            self._contest,
            self._contender,
            self._returns,
            self.sessions,
            self._ahead,
            self._behind,
            self._ruined,
            self._won,
            self._lost,
            dict(zip(PERCENTILES, by_percentile, strict=True)),
            tuple(total // self.sessions for total in self._totals),
            tuple(self._samples),
            self._first_ruin,
        )

    def _percentiles(self, counts: Counter[int]) -> list[int]:
        changes = sorted(counts)
        at_or_below = list(accumulate(map(counts.__getitem__, changes)))
        places = (bisect_left(at_or_below, at_or_below[-1] * each / PERCENT) for each in PERCENTILES)
        return [max(0, self._contest.bankroll + changes[place]) for place in places]


def _rounded(cents: int) -> int:
    """So few different values are left that counting them takes no more memory for more sessions."""
    return round(cents, _SIGNIFICANT_FIGURES - len(str(abs(cents))))


def _whole_dollars(cents: float) -> str:
    return format_money(max(1, round(cents / DOLLAR)) * DOLLAR)
