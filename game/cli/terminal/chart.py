"""The strategy chart in sentences, since a screen reader cannot follow a grid of letters."""

from collections.abc import Iterator
from itertools import groupby

from game.engine import MoveWanted, Prompt, Rules
from game.odds import Cell, Chart, cell_for, strategy_chart
from game.odds.cells import PAIRS, ROWS, UP_CARDS
from game.odds.chart import describe_code


def chart_lines(rules: Rules, prompt: Prompt) -> Iterator[str]:
    """The row of the hand in play, or with no such row, the whole chart."""
    chart = strategy_chart(rules)
    cell = cell_for(prompt) if isinstance(prompt, MoveWanted) else None
    rows = [cell[:2]] if cell else [(section, row) for section in ROWS for row in ROWS[section]]
    return (_row_in_words(chart, section, row) for section, row in rows)


def _row_in_words(chart: Chart, section: str, row: str) -> str:
    hand = f"A pair of {_spoken(row)}s" if section == PAIRS else f"{section.capitalize()} {row}"
    runs = groupby(UP_CARDS, lambda up: chart.code(Cell(section, row, up)))
    return f"{hand}. " + " ".join(f"{_against(list(ups))}: {describe_code(code)}." for code, ups in runs)


def _against(ups: list[str]) -> str:
    if len(ups) == len(UP_CARDS):
        return "Against any card"
    return f"Against {ups[0]} to {_spoken(ups[-1])}" if len(ups) > 1 else f"Against {_spoken(ups[0])}"


def _spoken(label: str) -> str:
    return "ace" if label == "A" else label
