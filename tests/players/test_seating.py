"""Who sits where, and what is checked before a game."""

import pytest

from game.engine import BadInput, Rules, Stack
from game.players import Seat, Setup, seats_for
from game.players.seating import read_seed, usual_stake


def test_seats_are_named_and_empty_ones_left_out():
    seats = seats_for(["Hunch", " human", "empty", "hunch", "HUMAN"])
    assert [(seat.name, seat.profile) for seat in seats] == [
        ("Tex", False),
        ("You", True),
        ("Dolly", False),
        ("Player 2", False),
    ]


@pytest.mark.parametrize(
    ("kinds", "cause"), [(["hunsh"], "Did you mean 'hunch'"), (["human"] * 8, "7 seats")]
)
def test_bad_seats_are_refused(kinds, cause):
    with pytest.raises(BadInput, match=cause):
        seats_for(kinds)


def test_the_default_is_classic_with_you_between_two_computers():
    view = Setup().new_game().view()
    assert view.rules == Rules()
    assert [(seat.human, seat.bankroll) for seat in view.seats] == [(human, 100_000) for human in (0, 1, 0)]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"seats": seats_for(["hunch"])}, "must be human"),
        ({"stake": 400}, "bankroll must be"),
        ({"stake": 100_000_100}, "bankroll must be"),
        ({"seats": (Seat("human", "Ann"), Seat("human", " ann"))}, "same name"),
        ({"match_rounds": 0}, "at least one round"),
    ],
)
def test_a_setup_is_checked(changes, cause):
    with pytest.raises(BadInput, match=cause):
        Setup(**changes).check()


def test_known_cards_make_a_game_practice():
    assert [setup.practice for setup in (Setup(), Setup(seed=0), Setup(stack=Stack(())))] == [
        False,
        True,
        True,
    ]


@pytest.mark.parametrize("text", ["", "-1", "1.5", "²", "9" * 79])
def test_a_bad_seed_is_refused(text):
    with pytest.raises(BadInput, match="game number"):
        read_seed(text)


def test_the_usual_stake_suits_the_limits():
    stakes = [usual_stake(Rules(min_bet=least, max_bet=10**6)) for least in (5, 100, 10**6)]
    assert stakes == [100_000, 200_000, 100_000_000]


def test_an_unknown_style_is_refused_before_the_game():
    with pytest.raises(BadInput, match="Did you mean 'hunch'"):
        Setup(seats=(Seat("human", "Ann"), Seat("hunhc", "Tex"))).check()
