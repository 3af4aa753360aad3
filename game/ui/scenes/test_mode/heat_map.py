"""A shuffle test's counts as a picture: a row for each card, and a column for each position."""

import math
from functools import lru_cache

import pygame
from pygame import Surface

from game.engine.card import CARDS_IN_A_DECK
from game.testing import ShuffleTest
from game.ui.kit import Box, Canvas
from game.ui.kit.typography import SMALL
from sprites.theme import GOLD, IVORY, MUTED, Colour, mix

SHADES = 65
EVEN = SHADES // 2
FULL_SCALE = 5
"""The standard deviations from an even share at which a square is darkest or lightest."""
# Lightness rises all the way, so the map reads the same without its colours.
_STOPS: tuple[Colour, ...] = ((3, 6, 20), (16, 42, 92), (58, 96, 118), GOLD, IVORY)
_AXIS_WIDTH, _AXIS_HEIGHT = 26, 20
_RANK_MARKS = {"2": 2, "5": 14, "8": 26, "J": 38, "A": 50}


def _shade(level: int) -> Colour:
    along = level / (SHADES - 1) * (len(_STOPS) - 1)
    stop = min(int(along), len(_STOPS) - 2)
    return mix(_STOPS[stop], _STOPS[stop + 1], along - stop)


_PALETTE = [_shade(level) for level in range(SHADES)]


def shades_of(test: ShuffleTest) -> bytes:
    """Measured in standard deviations, luck stays a faint speckle while a bias grows with the sample."""
    expected = test.expected
    per_count = EVEN / FULL_SCALE / math.sqrt(max(1, expected))
    counts = [count for row in test.counts for count in row]
    levels = {
        count: max(0, min(SHADES - 1, round(EVEN + (count - expected) * per_count))) for count in set(counts)
    }
    return bytes(map(levels.__getitem__, counts))


def draw_heat_map(canvas: Canvas, box: Box, shades: bytes) -> None:
    room = box.inset(_AXIS_WIDTH, 0).cut_bottom(_AXIS_HEIGHT)[1]
    # Whole pixels to a square, or uneven squares would draw stripes of their own.
    across, down = (
        int(side * canvas.scale) // CARDS_IN_A_DECK * CARDS_IN_A_DECK for side in (room.w, room.h)
    )
    chart = room.middle(across / canvas.scale, down / canvas.scale)
    canvas.sprite(_picture(shades, CARDS_IN_A_DECK, (max(1, across), max(1, down))), chart.centre)
    for symbol, row in _RANK_MARKS.items():
        y = chart.y + chart.h * row / CARDS_IN_A_DECK
        canvas.text(symbol, Box(chart.x - _AXIS_WIDTH, y - 8, _AXIS_WIDTH - 7, 16), SMALL, MUTED, "right")
    axis = Box(chart.x, chart.bottom + 3, chart.w, _AXIS_HEIGHT - 3)
    canvas.text("Top", axis, SMALL, MUTED)
    canvas.text("Where the card landed", axis, SMALL, MUTED, "centre")
    canvas.text("Bottom", axis, SMALL, MUTED, "right")


def draw_legend(canvas: Canvas, box: Box) -> None:
    words, bar = box.cut_bottom(17, 3)
    canvas.sprite(_picture(bytes(range(SHADES)), SHADES, canvas.area(bar)[2:]), bar.centre)
    canvas.text("Too rare", words, SMALL, MUTED)
    canvas.text("Even", words, SMALL, MUTED, "centre")
    canvas.text("Too often", words, SMALL, MUTED, "right")


@lru_cache(maxsize=3)
def _picture(shades: bytes, columns: int, size: tuple[int, int]) -> Surface:
    """Kept out of the sprite cache, which a picture that changes every frame would flush."""
    small = pygame.image.frombytes(shades, (columns, len(shades) // columns), "P")
    small.set_palette(_PALETTE)
    coloured = Surface(small.size)
    coloured.blit(small)
    return pygame.transform.scale(coloured, size)
