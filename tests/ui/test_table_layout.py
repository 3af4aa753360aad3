"""The table's geometry, with no window: nothing may cover a card's index, a total or a bet."""

from dataclasses import replace
from itertools import combinations

import pytest

from game.engine import Deck, Game, HandView, Player, Rules
from game.ui.kit.geometry import Box, Viewport
from game.ui.kit.widgets.cards import COMPACT_BELOW
from game.ui.stage.card_layout import arrange
from game.ui.stage.layout import lay_out_table
from sprites.cards import index_share
from sprites.theme import CardStyle

SIZES = [(960, 600), (1024, 768), (1280, 720), (1920, 1080), (3440, 900), (960, 1800), (7680, 4320)]
STYLES = [CardStyle(), CardStyle(large_index=True)]
CARDS = Deck().cards
SMALLEST_READABLE_CARD = 20  # Its rank is then 13 units high, like the smallest text.
MILLION = 100_000_000


def hand(count, bet=1000, doubled=False):
    return HandView(CARDS[:count], bet, from_split=True, doubled=doubled)


HOLDINGS = {
    "two cards": (hand(2),),
    "eleven cards": (hand(11),),
    "twenty-one cards": (hand(21),),
    "a split with a double": (hand(3, doubled=True), hand(2)),
    "four doubles": (hand(3, 2 * MILLION, doubled=True),) * 4,
    "four hands, one of eleven cards": (
        hand(4, 999_900),
        hand(11, 999_900),
        hand(5, 999_900),
        hand(3, MILLION, True),
    ),
}


def crowded_view(seats, hands, dealer=1):
    view = Game(Rules(), [Player("Ann")] * seats).view()
    seated = tuple(replace(seat, hands=hands) for seat in view.seats)
    return replace(view, seats=seated, dealer=CARDS[:dealer], hole_card_down=dealer == 1)


def inside(box, outer):
    return outer.inset(-0.5).holds((box.x, box.y)) and outer.inset(-0.5).holds((box.right, box.bottom))


@pytest.mark.parametrize("holding", HOLDINGS)
@pytest.mark.parametrize("seats", range(1, 8))
def test_nothing_overlaps_and_every_index_is_readable(seats, holding):
    for size in SIZES:
        stage = Viewport(size).table
        table = lay_out_table(stage, seats)
        for style, dealer_cards in zip(STYLES * 2, (1, 1, 12, 12), strict=True):
            layout = arrange(table, crowded_view(seats, HOLDINGS[holding], dealer_cards), style)
            hands = [layout.dealer, *(place for seat in layout.seats for place in seat)]
            things = [
                table.deck,
                table.discards,
                *table.racks,
                table.top_bar,
                table.bottom_bar,
            ]
            things += [box for place in hands for box in (place.bounds, place.label)]
            things += [layout.close_up] if layout.close_up else []
            for seat in table.seats:
                things += [
                    seat.plate,
                    seat.bet_label,
                    Box.around(seat.circle, 2 * seat.radius, 2 * seat.radius),
                ]
            things += [table.corner, table.right_corner]
            assert [pair for pair in combinations(things, 2) if pair[0].overlaps(pair[1])] == [], size
            assert all(inside(box, stage) for box in things), size
            for place in hands:
                for order, card in enumerate(place.cards):
                    assert card.width >= SMALLEST_READABLE_CARD, size
                    index = card.box.cut_left(card.width * index_share(style, card.width < COMPACT_BELOW))[0]
                    assert not any(index.overlaps(later.box) for later in place.cards[order + 1 :]), size


@pytest.mark.parametrize("seats", range(1, 8))
def test_the_coach_has_room_in_the_corner(seats):
    assert min(lay_out_table(Viewport(size).table, seats).corner.w for size in SIZES) >= 136


def test_seat_one_is_on_the_right():
    places = lay_out_table(Viewport((960, 600)).table, 7).seats
    assert [place.circle[0] for place in places] == sorted(
        (place.circle[0] for place in places), reverse=True
    )


def test_hands_grow_with_few_seats_and_shrink_for_splits():
    def card_width(seats, hands):
        layout = arrange(
            lay_out_table(Viewport((960, 600)).table, seats), crowded_view(seats, hands), CardStyle()
        )
        return layout.seats[0][0].cards[0].width

    assert card_width(1, (hand(2),)) > card_width(7, (hand(2),)) > card_width(7, (hand(2),) * 4)


def test_a_cramped_table_makes_room_to_enlarge_the_hand_in_play():
    table = lay_out_table(Viewport((960, 600)).table, 7)
    assert arrange(table, crowded_view(7, HOLDINGS["two cards"]), CardStyle()).close_up is None
    assert arrange(table, crowded_view(7, HOLDINGS["four doubles"]), CardStyle()).close_up.w > 200
