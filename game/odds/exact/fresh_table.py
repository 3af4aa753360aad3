"""Values every opening hand against every up card, for a table's chart and its edge."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import combinations_with_replacement

import numpy as np

from game.engine import Move, Rules
from game.engine.hand import TWENTY_ONE
from game.odds.cells import PAIRS, POINTS_OF, Cell, hands_in, opening_cell, total_cell
from game.odds.chart import CellOdds, Chart
from game.odds.exact.draws import Floats
from game.odds.exact.splits import Split
from game.odds.exact.tree import Choices, Tree, after_peek
from game.odds.shoes import POINTS, Counts, chance_of_hand, fresh_shoe, without

TwoCards = tuple[int, int]


class FreshTable:
    """A round from a fresh shoe, less any cards `removed`. Returns leave out the player's blackjacks."""

    def __init__(self, rules: Rules, removed: Iterable[int] = ()) -> None:
        self._rules = rules
        self._shoe = without(fresh_shoe(rules), removed)
        self._solved: dict[int, Column] = {}

    def cell_odds(self, cell: Cell) -> CellOdds:
        """The average value of each move over the hands of a cell, once any peek has found nothing."""
        column = self._column(POINTS_OF[cell.up])
        ev: dict[Move, float] = {}
        hands = hands_in(cell)
        chances = {hand: column.chance_of(hand) * (1 - column.peek(hand)) for hand in hands}
        for hand in hands:
            for move, value in column.best_values[hand].items():
                share = chances[hand] / sum(chances.values())
                ev[move] = ev.get(move, 0.0) + share * after_peek(value, column.peek(hand))
        if cell.section != PAIRS:
            ev.pop(Move.SPLIT, None)
        dealt = sum(chances[hand] for hand in hands if opening_cell(*hand, column.up) == cell)
        return CellOdds(ev, dealt)

    def optimal_return(self) -> float:
        return sum(
            column.chance_of(hand) * max(values.values())
            for column in map(self._column, POINTS)
            for hand, values in column.best_values.items()
        )

    def chart_return(self, chart: Chart) -> float:
        return sum(Column(self._rules, self._shoe, up).chart_return(chart) for up in POINTS)

    def _column(self, up: int) -> "Column":
        if up not in self._solved:
            self._solved[up] = Column(self._rules, self._shoe, up)
        return self._solved[up]


class Column:
    """The opening hands against one up card. One tree, grown from no cards at all, holds every one."""

    def __init__(self, rules: Rules, shoe: Counts, up: int) -> None:
        self.up = up
        self._rules, self._shoe = rules, shoe
        self._tree = Tree(rules, without(shoe, [up]), [], up)

    def chance_of(self, hand: TwoCards) -> float:
        return chance_of_hand(self._shoe, *hand, self.up)

    def peek(self, hand: TwoCards) -> float:
        return float(self._tree.peek[self._tree.draws.row_after(*hand)])

    @cached_property
    def best_values(self) -> dict[TwoCards, dict[Move, float]]:
        """The value of each legal move of each hand, from before the peek, with the best play afterwards."""
        rules, tree = self._rules, self._tree
        values, _ = tree.solve(may_double=False)
        can_double = tree.can_double()
        found = {}
        for hand, row, _ in self._openings():
            found[hand] = ev = tree.moves_at(row, values)
            if not can_double[row]:
                del ev[Move.DOUBLE]
            if not rules.allows_surrender_to(self.up):
                del ev[Move.SURRENDER]
            if hand[0] == hand[1] and rules.most_hands(hand[0]) > 1:
                ev[Move.SPLIT] = self._split(hand[0]).best_value(rules.allows_double_after_splitting(hand[0]))
        return found

    def chart_return(self, chart: Chart) -> float:
        """This up card's share of the return of a player who follows a chart."""
        tree = self._tree
        by_chart = self._choices(chart, tree, may_double=True)
        for _, row, cell in self._openings():  # A pair has a row of its own.
            by_chart.hits[row] = chart.choices[cell][0] is Move.HIT
            by_chart.doubles[row] = chart.choices[cell][0] is Move.DOUBLE
        values = tree.follow(by_chart)
        return sum(
            self.chance_of(hand) * self._chart_value(chart, chart.choices[cell][0], hand, row, values)
            for hand, row, cell in self._openings()
        )

    def _chart_value(self, chart: Chart, move: Move, hand: TwoCards, row: int, values: Floats) -> float:
        if move is Move.SURRENDER:
            return self._tree.surrender_at(row)
        if move is not Move.SPLIT:
            return float(values[row])
        rules, card, split = self._rules, hand[0], self._split(hand[0])
        if not rules.plays_on_after_splitting(card):
            return split.best_value(may_double=False)
        return split.value(self._choices(chart, split.first_hand, rules.allows_double_after_splitting(card)))

    def _choices(self, chart: Chart, tree: Tree, may_double: bool) -> Choices:
        """What the chart's hard and soft rows do with each hand of a tree, surrender aside."""
        hits = np.zeros((2, TWENTY_ONE + 1), dtype=np.bool_)
        doubles = hits.copy()
        for soft in (False, True):
            for total in range(TWENTY_ONE):
                cell = total_cell(total, soft, self.up)
                choices = (Move.HIT,) if cell is None else chart.choices[cell]
                hits[int(soft), total] = choices[-1] is Move.HIT
                doubles[int(soft), total] = may_double and choices[0] is Move.DOUBLE
        by_hand = tree.draws.soft.astype(np.intp), tree.draws.total
        doubling = doubles[by_hand] & tree.can_double()
        return Choices((hits[by_hand] & ~doubling) | (tree.draws.size < 2), doubling)

    def _split(self, card: int) -> Split:
        shoe = without(self._shoe, [card, card, self.up])
        return Split(self._rules, shoe, card, self.up, self._rules.most_hands(card))

    def _openings(self) -> Iterator[tuple[TwoCards, int, Cell]]:
        """Every possible hand but a blackjack, with its row of the tree and its cell of the chart."""
        for hand in combinations_with_replacement(POINTS, 2):
            if (cell := opening_cell(*hand, self.up)) is not None and self.chance_of(hand) > 0:
                yield hand, self._tree.draws.row_after(*hand), cell
