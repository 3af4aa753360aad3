"""A match's live ranks: the board, the plates and the crown, and that none of them is in the cards' way."""

from dataclasses import replace
from itertools import product

import pytest

from game.engine import PRESETS, Stack
from game.engine.contests import Tournament
from game.ui.kit.geometry import Viewport
from game.ui.stage.layout.cards import arrange, in_play, layout_for
from game.ui.stage.name_plates import banner_box
from game.ui.stage.standings.board import board_box
from game.ui.stage.standings.crown_and_button import button_box, crown_box
from tests.support.window import Window
from tests.ui.test_table_layout import CLASSIC, HOLDINGS, LONDON, STYLES, crowded_view, inside, things_on

# The person is dealt first, and Edith always stands on these.
PERSON_WINS, EDITH_WINS = "K K 9 K 8 10 ", "Q Q 9 8 Q 10 "
SIZES = (960, 600), (1280, 720), (1024, 768)


def words_in(window, box):
    inner = (words for words in window.app.canvas.words if box.holds(words.box.centre))
    return " ".join(words.text for words in sorted(inner, key=lambda each: round(each.box.centre[1])))


def board(window):
    stage = window.scene.stage
    return words_in(window, board_box(stage.layout, stage.view))


def match(window, cards, seats="human,cautious", **setup):
    return window.sit_down(seats, stack=Stack.parse(cards, 1), **{"match_rounds": 5, **setup})


@pytest.mark.parametrize(("seats", "rounds"), [("human", 5), ("human:2", 5), ("human,cautious", None)])
def test_a_lone_player_and_an_endless_game_have_no_ranks(seats, rounds):
    with Window() as window:
        table = match(window, PERSON_WINS, seats, match_rounds=rounds)
        assert table.stage.live_ranks is None and window.shows("Round 1") and not window.shows("Hand 1")


def test_the_ranks_follow_each_hand_and_a_bet_on_the_felt_lowers_none():
    with Window() as window:
        table = match(window, PERSON_WINS + EDITH_WINS)
        live_ranks = table.stage.live_ranks
        assert board(window) == "Hand 1 of 5 1 $1,000 You 1 $1,000 Edith" and live_ranks.order.leader is None
        window.press("space", "s")
        assert board(window) == "Hand 1 of 5 1 $1,005 You 2 $995 Edith" and live_ranks.order.leader == 0
        window.press("4", "space")
        assert board(window) == "Hand 2 of 5 1 $1,005 You 2 $995 Edith"
        assert set(words_in(window, table.stage.layout.seats[0].plate).split()) == {"You", "$900", "1"}
        window.press("s")
        assert board(window) == "Hand 2 of 5 1 $1,000 Edith 2 $900 You" and live_ranks.order.leader == 1
        assert [placing.climbed for placing in live_ranks.order.placings] == [1, -1]
        assert window.shows("$5 to $500") and window.shows("Practice") and window.shows("1 won · 1 lost")
        assert window.layout_faults() == [] and window.faint_text() == []


def test_the_board_waits_for_a_big_win_to_be_counted_and_then_slides_and_comes_to_rest():
    with Window() as window:
        table = match(window, EDITH_WINS + PERSON_WINS)
        window.press("space", "s", "4", "space")
        stage, before = table.stage, board(window)
        window.app.change_settings(speed="normal")
        window.press("s")
        while stage.view.round_open or stage.celebration.counting:
            assert board(window) == before
            window.frame(dt=0.15)
        window.frame(dt=0.2)
        assert 0 < stage.live_ranks.progress < 1 and window.layout_faults() == []
        assert (stage.live_ranks.former.leader, stage.live_ranks.order.leader) == (1, 0)
        window.until(lambda: stage.live_ranks.progress == 1, dt=0.1)
        assert board(window) == "Hand 2 of 5 1 $1,100 You 2 $1,000 Edith"
        assert not stage.live_ranks.update(1, pace=1, withheld=False)


def test_seven_people_with_large_text_and_long_sums_fit_the_smallest_window():
    with Window(large_text=True) as window:
        rules = replace(PRESETS["atlantic-city"], max_bet=1_000_000)
        window.sit_down(",".join(["human"] * 7), rules=rules, match_rounds=1000, stake=99_999_950, seed=4)
        assert board(window).startswith("Hand 1 of 1,000") and board(window).count("Player") == 6
        assert window.shows("Practice game 4") and window.layout_faults() == []


@pytest.mark.parametrize("seats", range(2, 8))
def test_the_board_the_crown_and_the_button_cover_nothing(seats):
    holdings = "two cards", "a split with a double", "four doubles"
    for size, rules, holding in product(SIZES, (CLASSIC, LONDON), holdings):
        view = crowded_view(seats, HOLDINGS[holding], rules=rules)
        view = replace(view, match_rounds=12, tournament=Tournament(cut_every=3))
        table = layout_for(Viewport(size), view, STYLES[0])
        cards = arrange(table, view, STYLES[0])
        box, things = board_box(table, view), things_on(table, cards)
        things["banner"] = banner_box(table, box)
        assert [name for name, thing in things.items() if thing.overlaps(box)] == [], (size, holding)
        taken = in_play(table, view, cards)
        for seat, place in enumerate(table.seats):
            crown = crown_box(place)
            assert not any(crown.overlaps(circle.box) for each in table.seats for circle in each.side_bets)
            if (button := button_box(table, view, seat)) is not None:
                assert inside(button, Viewport(size).window), (size, seat)
                assert not any(map(button.overlaps, (*taken, *(each.plate for each in table.seats))))
            assert button is not None or seats > 5 or table.close, (size, seat)
            assert button_box(table, crowded_view(seats, (), rules=rules), seat) is not None


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_the_button_leaves_the_corners_to_their_notes_where_there_is_room(seats):
    view = replace(crowded_view(seats, ()), match_rounds=12, tournament=Tournament())
    table = layout_for(Viewport((1280, 720)), view, STYLES[0])
    for seat in range(seats):
        assert not any(map(button_box(table, view, seat).overlaps, (table.corner, table.right_corner)))


@pytest.mark.parametrize("seats", range(2, 8))
def test_notes_cover_neither_the_button_nor_a_plate(seats):
    for size, rules in product(SIZES, (CLASSIC, LONDON)):
        view = replace(crowded_view(seats, (), rules=rules), match_rounds=12, tournament=Tournament())
        table = layout_for(Viewport(size), view, STYLES[0])
        for seat in range(seats):
            button = button_box(table, view, seat)
            first, second = table.note_places([button])
            assert first in (table.corner, table.right_corner), (size, seat)
            for thing in button, first, *(place.plate for place in table.seats):
                assert not second.overlaps(thing), (size, seat)
            assert not first.overlaps(button), (size, seat)


@pytest.mark.parametrize("size", [(960, 600), (961, 777)])
def test_the_plaque_that_the_board_displaces_keeps_off_the_dealers_bubble(size):
    with Window(size, large_text=True) as window:
        window.sit_down("human,cautious", seed=1, match_rounds=12)
        name = next(words for words in window.app.canvas.words if words.text == "The Parlour")
        assert name.box.y > window.scene.stage.layout.speech.bottom
