"""What every move is worth, from public facts alone: values, charts, edges and the count.

The modules here are plain Python. Those with a sum to do import `exact` only then, since it loads numpy,
which the window's process does without.
"""

from game.odds.cells import Cell, Section, cell_for
from game.odds.chart import CellOdds, Chart
from game.odds.edge import Edge, expected_return, removal_effects, table_edge
from game.odds.results import MoveValues
from game.odds.side_bets import SideBetOdds, fresh_side_bet_odds, side_bet_odds
from game.odds.situations import situation
from game.odds.survey import strategy_chart
from game.odds.values import bust_chance, dealer_outcomes, move_values

__all__ = [
    "Cell",
    "CellOdds",
    "Chart",
    "Edge",
    "MoveValues",
    "Section",
    "SideBetOdds",
    "bust_chance",
    "cell_for",
    "dealer_outcomes",
    "expected_return",
    "fresh_side_bet_odds",
    "move_values",
    "removal_effects",
    "side_bet_odds",
    "situation",
    "strategy_chart",
    "table_edge",
]
