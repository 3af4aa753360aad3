"""The layout of a strategy chart: its rows, its columns, and the cell in which a hand falls.

>>> str(Cell("pairs", "8", "A")), hands_in(Cell("hard", "16", "10"))
('8,8 v A', [(6, 10), (7, 9)])
"""

from itertools import combinations_with_replacement
from typing import NamedTuple

from game.engine import Move, MoveWanted, Offer
from game.engine.card import ACE_POINTS
from game.engine.hand import SOFT_ACE_BONUS
from game.odds.shoes import POINTS

HARD, SOFT, PAIRS = "hard", "soft", "pairs"
LABELS = {points: "A" if points == ACE_POINTS else str(points) for points in POINTS}
POINTS_OF = {label: points for points, label in LABELS.items()}
UP_CARDS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "A")
ROWS = {HARD: tuple(map(str, range(5, 21))), SOFT: tuple(map(str, range(13, 21))), PAIRS: UP_CARDS}


class Cell(NamedTuple):
    section: str
    row: str
    up: str

    def __str__(self) -> str:
        hand = f"{self.row},{self.row}" if self.section == PAIRS else f"{self.section} {self.row}"
        return f"{hand} v {self.up}"


CELLS = tuple(Cell(section, row, up) for section, rows in ROWS.items() for row in rows for up in UP_CARDS)

# Looked up by points, because a simulation asks for millions of cells.
_BY_TOTAL = {
    (cell.section == SOFT, int(cell.row), POINTS_OF[cell.up]): cell for cell in CELLS if cell.section != PAIRS
}
_BY_PAIR = {(POINTS_OF[cell.row], POINTS_OF[cell.up]): cell for cell in CELLS if cell.section == PAIRS}
_PLAY, _SPLIT = Offer.PLAY, Move.SPLIT


def cell_for(wanted: MoveWanted) -> Cell | None:
    """The cell that decides a hand. A pair that cannot be split after all goes by its total.

    None for insurance, and for the totals that need no chart: hard 4, soft 12 and 21.
    """
    if wanted.offer is not _PLAY:
        return None
    cards = wanted.cards
    pair = cards[0].points == cards[1].points and len(cards) == 2
    if pair and (wanted.why_not(_SPLIT) is None or wanted.rules.most_hands(cards[0].points) == 1):
        return _BY_PAIR[cards[0].points, wanted.up.points]
    return _BY_TOTAL.get((wanted.soft, wanted.total, wanted.up.points))


def total_cell(total: int, soft: bool, up: int) -> Cell | None:
    return _BY_TOTAL.get((soft, total, up))


def opening_cell(first: int, second: int, up: int) -> Cell | None:
    """The cell of the two cards dealt, or None for a blackjack."""
    if first == second:
        return _BY_PAIR[first, up]
    soft = ACE_POINTS in (first, second)
    return total_cell(first + second + soft * SOFT_ACE_BONUS, soft, up)


def hands_in(cell: Cell) -> list[tuple[int, int]]:
    """The two-card hands that a cell stands for. Only for hard 20 does a pair stand for a total."""
    up = POINTS_OF[cell.up]
    hands = [hand for hand in combinations_with_replacement(POINTS, 2) if opening_cell(*hand, up) == cell]
    return hands or [(int(cell.row) // 2,) * 2]
