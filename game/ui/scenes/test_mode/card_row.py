"""A row of picked cards: where they lie, and the short slide with which new ones arrive."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from game.engine import Card
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.motion import ease_out, opacity
from game.ui.scenes.test_mode.lab import advanced
from game.ui.settings import Settings
from game.ui.widgets.cards import draw_card
from sprites.cards import CARD_ASPECT

SECONDS = 0.22
DISTANCE = 26
LABEL_HEIGHT = 22
CARD_GAP = 8
TIGHTEST_STEP = 0.42
"""In card widths: enough to leave a large index on show."""


class Place(NamedTuple):
    card: Box
    label: Box
    """Under the part of the card that the next leaves on show."""


def row_of_cards(box: Box, count: int) -> list[Place]:
    """Side by side where there is room, and otherwise overlapping."""
    overlaps = count - 1
    width = int(min((box.h - LABEL_HEIGHT) / CARD_ASPECT, box.w / (1 + TIGHTEST_STEP * overlaps)))
    stride = min(width + CARD_GAP, (box.w - width) / max(1, overlaps))
    first = box.middle(width + stride * overlaps, width * CARD_ASPECT + LABEL_HEIGHT).cut_left(width)[0]
    places = []
    for number in range(count):
        card, label = first.moved(stride * number, 0).cut_top(width * CARD_ASPECT, 4)
        places.append(Place(card, label if number == overlaps else label.cut_left(min(width, stride))[0]))
    return places


class Arrival:
    def __init__(self) -> None:
        self._settled = 0
        self._progress = 1.0

    def begin(self, before: Sequence[Card], after: Sequence[Card]) -> None:
        """The cards that both rows begin with stay still."""
        self._settled = len(list(takewhile(bool, map(Card.__eq__, before, after))))
        self._progress = 0

    def update(self, dt: float, settings: Settings) -> bool:
        if self._progress == 1:
            return False
        self._progress = advanced(self._progress, dt / SECONDS, settings)
        return True

    def draw(self, canvas: Canvas, cards: Sequence[Card], places: Sequence[Box]) -> None:
        for number, (card, place) in enumerate(zip(cards, places, strict=False)):
            landed = 1 if number < self._settled else ease_out(self._progress)
            centre = place.moved(0, DISTANCE * (1 - landed)).centre
            draw_card(canvas, card, centre, place.w, alpha=opacity(landed))
