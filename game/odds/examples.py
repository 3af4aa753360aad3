"""A hand for any cell of a chart, to show beside it or to deal in a drill.

>>> from game.engine import PRESETS
>>> hands_for(Cell("hard", "6", "9")), hands_for(Cell("soft", "15", "9"), cards=4)
([(2, 4)], [(1, 1, 1, 2)])
>>> wanted = example_of(PRESETS["spanish-21"], Cell("rescue", "17", "A"))
>>> wanted.total, wanted.doubled
(17, True)
"""

from itertools import combinations_with_replacement

from game.engine import BadInput, MoveWanted, Rules
from game.engine.card import ACE_POINTS
from game.odds.cells import LABELS, POINTS_OF, RESCUE, Cell, hands_in, totals_in
from game.odds.shoes import POINTS, chance_of_drawing, fresh_shoe, score_of
from game.odds.situations import situation

_ALWAYS_DOUBLED = (Cell("hard", "10", "6"), Cell("hard", "11", "6"))  # Whatever `double_on` says.


def hands_for(cell: Cell, cards: int | None = None) -> list[tuple[int, ...]]:
    """The hands of so many cards that fall in a cell, as points. By default, those of the fewest cards.

    Each is in an order in which it could come: a token's starts with a card that splits free, and a
    rescue's with two that every table lets double.
    """
    if cell.section == RESCUE:
        doubled = [hand for each in _ALWAYS_DOUBLED for hand in hands_in(each)]
        hands = [(*hand, last) for hand in doubled for last in POINTS]
        return [hand for hand in hands if score_of(hand)[0] in totals_in(cell) and cards in (None, len(hand))]
    if cell.pair:
        return [*hands_in(cell)] if cards in (None, 2) else []
    if cards is None:  # Two tens are a pair, so hard 20 takes three cards.
        return hands_for(cell, 2) or hands_for(cell, 3)
    every_hand = combinations_with_replacement(POINTS, cards)
    found = [hand for hand in every_hand if score_of(hand) == (int(cell.row), cell.soft)]
    return [_in_dealing_order(hand, cell) for hand in found if cards > 2 or hand[0] != hand[1]]


def example_of(rules: Rules, cell: Cell, cards: int | None = None) -> MoveWanted:
    """The table's question for the likeliest of those hands. Raises BadInput if its decks hold none."""
    shoe, up = fresh_shoe(rules), POINTS_OF[cell.up]
    chances = {hand: chance_of_drawing(shoe, (*hand, up)) for hand in hands_for(cell, cards)}
    if not any(chances.values()):
        raise BadInput(f"No hand of {cards} cards is {cell} at this table.")
    hand = " ".join(LABELS[points] for points in max(chances, key=chances.__getitem__))
    return situation(rules, hand, cell.up, doubled=cell.section == RESCUE, token=cell.token)


def _in_dealing_order(hand: tuple[int, ...], cell: Cell) -> tuple[int, ...]:
    """A token's hand has its aces last, since a split ace may be held to one card."""
    return tuple(sorted(hand, key=lambda points: points == ACE_POINTS)) if cell.token else hand
