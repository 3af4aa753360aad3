"""What every move is worth, from public facts alone: values, charts, edges and the count.

The modules here are plain Python. They call on `exact`, and so load numpy, only when there is a sum to do.
"""

from game.odds.cells import Cell, cell_for
from game.odds.chart import CellOdds, Chart, strategy_chart
from game.odds.edge import Edge, expected_return, removal_effects, table_edge
from game.odds.situations import situation
from game.odds.values import MoveValues, bust_chance, dealer_outcomes, move_values

__all__ = [
    "Cell",
    "CellOdds",
    "Chart",
    "Edge",
    "MoveValues",
    "bust_chance",
    "cell_for",
    "dealer_outcomes",
    "expected_return",
    "move_values",
    "removal_effects",
    "situation",
    "strategy_chart",
    "table_edge",
]
