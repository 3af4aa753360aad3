"""What index plays gain over the chart, and so which are best, for any count.

A move's value at a count is the chart's exact value off the top, plus how far an endless shoe says that it
moves. `Readings` weighs those values by how often each reading comes and by what is bet there.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np

from game.engine import Move, Rules
from game.engine.card import TEN_POINTS
from game.odds.cells import POINTS_OF, Cell
from game.odds.count_strategy import (
    IN_TURN,
    QUESTIONS,
    Answers,
    IndexPlay,
    decide,
    next_move,
    unsplit_pairs,
)
from game.odds.counts import FURTHEST_COUNT, Count
from game.odds.exact.draws import Floats
from game.odds.exact.endless import EndlessShoes
from game.odds.exact.holdings import Holding, holdings_at
from game.odds.exact.readings import Readings
from game.odds.shoes import POINTS, fresh_shoe, insurance_value
from game.odds.survey import strategy_chart

ROUNDS = 100
"""A gain is for so many rounds."""
LEAST_GAIN = 0.0002
"""A unit in half a million rounds. A play that gains less is not worth a line."""

_ALWAYS, _NEVER = -FURTHEST_COUNT, FURTHEST_COUNT + 1


class Gains:
    """One count at one table. Pre: its tags are not all alike."""

    def __init__(self, rules: Rules, count: Count) -> None:
        self._rules, self._chart = rules, strategy_chart(rules)
        self._readings, self._holdings = Readings(rules, count), holdings_at(rules)
        self._values: dict[Cell | None, list[Floats]] = {}
        """For each holding of a cell, each move's value at each tilt of the shoe."""
        self._weighed: dict[Cell | None, list[dict[Move, Floats]]] = {}
        (insurance,) = self._holdings[None]
        tens = self._readings.shoes(insurance.in_view)[TEN_POINTS - 1]
        self._values[None] = [np.array([list(map(insurance_value, tens)), np.zeros_like(tens)])]
        for up in POINTS:
            self._value_column(up)

    def best_plays(self) -> list[IndexPlay]:
        """Every play that gains, with its best index, in no order."""
        by_total = unsplit_pairs(self._rules, self._chart)
        plays = self._best_in(None) if self._rules.insurance else []
        for cell in self._holdings:
            if cell is not None and cell not in by_total and not self._is_free(cell):
                plays += self._best_in(cell)
        return plays

    def valued(self, plays: Iterable[IndexPlay]) -> list[IndexPlay]:
        """The plays, each with what it adds to the chart and to those of its cell that are asked first."""
        answers: dict[Cell | None, dict[Move, IndexPlay]] = {}
        gains = dict.fromkeys(plays, 0.0)
        for play in sorted(gains, key=lambda play: IN_TURN.index(play.question)):
            before = answers.get(play.cell, {})
            after = answers[play.cell] = before | {play.question: play}
            gains[play] = ROUNDS * float((self._won(play.cell, after) - self._won(play.cell, before)).sum())
        return [replace(play, gain=gain) for play, gain in gains.items()]

    def _value_column(self, up: int) -> None:
        cells = [cell for cell in self._holdings if cell is not None and POINTS_OF[cell.up] == up]
        holdings = [(cell, holding) for cell in cells for holding in self._holdings[cell]]
        shoes = []
        for cell, holding in holdings:
            off_the_top = fresh_shoe(self._rules) - self._holdings[cell][0].in_view
            tilted = self._readings.shoes(holding.in_view)
            shoes.append(np.column_stack((off_the_top / off_the_top.sum(), tilted)))
        endless, width = EndlessShoes(self._rules, up, np.hstack(shoes)), shoes[0].shape[1]
        for place, (cell, holding) in enumerate(holdings):
            exact = self._chart.odds[cell].ev
            rough = endless.values(cell, slice(place * width, (place + 1) * width))
            values = [exact[move] + rough[move][1:] - rough[move][0] for move in holding.moves]
            self._values.setdefault(cell, []).append(np.array(values))

    def _wins(self, cell: Cell | None) -> list[dict[Move, Floats]]:
        """For each holding, what each move would add to a round's win at each reading."""
        if cell not in self._weighed:
            weighed = []
            for holding, values in zip(self._holdings[cell], self._values[cell], strict=True):
                wins = holding.chance * self._readings.weigh(holding.in_view, values)
                weighed.append(dict(zip(holding.moves, wins, strict=True)))
            self._weighed[cell] = weighed  # Only once it is whole, since another thread may be asking too.
        return self._weighed[cell]

    def _may_gain(self, cell: Cell | None) -> bool:
        """Whether it would pay even to play each hand by its very reading. In most cells it would not."""
        if not any(np.ptp(values.argmax(axis=0)) for values in self._values[cell]):
            return False
        at_best = sum(np.max(list(wins.values()), axis=0).sum() for wins in self._wins(cell))
        return bool(ROUNDS * (at_best - self._won(cell, {}).sum()) >= LEAST_GAIN)

    def _is_free(self, cell: Cell) -> bool:
        """What the house pays for is left to the chart, since an endless shoe knows no tokens."""
        if cell.pair:
            return self._rules.splits_free(POINTS_OF[cell.row])
        return self._rules.doubles_free(2, int(cell.row), cell.soft)

    def _best_in(self, cell: Cell | None) -> list[IndexPlay]:
        """The last question is settled first, since what a no is worth depends on those that follow."""
        if not self._may_gain(cell):
            return []
        answers: dict[Move, IndexPlay] = {}
        for question in (Move.INSURE, *reversed(QUESTIONS)):
            if question in self._holdings[cell][0].moves:
                tried = self._answers_to(cell, question, answers)
                best = max(tried, key=lambda each: each[0], default=None)
                if best and ROUNDS * (best[0] - self._won(cell, answers).sum()) >= LEAST_GAIN:
                    answers[question] = best[1]
        # A cell has one play of each move, so that a list of plays can be written without their `otherwise`.
        by_gain = sorted(self.valued(answers.values()), key=lambda play: play.gain)
        return list({play.move: play for play in by_gain if play.gain >= LEAST_GAIN}.values())

    def _answers_to(
        self, cell: Cell | None, question: Move, later: Answers
    ) -> Iterator[tuple[float, IndexPlay]]:
        """The best index for a yes at high counts and for a yes at low ones, each with what the cell wins."""
        for rival in self._rivals(cell, question):
            yes, no = (
                self._won(cell, {**later, question: IndexPlay(cell, question, rival, index)})
                for index in (_ALWAYS, _NEVER)
            )
            for move, otherwise, above, below in ((question, rival, yes, no), (rival, question, no, yes)):
                # A play that is made at every reading or at none would be no index play.
                lost_below = np.cumsum(above - below)[:-1]
                if len(lost_below):
                    place = int(lost_below.argmin())
                    play = IndexPlay(cell, move, otherwise, self._readings.readings[place + 1])
                    yield float(above.sum() - lost_below[place]), play

    def _rivals(self, cell: Cell | None, question: Move) -> list[Move]:
        """What a no may mean. Only for a pair that it splits does the chart not say."""
        if cell is None:
            return [Move.DECLINE]
        if question is Move.SPLIT and self._chart.choices[cell][-1] is Move.SPLIT:
            return [move for move in (Move.HIT, Move.STAND, Move.DOUBLE) if move in self._chart.odds[cell].ev]
        return [next_move(self._chart, cell, question)]

    def _won(self, cell: Cell | None, answers: Answers) -> Floats:
        """What a cell's hands add to a round's win at each reading, when they are played so."""
        readings = self._readings.readings
        changes = {0, len(readings), *(bisect_left(readings, play.index) for play in answers.values())}
        won = np.zeros(len(readings))
        for start, stop in pairwise(sorted(changes)):
            for holding, wins in zip(self._holdings[cell], self._wins(cell), strict=True):
                won[start:stop] += wins[self._move(holding, answers, readings[start])][start:stop]
        return won

    def _move(self, holding: Holding, answers: Answers, reading: int) -> Move:
        if holding.cell is None:
            return answers[Move.INSURE].move_at(reading) if answers else Move.DECLINE
        allows = holding.moves.__contains__
        return decide(self._chart, holding.cell, holding.cards, answers, allows, reading)[0]
