"""Scores one round of a contest: each decision by the chart, and the round against another player's."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine import Move, MoveWanted
from game.engine.following import moves_in
from game.odds import Chart, MoveValues, move_values
from game.odds.results import TIE
from game.storage import PlayedRound

Valuer = Callable[[MoveWanted], MoveValues]


class Judged(NamedTuple):
    wanted: MoveWanted
    move: Move
    chart_move: Move
    right: bool
    """As in the review, a move that is worth as much as the chart's, for the cards left, is no mistake."""


class Parting(NamedTuple):
    """The first decision that two players of the same deal made differently."""

    wanted: MoveWanted
    mine: Move
    theirs: Move
    worth: int
    """The cents by which my move is better on average. Below 0 if it is worse."""


class RoundScore(NamedTuple):
    played: PlayedRound
    net: int
    decisions: tuple[Judged, ...]
    theirs: PlayedRound | None = None
    """The same deal as the rival, or par, played it."""
    parting: Parting | None = None

    @property
    def number(self) -> int:
        return self.played.final.round

    @property
    def mistakes(self) -> tuple[Judged, ...]:
        return tuple(decision for decision in self.decisions if not decision.right)

    @property
    def right(self) -> bool:
        return not self.mistakes

    @property
    def their_net(self) -> int:
        return 0 if self.theirs is None else self.theirs.final.seats[0].net


def score_round(
    played: PlayedRound,
    seat: int,
    chart: Chart,
    theirs: PlayedRound | None = None,
    value: Valuer = move_values,
) -> RoundScore:
    """The stands that settle an abandoned round are nobody's decisions, so such a round has none."""
    moves = [] if played.abandoned else moves_in(played.events, seat)
    decisions = tuple(_judge(wanted, move, chart, value) for wanted, move in moves)
    parting = None if theirs is None else _parting(moves, moves_in(theirs.events, 0), value)
    return RoundScore(played, played.final.seats[seat].net, decisions, theirs, parting)


def _judge(wanted: MoveWanted, move: Move, chart: Chart, value: Valuer) -> Judged:
    chart_move = chart.move(wanted)
    right = move is chart_move or _gain(value(wanted), move, chart_move) >= -TIE
    return Judged(wanted, move, chart_move, right)


def _parting(
    mine: list[tuple[MoveWanted, Move]], theirs: list[tuple[MoveWanted, Move]], value: Valuer
) -> Parting | None:
    """Until they part, both have had the very same cards and questions."""
    for (wanted, my_move), (_, their_move) in zip(mine, theirs, strict=False):
        if my_move is not their_move:
            worth = round(_gain(value(wanted), my_move, their_move) * wanted.bet)
            return Parting(wanted, my_move, their_move, worth)
    return None


def _gain(values: MoveValues, move: Move, other: Move) -> float:
    """In bets."""
    return values.ev[move] - values.ev[other]
