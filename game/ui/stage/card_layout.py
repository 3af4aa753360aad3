"""Where every card and label lies, as a pure function of the table's layout and a view."""

import math
from collections import deque
from dataclasses import dataclass
from functools import cached_property, lru_cache

from game.engine import SeatView, TableView
from game.ui.kit import Box
from game.ui.kit.amounts import brief_change
from game.ui.kit.geometry import Viewport
from game.ui.kit.widgets.cards import COMPACT_BELOW
from game.ui.stage.hand_packing import SIDE_LABEL_HEIGHT, CardPlace, HandPlace, HandShape, fan, hugging, pack
from game.ui.stage.layout import SeatPlace, TableLayout, lay_out_table
from game.ui.stage.stake_layout import StakePlace, circle_of, stacks_for, stakes_for, won_by
from sprites.cards import CARD_ASPECT
from sprites.theme import CardStyle

DEALER_LABEL_WIDTH = 84
CRAMPED_CARD = 30
"""Once any hand has narrower cards than this, the room gives way."""
SMALL_CARD = 36
"""If any is still narrower than this, the hand in play is also shown enlarged."""

_TOTAL_WIDTH, _CHARACTER_WIDTH = 23, 7.2
_SIDE_BY_SIDE = 1.07
_LEAST_SIDE_LABEL, _BESIDE_THE_CARDS = 56, 7
_LEAST_CARD_OF_A_PAIR = 0.72  # Of the usual width. Rather than shrink further, they have their totals above.
_HEADROOM = 30  # Hands in rows keep this far from the dealer's cards, unless that makes them small.
_ROOMY_SPLIT = 112  # The width in which a split hand's bet can have its tag beside it.
_DEALERS_SPREAD = 2.25  # In card widths. A wider hand would reach the ends of the lettering, which curve up.
_USUAL_LABEL, _USUAL_TAG = 110, 76  # Their rooms are wider, for the sake of huge amounts.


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
    stakes = tuple(map(stakes_for, layout.seats, seats))
    zone, close_up, label_width = layout.dealer, None, DEALER_LABEL_WIDTH
    if layout.close and len(view.dealer) == 1 and _narrowest(seats) < SMALL_CARD:
        (zone, close_up), label_width = zone.cut_left(layout.dealer_card_width * 1.4 + 40, 6), 36
    cards = len(view.dealer) + view.hole_card_down
    return Arrangement(
        seats, stakes, _dealer(zone, cards, layout.dealer_card_width, style, label_width), close_up
    )


def in_play(layout: TableLayout, view: TableView, arrangement: Arrangement) -> tuple[Box, ...]:
    """What nothing may cover: every card, total and bet, and the room for what has been won."""
    boxes = [arrangement.dealer.bounds, arrangement.dealer.label]
    for place, seat, hands, stakes in zip(
        layout.seats, view.seats, arrangement.seats, arrangement.stakes, strict=True
    ):
        for hand in hands:
            boxes += hand.bounds, _filled(hand.label, _USUAL_LABEL, -hand.side)
            boxes += [_filled(hand.result, _USUAL_LABEL, -hand.side)] if hand.side else []
        # A person's next bet goes in the circle, even while split hands still lie on the felt.
        for stake in (*stakes, circle_of(place)) if seat.human or not stakes else stakes:
            rests = stake.winnings[: stacks_for(won_by(seat), view.rules.min_bet)]
            boxes += [stake._replace(centre=at).box for at in (stake.centre, *rests)]
            boxes += _tags(stake, seat)
    return tuple(boxes)


def _tags(stake: StakePlace, seat: SeatView) -> list[Box]:
    if stake.foot is None:
        return []
    boxes = [Box.holding((stake.foot, stake.foot.moved(0, -stake.foot.h)))] if seat.insurance else []
    if stake.beside:
        tag = _filled(stake.beside, _USUAL_TAG, stake.inward)
        boxes.append(
            Box.holding((tag, tag.moved(0, -tag.h))) if seat.human else tag
        )  # "Next bet" is over it.
    if stake.beside is None or stake.beside.w < _USUAL_TAG:
        boxes.append(_filled(stake.foot, _USUAL_TAG, 0))
    return boxes


def _filled(room: Box, usual: float, hug: int) -> Box:
    return hugging(room, min(room.w, usual), hug)


@lru_cache(maxsize=64)
def _hands(
    layout: TableLayout, seat: int, shapes: tuple[HandShape, ...], insured: bool, style: CardStyle
) -> tuple[HandPlace, ...]:
    place, split = layout.seats[seat], len(shapes) > 1
    if split and not insured:
        if pair := _pair(layout, place, shapes, style):
            return pair
        if place.hands.w >= len(shapes) * _ROOMY_SPLIT * 1.1:
            shapes = tuple(
                shape._replace(label_width=max(shape.label_width, _ROOMY_SPLIT)) for shape in shapes
            )
    # Hands in rows leave the circle free, and insurance needs it.
    hands = pack(place.hands, shapes, layout.card_width, style, split and insured)
    if not hands:
        return hands
    if hands[0].in_rows:
        lower = pack(place.hands.cut_top(_HEADROOM)[1], shapes, layout.card_width, style, in_rows=True)
        return lower if _narrowest((lower,)) >= SMALL_CARD else hands
    if split:
        return tuple(hand.moved(0, -_climb(layout, place, hand)) for hand in hands)
    beside = _with_total_beside(hands[0], place.hands, -1)
    return (beside,) if place.total_beside and beside.label.w >= _LEAST_SIDE_LABEL else hands


def _pair(
    layout: TableLayout, place: SeatPlace, shapes: tuple[HandShape, ...], style: CardStyle
) -> tuple[HandPlace, ...]:
    """Two hands with their totals on the outer sides, clear of the lettering. Empty if they do not fit."""
    if len(shapes) != 2 or not place.total_beside:
        return ()
    zone = place.hands.inset(shapes[0].label_width - _TOTAL_WIDTH + 2 * _BESIDE_THE_CARDS, 0)
    hands = pack(zone, shapes, layout.card_width, style)
    if hands[0].in_rows or hands[0].cards[0].width < layout.card_width * _LEAST_CARD_OF_A_PAIR:
        return ()
    return tuple(
        _with_total_beside(hand.moved(0, -_climb(layout, place, hand)), place.hands, side)
        for hand, side in zip(hands, (-1, 1), strict=True)
    )


def _with_total_beside(hand: HandPlace, zone: Box, side: int) -> HandPlace:
    cards = hand.bounds.inset(-_BESIDE_THE_CARDS, 0)
    left, right = (zone.x, cards.x) if side < 0 else (cards.right, zone.right)
    middle = cards.bottom - (hand.cards[0].width if hand.cards else 0) * CARD_ASPECT / 2
    label = Box(left, middle - SIDE_LABEL_HEIGHT * 0.8, right - left, SIDE_LABEL_HEIGHT)
    return hand._replace(label=label, side=side)


def _climb(layout: TableLayout, place: SeatPlace, hand: HandPlace) -> float:
    """A split hand follows the rail's curve, as far as there is room, so that its stack is on the felt."""
    curve = layout.edge(place.hands.centre[0]) - layout.edge(hand.bounds.centre[0])
    return max(0, min(curve, hand.label.y - place.hands.y))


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
