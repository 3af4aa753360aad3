"""What the chart and the card print in a cell is read as their keys say, and held against the strategy."""

from dataclasses import replace

import pytest

from game.engine import PRESETS, Move
from game.odds import Cell, strategy_chart
from game.odds.cells import LABELS
from game.odds.chart import LETTERS
from game.odds.count_strategy import CountStrategy, IndexPlay
from game.odds.counts import COUNTS, HI_LO, NEVER_INSURE
from game.odds.examples import example_of, hands_for
from game.odds.situations import situation
from game.training import indexed_cells
from game.training.indexed_cells import indices_at

STRIP = PRESETS["strip"]
MOVES = {letter: move for move, letter in LETTERS.items()}


def holds(figure, count):
    figure = figure.strip().replace("−", "-")
    if "," in figure:
        return any(holds(each, count) for each in figure.split(","))
    if figure.startswith("<"):
        return count < int(figure[1:])
    low, _, high = figure.partition("…")
    return not low or int(low) <= count <= int(high or count)


def read(lines, wanted, count):
    if lines[1][0] not in MOVES:
        lines = (lines[0][0] + lines[1], *lines[0][1:].upper())
    meant = (MOVES[line[0]] for line in lines if holds(line[1:], count))
    return next(filter(wanted.allows, meant), Move.HIT)


def check_every_cell(rules, count, counts=range(-16, 17)):
    chart, strategy = strategy_chart(rules), indexed_cells.count_strategy(rules, count)
    shown = indices_at(rules, count).cells
    for cell in filter(strategy.plays_in, chart.cells):
        longer = [] if rules.pays_for_many_cards or cell.token else hands_for(cell, 3)[-1:]
        hands = [situation(rules, " ".join(LABELS[points] for points in hand), cell.up) for hand in longer]
        for wanted in (example_of(rules, cell), *hands):
            if len(wanted.cards) > 2 and rules.pays_for_many_cards:
                continue
            for at in counts:
                move = read(shown[cell].lines, wanted, at) if cell in shown else chart.move(wanted)
                assert move is strategy.move_at(wanted, at), (cell, wanted.cards, at, shown.get(cell))


@pytest.mark.parametrize("count", ["hi-lo", "ko"])
def test_every_cell_agrees_with_the_strategy_at_every_count(count):
    check_every_cell(STRIP, COUNTS[count])


def test_two_plays_share_a_cell_and_fives_take_the_plays_of_their_total():
    cells, insurance = indices_at(STRIP, HI_LO)
    assert cells[Cell("hard", "16", "10")].lines == ("R", "S 0")
    assert cells[Cell("hard", "13", "2")].lines == ("S", "−1")
    assert cells[Cell("pairs", "10", "5")].lines == ("Ps", "+5")
    assert cells[Cell("pairs", "5", "10")] == cells[Cell("hard", "10", "10")]
    assert (len(cells), insurance) == (22, "Insure at +3 or more")


def test_a_move_that_is_given_up_at_a_high_count_says_so(monkeypatch):
    cell = Cell("pairs", "8", "7")
    plays = [IndexPlay(cell, Move.STAND, Move.SPLIT, 5), IndexPlay(None, Move.DECLINE, Move.INSURE, -3)]
    monkeypatch.setattr(
        indexed_cells, "count_strategy", lambda rules, count: CountStrategy(rules, count, plays)
    )
    cells, insurance = indices_at(STRIP, HI_LO)
    assert (cells[cell].lines, cells[cell].sentences) == (("Ps", "<+5"), ("Split below +5.", "Else stand."))
    assert insurance == "Insure below −3"
    check_every_cell(STRIP, HI_LO)


def test_a_count_may_never_insure():
    assert indices_at(STRIP, replace(HI_LO, insure_at=NEVER_INSURE)).insurance == "Never insure"
