"""The figures on one person's receipt, gathered a little at a time so that a long game stalls no frame."""

from typing import NamedTuple

from game.engine import SeatView, TableView
from game.engine.spots import spots_of
from game.storage import GameRecord
from game.storage.queries.results import spread
from game.training.plan_coverage import game_totals, unjudged_moves
from game.training.scores import Score, score_of_bets, score_of_moves
from game.training.standards import AnyStandard

ROUNDS_A_FRAME = 1500
LINE_POINTS = 48


class Moves(NamedTuple):
    made: int
    right: int
    hinted: int = 0
    """Like `unjudged`, which were made without the plan that is the standard, these are not among `made`."""
    unjudged: int = 0

    @classmethod
    def of(cls, score: Score, unjudged: int = 0) -> "Moves":
        return cls(score.unaided, score.unaided - score.unaided_mistakes, score.hinted, unjudged)


class Evening(NamedTuple):
    rounds: int
    line: tuple[tuple[int, int], ...]
    """The bankroll after some of the rounds, by round number from 0. The peak is among them."""
    searching: bool = True
    """Whether some rounds have yet to be looked through for the peak and the best."""
    best_gain: int = 0
    best_spot: SeatView | None = None
    """The spot that won most in the best round, as that round ended."""
    moves: Moves | None = None
    """None until every round is graded."""
    bets: Moves | None = None
    """Only by a plan."""


class Bookkeeper:
    def __init__(self, record: GameRecord, seat: int, standard: AnyStandard) -> None:
        self._standard = standard
        self._store, self._game, self._seat = record.store, record.game_id, seat
        # Reading the last round is quicker than counting them all, unless it is damaged.
        latest = self._store.rounds.page(game_id=self._game, limit=1)
        rounds = latest[0].round if latest else self._store.rounds.count(game_id=self._game)
        bankrolls = record.bankrolls(seat, LINE_POINTS)
        line = tuple(zip(spread(0, rounds, len(bankrolls)), bankrolls, strict=False))
        self.evening = Evening(rounds, line)
        self._searched = 0
        self._peak = line[0] if line else (0, 0)
        self._best_round, self._best_gain = 0, 0
        self.search()
        self.read_grades()

    def search(self) -> bool:
        """Look through some more rounds. Returns whether that finished the search."""
        if not self.evening.searching:
            return False
        first, self._searched = self._searched + 1, self._searched + ROUNDS_A_FRAME
        if highs := self._store.results.highs(self._game, self._seat, first, self._searched):
            if highs.peak > self._peak[1]:
                self._peak = highs.peak_round, highs.peak
            if highs.best_gain > self._best_gain:
                self._best_round, self._best_gain = highs.best_round, highs.best_gain
        if self._searched < self.evening.rounds:
            return False
        best = self._store.rounds.numbered(self._game, self._best_round) if self._best_gain else None
        self.evening = self.evening._replace(
            line=tuple(sorted({*self.evening.line, self._peak})),
            searching=False,
            best_gain=self._best_gain,
            best_spot=_best_spot(best.final, self._seat) if best else None,
        )
        return True

    def read_grades(self) -> bool:
        """Returns whether the grades have just become complete."""
        if self.evening.moves is not None or self._store.grades.count_ungraded(self._game):
            return False
        totals, standard = game_totals(self._store, self._game, self._seat), self._standard
        moves = Moves.of(score_of_moves(totals, standard), unjudged_moves(totals, standard))
        bets = score_of_bets(totals, standard)
        self.evening = self.evening._replace(moves=moves, bets=Moves.of(bets) if bets.decisions else None)
        return True


def _best_spot(view: TableView, seat: int) -> SeatView:
    return max((view.seats[spot] for spot in spots_of(view.seats, seat)), key=lambda spot: spot.net)
