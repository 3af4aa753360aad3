"""Where every card, stack and label lies, as a pure function of the table's layout and a view."""

import math
from collections import deque
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.engine import DOLLAR, SeatView, TableView
from game.ui.kit import Box, Point
from game.ui.kit.amounts import brief_change
from game.ui.kit.geometry import Viewport
from game.ui.kit.widgets.cards import COMPACT_BELOW
from game.ui.stage.hand_packing import TINY_CHIP, CardPlace, HandPlace, HandShape, fan, pack
from game.ui.stage.layout import CIRCLE, SeatPlace, TableLayout, lay_out_table
from sprites.cards import CARD_ASPECT
from sprites.chips import STACK_HEIGHT, TILT
from sprites.theme import CardStyle

DEALER_LABEL_WIDTH = 84
SIDE_LABEL_HEIGHT = 26
CRAMPED_CARD = 30
"""Once any hand has narrower cards than this, the room gives way."""
SMALL_CARD = 36
"""If any is still narrower than this, the hand in play is also shown enlarged."""

_TOTAL_WIDTH, _CHARACTER_WIDTH = 23, 7.2
_SIDE_BY_SIDE = 1.07
_SIDE_ROW = SIDE_LABEL_HEIGHT + 3
_LEAST_SIDE_LABEL = 72
_DEALERS_SPREAD = 2.25  # In card widths. A wider hand would reach the ends of the lettering, which curve up.
_USUAL_LABEL, _USUAL_TAG = 120, 70  # Their rooms are wider, for the sake of huge amounts.
_BETS_FOR_ANOTHER_STACK = (20, 80)
_WINNINGS = (
    (CIRCLE + 0.55, 0),
    (CIRCLE + 1.58, 0.04),
    (CIRCLE + 2.5, 0.3),
)  # In chips from the circle's middle.


class StakePlace(NamedTuple):
    """Where a bet stands."""

    centre: Point
    chip: float
    winnings: tuple[Point, ...]
    """Where as many stacks as there is room for can rest beside it."""
    tag: Box | None
    """None for a hand in rows, whose label names its bet."""

    @property
    def tag_beside(self) -> bool:
        return self.tag is not None and self.tag.right < self.centre[0]

    @property
    def box(self) -> Box:
        x, y = self.centre
        return Box(
            x - self.chip / 2, y - STACK_HEIGHT * self.chip, self.chip, (STACK_HEIGHT + TILT / 2) * self.chip
        )


@dataclass(frozen=True)
class Arrangement:
    seats: tuple[tuple[HandPlace, ...], ...]
    stakes: tuple[tuple[StakePlace, ...], ...]
    dealer: HandPlace
    close_up: Box | None
    """Room beside the dealer's cards for the hand in play, at a table where some hands are small."""

    @cached_property
    def narrowest(self) -> float:
        return _narrowest(self.seats)


_recent: deque[tuple[object, Arrangement]] = deque(maxlen=6)


def layout_for(viewport: Viewport, view: TableView, style: CardStyle) -> TableLayout:
    """The roomy table, unless these hands need the close one."""
    roomy = lay_out_table(viewport, len(view.seats))
    if arrange(roomy, view, style).narrowest >= CRAMPED_CARD:
        return roomy
    return lay_out_table(viewport, len(view.seats), close=True)


def arrange(layout: TableLayout, view: TableView, style: CardStyle) -> Arrangement:
    """The same few views are asked about on every frame, and comparing them is quicker than hashing them."""
    subject = layout, style, view.seats, view.dealer, view.hole_card_down
    known = next((arrangement for each, arrangement in _recent if each == subject), None)
    if known is None:
        known = _arrange(layout, view, style)
        _recent.appendleft((subject, known))
    return known


def _arrange(layout: TableLayout, view: TableView, style: CardStyle) -> Arrangement:
    seats = tuple(
        _hands(layout, index, _shapes(seat), seat.insurance > 0, style)
        for index, seat in enumerate(view.seats)
    )
    stakes = tuple(map(_stakes, layout.seats, seats))
    zone, close_up, label_width = layout.dealer, None, DEALER_LABEL_WIDTH
    if layout.close and len(view.dealer) == 1 and _narrowest(seats) < SMALL_CARD:
        (zone, close_up), label_width = zone.cut_left(layout.dealer_card_width * 1.4 + 40, 6), 36
    cards = len(view.dealer) + view.hole_card_down
    return Arrangement(
        seats, stakes, _dealer(zone, cards, layout.dealer_card_width, style, label_width), close_up
    )


@lru_cache(maxsize=16)
def circle_of(seat: SeatPlace) -> StakePlace:
    """The seat's own betting circle."""
    x, y = seat.circle
    fitting = _WINNINGS[:1] + tuple(
        (out, down) for out, down in _WINNINGS[1:] if (out + 0.5) * seat.chip <= seat.hands.w / 2 + 2
    )
    winnings = tuple((x + seat.inward * out * seat.chip, y + down * seat.chip) for out, down in fitting)
    beside = Box(
        seat.hands.x, y - seat.tag.h * 0.6, x - CIRCLE * seat.chip - 5 - seat.hands.x, seat.tag.h + 2
    )
    return StakePlace(seat.circle, seat.chip, winnings, beside if seat.total_beside else seat.tag)


