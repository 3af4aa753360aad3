"""What a player wins against one up card by following a chart, hand for hand as `Chart.move` does."""

from functools import partial
from itertools import product

import numpy as np

from game.engine import Move, Rules
from game.engine.hand import TWENTY_ONE
from game.odds.cells import rescue_cell, total_cell
from game.odds.chart import MOST_CARDS_NAMED, Chart
from game.odds.exact.column import openings, surrender_return
from game.odds.exact.plan import Plan
from game.odds.exact.showdown import PAID, Matchup
from game.odds.exact.splits import Split
from game.odds.exact.tree import Choices
from game.odds.results import Terms
from game.odds.shoes import Counts, chance_of_drawing, peek_chance, without
from game.odds.suits import usual_prizes


def chart_return(rules: Rules, chart: Chart, shoe: Counts, up: int) -> float:
    """This up card's share of what a round wins, blackjacks aside."""
    matchup, choose = Matchup(rules, [], up, usual_prizes(rules)), partial(_choices, chart)
    choices = choose(matchup, Terms())
    played: dict[int, int] = {}
    won = 0.0
    for hand, cell, chance in openings(shoe, up):
        move, card, left = chart.choices[cell][0], hand[0], without(shoe, [*hand, up])
        won -= chance * PAID
        if move is Move.SURRENDER:
            won += chance * surrender_return(rules, peek_chance(rules, left, up))
        elif move is Move.SPLIT:
            split = Split(rules, left, card, up, usual_prizes(rules), rules.most_hands(card), choose)
            won += chance * split.returns(Terms.after_splitting(rules, card))
        else:
            row = matchup.draws.row_after(*hand)
            played[row] = len(set(hand))  # Two different cards can come in two orders.
            choices.hits[row], choices.doubles[row] = move is Move.HIT, move is Move.DOUBLE  # As for a pair.
    shoes = np.array([without(shoe, [up])], dtype=np.float64)
    returns = Plan(matchup, choices, [played], token=False).returns(shoes)
    return won + chance_of_drawing(shoe, [up]) * float(returns[0, 0])


def _choices(chart: Chart, matchup: Matchup, terms: Terms) -> Choices:
    """What the chart's rows of totals do with each hand, surrender aside."""
    hands, draws = matchup.hands, matchup.draws
    shape = 2, TWENTY_ONE + 1, MOST_CARDS_NAMED + 1  # By softness, total and number of cards.
    hits, doubles, rescues = (np.zeros(shape, dtype=np.bool_) for _ in Choices._fields)
    for total, soft in product(range(TWENTY_ONE), (0, 1)):
        cell = total_cell(total, bool(soft), matchup.up, terms.token)
        by_size = (
            {0: (Move.HIT,)} if cell is None else {0: chart.choices[cell], **chart.changes.get(cell, {})}
        )
        for cards, choice in by_size.items():
            hits[soft, total, cards:] = choice[-1] is Move.HIT
            doubles[soft, total, cards:] = choice[0] is Move.DOUBLE
        if (cell := rescue_cell(total, matchup.up)) in chart.choices:
            rescues[soft, total] = chart.choices[cell][0] is Move.SURRENDER
    each_hand = draws.soft.astype(np.intp), draws.total, np.minimum(draws.size, MOST_CARDS_NAMED)
    doubling = doubles[each_hand] & hands.can_double & terms.may_double
    hitting = (hits[each_hand] | (draws.size < 2)) & hands.open & ~doubling
    return Choices(hitting, doubling, rescues[each_hand])
