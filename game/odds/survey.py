"""Goes through every opening hand of a table once, for its chart and its edge.

>>> from game.odds import Cell
>>> chart = strategy_chart(Rules(decks=6))
>>> chart.code(Cell("hard", "16", "10")), chart.soft["18"][:3]
('Rh', ['S', 'Ds', 'Ds'])
"""

from functools import lru_cache
from typing import TypedDict

from game.engine import Move, Rules
from game.odds.cache import TABLES_IN_MEMORY, cached_on_disk
from game.odds.cells import CELLS
from game.odds.chart import CellOdds, Chart


class Survey(TypedDict):
    """All that one pass over the opening hands finds out, as plain data for the cache."""

    values: list[dict[str, float]]
    chances: list[float]
    """Like `values`, in the order of `CELLS`."""
    optimal: float
    basic: float
    """Like `optimal`, the return of a round in bets, leaving out what the player's blackjacks win."""


@cached_on_disk("survey")
def survey(rules: Rules) -> Survey:
    from game.odds.exact import FreshTable

    table = FreshTable(rules)
    chart = Chart({cell: table.cell_odds(cell) for cell in CELLS})
    return Survey(
        values=[{str(move): value for move, value in odds.ev.items()} for odds in chart.odds.values()],
        chances=[odds.chance for odds in chart.odds.values()],
        optimal=table.optimal_return(),
        basic=table.chart_return(chart),
    )


@lru_cache(maxsize=TABLES_IN_MEMORY)
def strategy_chart(rules: Rules) -> Chart:
    """The chart for a table. The first call for new rules takes about a second."""
    found = survey(rules)
    return Chart(
        {
            cell: CellOdds({Move(move): value for move, value in values.items()}, chance)
            for cell, values, chance in zip(CELLS, found["values"], found["chances"], strict=True)
        }
    )
