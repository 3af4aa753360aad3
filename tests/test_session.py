"""The game loop that the window and the terminal share."""

from types import SimpleNamespace

import pytest

from game.engine import Bet, Ending, MoveWanted, Refused, Stack
from game.players import Setup, seats_for, strategy_for
from game.session import Session
from game.workers import Workers

COMPUTERS = Setup(seats=seats_for(["hunch", "copycat", "cautious"]), match_rounds=15, seed=5)
WITH_A_PERSON = seats_for(["hunch", "human"])


def whole_game(session):
    return session.start() + session.play_computers()


def test_computers_stop_for_a_person():
    session = Session(Setup(seats=WITH_A_PERSON, seed=1, stack=Stack.parse("K 10 9 Q 8 8", decks=1)))
    session.start()
    assert session.play_computers() == []
    session.submit(Bet(1, 500))
    session.play_computers()
    assert isinstance(session.prompt, MoveWanted) and session.prompt.seat == 1


def test_the_recorder_gets_every_event_and_no_refusal():
    kept = []
    session = Session(COMPUTERS, SimpleNamespace(record=lambda game, events: kept.extend(events)))
    events = whole_game(session)
    with pytest.raises(Refused):
        session.submit(Bet(0, 500))
    assert kept == events and session.game.view().ending is Ending.MATCH_OVER


def test_neither_a_worker_nor_a_restart_changes_a_game():
    session = Session(COMPUTERS)
    events = session.start()
    while (prompt := session.computer_prompt) is not None:
        choice = session.ask_computer(prompt, Workers(0)).result()
        assert bool(choice.reason) == isinstance(prompt, MoveWanted)
        events += session.submit(choice.command)
        session = Session(COMPUTERS, game=session.game)
    assert events == whole_game(Session(COMPUTERS))


def test_a_seat_can_be_given_another_strategy():
    session = Session(COMPUTERS, strategies={0: strategy_for("cautious")})
    assert {event.cents for event in whole_game(session) if hasattr(event, "cents") and event.seat == 0} == {
        500
    }


def test_ending_in_mid_round_settles_the_hands_as_they_stand():
    session = Session(Setup(seats=seats_for(["human"]), stack=Stack.parse("10 A 6 8", decks=1)))
    session.start()
    session.submit(Bet(0, 1000))
    session.end()
    view = session.game.view()
    assert (view.ending, view.seats[0].bankroll) == (Ending.CASHED_OUT, 99_000)
