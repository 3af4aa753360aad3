"""The cells that every chart has."""

from game.odds.cells import ALL_CELLS, ROWS

CELLS = tuple(cell for cell in ALL_CELLS if cell.section in ROWS)
