"""Where every card and label lies, as a pure function of the table's layout and a view."""

from dataclasses import dataclass

from game.engine import SeatView, TableView
from game.ui.kit import Box
from game.ui.kit.amounts import brief_change
from game.ui.kit.widgets.cards import COMPACT_BELOW
from game.ui.stage.hand_packing import LABEL_HEIGHT, CardPlace, HandPlace, HandShape, fan, pack
from game.ui.stage.layout import TableLayout
from sprites.cards import CARD_ASPECT
from sprites.theme import CardStyle

DEALER_LABEL_WIDTH = 80
CRAMPED_CARD = 36
"""Once any hand has narrower cards than this, the hand in play is also shown enlarged."""

_TOTAL_WIDTH, _CHARACTER_WIDTH = 29, 7.2
_SIDE_BY_SIDE = 1.07


@dataclass(frozen=True)
class Arrangement:
    seats: tuple[tuple[HandPlace, ...], ...]
    dealer: HandPlace
    close_up: Box | None
    """Room beside the dealer's cards for the hand in play, at a table where some hands are cramped."""


def arrange(layout: TableLayout, view: TableView, style: CardStyle) -> Arrangement:
    seats = tuple(
        pack(place.hands, _shapes(seat), layout.card_width, style)
        for place, seat in zip(layout.seats, view.seats, strict=True)
    )
    cards = len(view.dealer) + view.hole_card_down
    if len(view.dealer) == 1 and any(map(_cramped, seats)):
        hand, close_up = layout.dealer.cut_left(layout.dealer_card_width * 1.4 + 40, 6)
        return Arrangement(seats, _dealer(hand, cards, layout.dealer_card_width, style, 36), close_up)
    dealer = _dealer(layout.dealer, cards, layout.dealer_card_width, style, DEALER_LABEL_WIDTH)
    return Arrangement(seats, dealer, None)


def _cramped(hands: tuple[HandPlace, ...]) -> bool:
    return any(card.width < CRAMPED_CARD for hand in hands for card in hand.cards[:1])


def _shapes(seat: SeatView) -> tuple[HandShape, ...]:
    """A split hand's label has room from the start for the most that it may have to say."""
    largest_bet = max((hand.bet for hand in seat.hands), default=0)
    label = _TOTAL_WIDTH + _CHARACTER_WIDTH * len(brief_change(largest_bet)) if len(seat.hands) > 1 else 0
    return tuple(
        HandShape(len(hand.cards), hand.doubled and len(hand.cards) > 2, label) for hand in seat.hands
    )


def _dealer(zone: Box, count: int, width: int, style: CardStyle, label_width: float) -> HandPlace:
    """Side by side while there is room, then overlapping, then smaller."""
    room = zone.cut_left(label_width, 6)[1]
    steps = max(count, 2) - 1  # The first card lies where it will stay when the second comes.
    while width > COMPACT_BELOW // 2 and fan(HandShape(steps + 1), width, style).w > room.w:
        width -= 2
    step = min(width * _SIDE_BY_SIDE, (room.w - width) / steps)
    across = step * steps + width
    bounds = Box(max(room.x, zone.centre[0] - across / 2), zone.y, across, width * CARD_ASPECT)
    cards = tuple(
        CardPlace((bounds.x + width / 2 + step * index, bounds.centre[1]), width) for index in range(count)
    )
    label = Box.around((bounds.x - 6 - label_width / 2, bounds.centre[1]), label_width, LABEL_HEIGHT)
    return HandPlace(cards, bounds, label)
