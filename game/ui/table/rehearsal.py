"""Draws the cards that a deal will need while nothing is moving, so that the deal itself stays smooth."""

from collections.abc import Iterator

from game.engine.card import CARDS_IN_A_DECK
from game.ui.table.furniture import Furniture
from game.ui.table.packing import TILTS
from sprites import poses
from sprites.theme import CardStyle

CARDS_A_FRAME = 2


class Rehearsal:
    def __init__(self) -> None:
        self._subject: tuple[Furniture, float, CardStyle] | None = None
        self._left: Iterator[object] = iter(())

    def go_on(self, furniture: Furniture, scale: float, style: CardStyle) -> None:
        """Draw a few more. It starts again if the window or the cards have changed."""
        if self._subject != (furniture, scale, style):
            self._subject = furniture, scale, style
            self._left = _faces(furniture, scale, style)
        for _ in range(CARDS_A_FRAME):
            next(self._left, None)


def _faces(furniture: Furniture, scale: float, style: CardStyle) -> Iterator[object]:
    seat_width, dealer_width = round(furniture.card_width * scale), round(furniture.dealer_card_width * scale)
    needed = [*((seat_width, tilt) for tilt in TILTS), (dealer_width, 0)]
    for width, angle in needed:
        yield poses.lying_card(None, width, style, angle, False, False)
    # The decks take turns, so that a deal that comes early finds the slowest faces ready in every pose.
    decks = [poses.deck_faces(width, style, angle) for width, angle in needed]
    for _ in range(CARDS_IN_A_DECK):
        yield from map(next, decks)
