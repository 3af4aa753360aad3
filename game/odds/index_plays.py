"""The plays that the Hi-Lo count changes, and the strategy that makes them."""

from dataclasses import dataclass
from functools import lru_cache

from game.engine import Move, MoveWanted, Offer, Rules
from game.odds.cache import TABLES_IN_MEMORY, cached_on_disk
from game.odds.cells import HARD, PAIRS, UP_CARDS, Cell, cell_for
from game.odds.chart import Chart
from game.odds.counting import true_count
from game.odds.results import best_of
from game.odds.survey import strategy_chart

# The plays worth learning: Don Schlesinger's Illustrious 18 (with insurance) and Fab 4, without their
# indices. Surrender comes first, because a hand decides that before anything else.
_WORTH_LEARNING = {
    (Move.SURRENDER, HARD): "14v10 15v10 15v9 15vA",
    (Move.STAND, HARD): "16v10 15v10 16v9 13v2 13v3 12v2 12v3 12v4 12v5 12v6",
    (Move.DOUBLE, HARD): "11vA 10v10 10vA 9v2 9v7",
    (Move.SPLIT, PAIRS): "10v5 10v6",
}
_CANDIDATES = tuple(
    (Cell(section, *hand.split("v")), move)
    for (move, section), hands in _WORTH_LEARNING.items()
    for hand in hands.split()
)
_FIVES_AS_TEN = {Cell(PAIRS, "5", up): Cell(HARD, "10", up) for up in UP_CARDS}
_PLAY = Offer.PLAY


@dataclass(frozen=True, slots=True)
class IndexPlay:
    """Make `move` at a true count of `index` or more, and `otherwise` below it. Insurance has no cell."""

    cell: Cell | None
    move: Move
    otherwise: Move
    index: int

    def move_at(self, count: float) -> Move:
        return self.move if count >= self.index else self.otherwise


@lru_cache(maxsize=TABLES_IN_MEMORY)
def index_plays(rules: Rules) -> tuple[IndexPlay, ...]:
    """The plays that this table allows and that some likely count would change, insurance first."""
    chart = strategy_chart(rules)
    insurance, *indices = _indices(rules)
    plays = [
        IndexPlay(cell, move, _plain_move(chart, cell, move), index)
        for (cell, move), index in zip(_CANDIDATES, indices, strict=True)
        if index is not None
    ]
    if rules.insurance and insurance is not None:
        plays.insert(0, IndexPlay(None, Move.INSURE, Move.DECLINE, insurance))
    return tuple(plays)


class HiLo:
    """A table's chart, overruled by its index plays."""

    def __init__(self, rules: Rules) -> None:
        self._chart = strategy_chart(rules)
        self._plays: dict[Cell | None, list[IndexPlay]] = {}
        for play in index_plays(rules):
            self._plays.setdefault(play.cell, []).append(play)
        for fives, ten in _FIVES_AS_TEN.items():
            if ten in self._plays:
                self._plays[fives] = self._plays[ten]

    def move(self, wanted: MoveWanted) -> Move:
        """A legal move."""
        play = self.play_for(wanted)
        return (
            self._chart.move(wanted)
            if play is None
            else play.move_at(true_count(wanted.unseen, wanted.rules))
        )

    def play_for(self, wanted: MoveWanted) -> IndexPlay | None:
        """The index play that decides this hand, or None if the chart does."""
        cell = cell_for(wanted)
        plays = self._plays.get(cell)
        if plays is None:
            return None
        if cell is None:
            return None if wanted.offer is _PLAY else plays[0]
        if len(wanted.cards) > 2 and wanted.rules.pays_for_many_cards:  # An index knows only the total.
            return None
        legal = [play for play in plays if wanted.allows(play.move) and wanted.allows(play.otherwise)]
        if not legal:
            return None
        if legal[0].move is not Move.SURRENDER and self._chart.move(wanted) is Move.SURRENDER:
            return None
        count = true_count(wanted.unseen, wanted.rules)
        return next((play for play in legal if count >= play.index), legal[0])


@lru_cache(maxsize=TABLES_IN_MEMORY)
def hi_lo_strategy(rules: Rules) -> HiLo:
    return HiLo(rules)


def _plain_move(chart: Chart, cell: Cell, instead_of: Move) -> Move:
    ev = chart.odds[cell].ev
    return best_of({move: ev[move] for move in (Move.HIT, Move.STAND) if move is not instead_of})


@cached_on_disk("indices")
def _indices(rules: Rules) -> list[int | None]:
    """The index of insurance, and then of each candidate."""
    from game.odds.exact.indices import insurance_index, play_index

    chart = strategy_chart(rules)
    return [insurance_index(rules)] + [
        play_index(rules, chart, cell, move, _plain_move(chart, cell, move))
        if move in chart.odds[cell].ev
        else None
        for cell, move in _CANDIDATES
    ]
