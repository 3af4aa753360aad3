"""Starting a game, refusing commands, and game over. Rounds themselves are tested by scenarios."""

import copy

import pytest

from game.engine import (
    BadInput,
    Bet,
    CashOut,
    Ending,
    Game,
    Move,
    Play,
    Player,
    Refused,
    Rules,
    Stack,
    events,
)
from game.testing.suites.small_games import bet, staged_game, stand


@pytest.mark.parametrize(
    ("players", "rounds", "cause"),
    [
        ([], None, "1 to 7"),
        ([Player("Ann")] * 8, None, "1 to 7"),
        ([Player("Ann")], 2.5, "whole ones"),
        ([Player("Ann")], 0, "at least one round"),
        ([Player("Ann", 499)], None, "minimum bet"),
    ],
)
def test_an_impossible_game_is_refused(players, rounds, cause):
    with pytest.raises(BadInput, match=cause):
        Game(Rules(), players, match_rounds=rounds)


def test_a_game_starts_once():
    game = Game(Rules(), [Player("Ann")])
    assert game.why_not(Bet(0, 500)) == "The game has not started."
    game.start()
    with pytest.raises(Refused, match="already started"):
        game.start()


def test_a_refusal_names_its_cause():
    game = staged_game("10 9 7 6 9 10", (20, 100))
    assert game.why_not(Bet(0, 400)) == "The minimum bet is $5."
    assert game.why_not(Bet(0, 2100)) == "That is more than your $20."
    assert game.why_not(Play(0, Move.HIT)) == "Place a bet first."
    bet(game, 15, 10)
    assert game.why_not(Play(0, Move.DOUBLE)) == "You cannot double: too few chips."
    assert game.why_not(Play(1, Move.HIT)) == "It is the turn of Ann, in seat 1."
    assert game.why_not(CashOut()) == "Finish the round first."


def test_the_hole_card_is_in_no_event_until_it_is_turned():
    games = [staged_game(f"10S KS 9S {hole}") for hole in ("2H", "9D")]
    first, second = (game.apply(Bet(0, 1000)) for game in games)
    assert first == second
    assert events.Peeked(blackjack=False) in first


def test_cashing_out_returns_bets_already_placed():
    game = bet(staged_game(dollars=(100, 100)), 30)
    game.apply(CashOut())
    view = game.view()
    assert [seat.bankroll for seat in view.seats] == [10_000, 10_000]
    assert (view.ending, view.winners, view.prompt) == (Ending.CASHED_OUT, (0, 1), None)


def test_the_game_ends_with_the_last_person_however_rich_the_computers():
    players = [Player("Tex", style="hunch"), Player("Ann", 500)]
    game = Game(Rules(), players, stack=Stack.parse("10 10 K 10 8 9", decks=1))
    game.start()
    game.apply(Bet(1, 500))
    game.apply(Bet(0, 500))
    view = stand(game).view()
    assert (view.ending, view.winners) == (Ending.BROKE, (0,))
    assert players[1].bankroll == 500


def test_a_broke_person_is_passed_over_while_another_plays_on():
    game = stand(bet(staged_game("10 K Q 8 J 9", (10, 10)), 10, 10))
    assert game.prompt.seat == 1
    assert not game.view().seats[0].left


def test_a_match_lasts_exactly_its_rounds():
    game = staged_game(match_rounds=3)
    endings = [bet(game, 0).view().ending for _ in range(3)]
    assert endings == [None, None, Ending.MATCH_OVER]


@pytest.mark.parametrize("twin_of", [Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_plays_the_same_cards_and_leaves_the_original_alone(twin_of):
    game = Game(Rules(shuffle="every-round"), [Player("Ann")], seed=1, stack=Stack.parse("10 9 6 8", 1))
    game.start()
    game.apply(Bet(0, 500))
    before, twin = game.view(), twin_of(game)
    commands = Play(0, Move.STAND), Bet(0, 500)
    foreseen = [twin.apply(command) for command in commands]
    assert game.view() == before
    assert [game.apply(command) for command in commands] == foreseen
    assert any(isinstance(event, events.Shuffled) for event in foreseen[1])
