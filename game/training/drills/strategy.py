"""The strategy drill: a hand for any cell of the chart."""

from random import Random

from game.engine import Move, Rules, Stack
from game.odds import Cell, Chart
from game.odds.cells import CELLS, HARD, POINTS_OF, hands_in
from game.training.coach import Standard
from game.training.drills.choices import Hands
from game.training.drills.dealing import (
    HandQuestion,
    deal_question,
    shuffled,
    stacked,
    take,
    three_card_hands,
)
from game.training.drills.schedule import Topic

NEAR_SURRENDER = 0.1
"""In bets. Hands this close to a surrender are asked too, or the answer would always be the same."""


def cell_topic(chart: Chart, cell: Cell) -> Topic:
    return Topic(str(cell), chart.code(cell)[0], chart.odds[cell].chance)


def cells_for(chart: Chart, hands: Hands) -> list[Cell]:
    """The cells that a filter lets through. A table without surrender has no surrender hands."""
    if hands is Hands.SURRENDER:
        return [cell for cell in CELLS if _tempts_surrender(chart.odds[cell].ev)]
    return [cell for cell in CELLS if hands in (Hands.ALL, cell.section)]


def strategy_question(rules: Rules, name: str, cell: Cell, seed: int) -> HandQuestion:
    """Where it can, it deals cards on which the chart and the exact odds agree. Give it to a worker."""
    luck = Random(seed)
    hands: list[tuple[int, ...]] = [luck.choice((hand, hand[::-1])) for hand in hands_in(cell)]
    if cell.section == HARD and len(set(hands[0])) == 1:  # Two tens are a pair, so hard 20 takes three cards.
        hands = three_card_hands(int(cell.row))
    luck.shuffle(hands)
    for hand in hands:
        shoe = shuffled(rules.decks, luck)
        cards, up = [take(shoe, points) for points in hand], take(shoe, POINTS_OF[cell.up])
        question = deal_question(
            rules, name, Stack(stacked(rules, cards, up, shoe)), Standard.BASIC, len(hand)
        )
        if question.advice.best is question.advice.move:
            break
    return question


def _tempts_surrender(ev: dict[Move, float]) -> bool:
    return Move.SURRENDER in ev and max(ev.values()) - ev[Move.SURRENDER] <= NEAR_SURRENDER
