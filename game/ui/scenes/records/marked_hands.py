"""A test's hands, each as it stood at the decision that settled its mark."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.engine import Offer
from game.storage import Store
from game.training.coach import Standard
from game.ui.kit import Box, Canvas
from game.ui.kit.typography import SMALL, STRONG
from game.ui.kit.widgets.cards import draw_fan
from game.ui.kit.widgets.page import panel
from game.ui.scenes.records.moves_made import JudgedMove, moves_made
from sprites.theme import GAIN, IVORY, LOSS, MUTED, PANEL_LIGHT

_MOST_IN_A_ROW = 6
_GAP = 8
_TALLEST_TILE, _TALLEST_CARD = 150, 84


class MarkedHand(NamedTuple):
    number: int
    move: JudgedMove
    """The first mistake, or else the first move that is not an answer to insurance."""


def marked_hands(store: Store, game_id: int) -> tuple[MarkedHand, ...]:
    """Those that have been graded."""
    hands = []
    for record in reversed(store.rounds.page(game_id=game_id, limit=store.rounds.count(game_id=game_id))):
        moves = moves_made(record, Standard.BASIC) if record.grades else []
        if moves:
            telling = min(moves, key=lambda move: (not move.mistake, move.wanted.offer is not Offer.PLAY))
            hands.append(MarkedHand(record.round, telling))
    return tuple(hands)


def draw_marked_hands(canvas: Canvas, box: Box, hands: Sequence[MarkedHand]) -> None:
    inside = panel(canvas, box, "The hands were chosen, so luck played no part")
    if not hands:
        return
    lines = math.ceil(len(hands) / _MOST_IN_A_ROW)
    rows = inside.middle(h=min(inside.h, lines * _TALLEST_TILE)).rows(lines, _GAP)
    tiles = [tile for row in rows for tile in row.columns(math.ceil(len(hands) / lines), _GAP)]
    for tile, hand in zip(tiles, hands, strict=False):
        _draw_hand(canvas, tile, hand)


def _draw_hand(canvas: Canvas, tile: Box, hand: MarkedHand) -> None:
    wanted, wrong = hand.move.wanted, hand.move.mistake is not None
    canvas.rounded(tile, PANEL_LIGHT, 8, LOSS if wrong else None, 1.5)
    words, cards = tile.inset(8, 6).cut_bottom(20, 2)
    cards = cards.middle(min(cards.w, 190), min(cards.h, _TALLEST_CARD, cards.w * 0.42))
    up, rest = cards.cut_right(cards.w * 0.3)
    against, own = rest.cut_right(16)
    draw_fan(canvas, wanted.cards, own, wanted.doubled)
    canvas.text("v", against, SMALL, MUTED, "centre")
    draw_fan(canvas, [wanted.up], up)
    mark, words = words.cut_right(16, 2)
    canvas.text(f"{hand.number}. {hand.move.name}", words, STRONG, IVORY)
    canvas.glyph("cross" if wrong else "check", mark.centre, 16, LOSS if wrong else GAIN)
