"""Draws the sprites that a deal will need while nothing is moving, so that the deal itself stays smooth."""

from collections.abc import Iterator, Sequence
from itertools import chain, product

from game.engine import TableView
from game.engine.card import CARDS_IN_A_DECK
from game.ui.kit.widgets.cards import COMPACT_BELOW
from game.ui.kit.widgets.faces import Likeness
from game.ui.stage.card_layout import arrange
from game.ui.stage.felt import pile_sprites
from game.ui.stage.hand_packing import TILTS
from game.ui.stage.hands import is_out
from game.ui.stage.layout import TableLayout
from game.ui.stage.name_plates import FACE
from sprites import poses
from sprites.expressions import Mood
from sprites.portraits import medallion
from sprites.theme import BRASS, GOLD, CardStyle

CARDS_A_FRAME = 2
_CARDS_AHEAD = 20  # About a round at a full table.


class Preloader:
    def __init__(self, faces: Sequence[Likeness]) -> None:
        self._faces = faces
        self._subject: tuple[TableLayout, float, CardStyle] | None = None
        self._coming: TableView | None = None
        self._usual: Iterator[object] = iter(())
        self._urgent: Iterator[object] = iter(())

    def draw_ahead(self, layout: TableLayout, scale: float, style: CardStyle, coming: TableView) -> None:
        """Draw a few more: first those of the view that is `coming`, then the deck and the faces."""
        if self._subject != (layout, scale, style):
            self._subject = layout, scale, style
            self._usual = chain(_usual_cards(layout, scale, style), _faces(self._faces, layout, scale))
        if self._coming is not coming:
            self._coming = coming
            self._urgent = chain(
                _cards_in(coming, layout, scale, style), _next_piles(coming, layout, scale, style)
            )
        for _ in range(CARDS_A_FRAME):
            next(chain(self._urgent, self._usual), None)


def _usual_cards(layout: TableLayout, scale: float, style: CardStyle) -> Iterator[object]:
    seat_width, dealer_width = round(layout.card_width * scale), round(layout.dealer_card_width * scale)
    needed = [*((seat_width, tilt) for tilt in TILTS), (dealer_width, 0)]
    for width, angle in needed:
        yield poses.lying_card(None, width, style, angle, False, False)
    for step in range(1, poses.PEEK_STEPS + 1):
        yield poses.peeked_card(dealer_width, style, step / poses.PEEK_STEPS)
    # The decks take turns, so that a deal that comes early finds the slowest faces ready in every pose.
    decks = [poses.deck_faces(width, style, angle) for width, angle in needed]
    for _ in range(CARDS_IN_A_DECK):
        yield from map(next, decks)


def _cards_in(view: TableView, layout: TableLayout, scale: float, style: CardStyle) -> Iterator[object]:
    """Long, split, doubled and bust hands need sizes and poses that the usual cards lack."""
    for seat, places in zip(view.seats, arrange(layout, view, style).seats, strict=True):
        for hand, place in zip(seat.hands, places, strict=True):
            if len(hand.cards) <= 2 and not hand.from_split:
                continue
            for card, (_, width, angle) in zip(hand.cards, place.cards, strict=True):
                pixels, compact = round(width * scale), width < COMPACT_BELOW
                yield poses.lying_card(card, pixels, style, angle, is_out(hand), compact)
                if card is hand.cards[-1]:
                    yield poses.lying_card(card, pixels, style, 0, False, compact)  # As it is in flight.


def _next_piles(view: TableView, layout: TableLayout, scale: float, style: CardStyle) -> Iterator[object]:
    for dealt in range(min(view.cards_left, _CARDS_AHEAD)):
        yield pile_sprites(layout, view.rules, view.cards_left - dealt, view.discards, scale, style)


def _faces(faces: Sequence[Likeness], layout: TableLayout, scale: float) -> Iterator[object]:
    diameter = round(layout.seats[0].plate.h * FACE * scale)
    for mood, ring, face in product(Mood, (BRASS, GOLD), faces):
        yield medallion(face.style, diameter, mood, face.variant, ring)