def in_play(layout: TableLayout, view: TableView, arrangement: Arrangement) -> tuple[Box, ...]:
    """What nothing may cover: every card, total and bet, and the room for what has been won."""
    boxes = [arrangement.dealer.bounds, arrangement.dealer.label]
    for place, seat, hands, stakes in zip(
        layout.seats, view.seats, arrangement.seats, arrangement.stakes, strict=True
    ):
        for hand in hands:
            boxes += hand.bounds, _filled(hand.label, _USUAL_LABEL, hand.label_beside)
        # A person's next bet goes in the circle, even while split hands still lie on the felt.
        for stake in (*stakes, circle_of(place)) if seat.human or not stakes else stakes:
            rests = stake.winnings[: stacks_for(won_by(seat), view.rules.min_bet)]
            boxes += [stake._replace(centre=at).box for at in (stake.centre, *rests)]
            boxes += [_filled(stake.tag, _USUAL_TAG, stake.tag_beside)] if stake.tag else []
    return tuple(boxes)


def _filled(room: Box, usual: float, hugs_right: bool) -> Box:
    return room.cut_right(min(room.w, _USUAL_LABEL))[0] if hugs_right else room.middle(min(room.w, usual))


def won_by(seat: SeatView) -> int:
    """What the dealer has paid to its hands."""
    return sum(max(0, hand.net or 0) for hand in seat.hands)


def stacks_for(winnings: int, least: int) -> int:
    """How many stacks they are paid in, given room. `least` is the minimum bet in dollars."""
    return 1 + sum(winnings >= bets * least * DOLLAR for bets in _BETS_FOR_ANOTHER_STACK)


@lru_cache(maxsize=64)
def _hands(
    layout: TableLayout, seat: int, shapes: tuple[HandShape, ...], insured: bool, style: CardStyle
) -> tuple[HandPlace, ...]:
    place, split = layout.seats[seat], len(shapes) > 1
    # Hands in rows leave the circle free, and insurance needs it.
    hands = pack(place.hands, shapes, layout.card_width, style, split and insured)
    if not hands or hands[0].in_rows:
        return hands
    if split:
        return tuple(hand.moved(0, -_climb(layout, place, hand)) for hand in hands)
    (hand,) = hands
    room = hand.bounds.x - place.hands.x - 8
    if not place.total_beside or room < _LEAST_SIDE_LABEL:
        return hands
    y = place.hands.bottom - (hand.cards[0].width if hand.cards else 0) * CARD_ASPECT / 2
    return (hand._replace(label=Box(place.hands.x, y - 1.5 * _SIDE_ROW, room, 3 * _SIDE_ROW)),)


def _climb(layout: TableLayout, place: SeatPlace, hand: HandPlace) -> float:
    """A split hand follows the rail's curve, as far as there is room, so that its stack is on the felt."""
    curve = layout.edge(place.circle[0]) - layout.edge(hand.bounds.centre[0])
    return max(0, min(curve, hand.label.y - place.hands.y))


def _stakes(seat: SeatPlace, hands: tuple[HandPlace, ...]) -> tuple[StakePlace, ...]:
    if len(hands) == 1:
        return (circle_of(seat),)
    return tuple(
        _stake_in_row(seat, hand, order) if hand.in_rows else _stake_under(seat, hand)
        for order, hand in enumerate(hands)
    )


def _stake_under(seat: SeatPlace, hand: HandPlace) -> StakePlace:
    """Small enough that its winnings can rest beside it."""
    x, climb = hand.label.centre[0], seat.hands.bottom - hand.bounds.bottom
    chip = min(seat.chip, round(hand.label.w / 2.1))
    tag = seat.tag._replace(x=hand.label.x, w=hand.label.w).moved(0, -climb)
    y = seat.circle[1] - climb
    return StakePlace((x, y), chip, ((x + 1.05 * chip, y),), tag)


def _stake_in_row(seat: SeatPlace, hand: HandPlace, order: int) -> StakePlace:
    x, y = seat.circle
    winnings = (
        x + seat.inward * (seat.chip * CIRCLE + TINY_CHIP * (0.6 + order % 2)),
        y - 7 * (1 - order // 2),
    )
    return StakePlace((hand.label.x + TINY_CHIP / 2, hand.label.bottom - 3), TINY_CHIP, (winnings,), None)


def _narrowest(seats: tuple[tuple[HandPlace, ...], ...]) -> float:
    return min((hand.cards[0].width for hands in seats for hand in hands if hand.cards), default=math.inf)


def _shapes(seat: SeatView) -> tuple[HandShape, ...]:
    """A split hand's label has room from the start for the most that it may have to say."""
    largest_bet = max((hand.bet for hand in seat.hands), default=0)
    label = (
        _TOTAL_WIDTH + _CHARACTER_WIDTH * max(len("Push"), len(brief_change(largest_bet)))
        if len(seat.hands) > 1
        else 0
    )
    return tuple(
        HandShape(len(hand.cards), hand.doubled and len(hand.cards) > 2, label) for hand in seat.hands
    )


def _dealer(zone: Box, count: int, width: int, style: CardStyle, label_width: float) -> HandPlace:
    """Side by side while there is room, then overlapping, then smaller."""
    room = zone.cut_left(label_width, 6)[1]
    steps = max(count, 2) - 1  # The first card lies where it will stay when the second comes.
    while width > COMPACT_BELOW // 2 and fan(HandShape(steps + 1), width, style).w > room.w:
        width -= 2
    overlapping = (fan(HandShape(steps + 1), width, style).w - width) / steps
    step = min(
        width * _SIDE_BY_SIDE,
        (room.w - width) / steps,
        max(overlapping, width * (_DEALERS_SPREAD - 1) / steps),
    )
    across = step * steps + width
    bounds = Box(max(room.x, zone.centre[0] - across / 2), zone.y, across, width * CARD_ASPECT)
    cards = tuple(
        CardPlace((bounds.x + width / 2 + step * index, bounds.centre[1]), width) for index in range(count)
    )
    label = Box.around((bounds.x - 6 - label_width / 2, bounds.centre[1]), label_width, SIDE_LABEL_HEIGHT)
    return HandPlace(cards, bounds, label)
