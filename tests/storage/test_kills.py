"""Killing the program at any moment loses no finished round and undoes no card."""

import os
import random
import signal
import time
import traceback

import pytest

from game.engine import events as ev
from game.saved_games import resume_game, start_game
from game.session import Session
from game.storage import Store, keeper
from tests.support.recorded_games import DEEP_POCKETS, casual_setup, step

KILLS = 200
LONGEST_LIFE_SECONDS = 0.02
SEAT = 1


def play_until_killed(pipe):
    """Send a byte as play begins, and another for each command that a screen could have shown."""
    try:
        keeper.CHECKPOINT_SECONDS, keeper.BACKUP_SECONDS = 0.003, 0  # So that kills land in these too.
        session = resume_game(Store.open())
        while True:
            os.write(pipe, b".")
            step(session)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def commands_shown_before_a_kill(chance):
    ours, theirs = os.pipe()
    child = os.fork()
    if child == 0:
        os.close(ours)
        play_until_killed(theirs)
    os.close(theirs)
    with open(ours, "rb") as pipe:
        # Most kills come in play, however busy the machine; the rest come while the file is being opened.
        heard = pipe.read(1) if chance.random() < 0.8 else b""
        time.sleep(chance.random() * LONGEST_LIFE_SECONDS)
        os.kill(child, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
        return max(0, len(heard + pipe.read()) - 1)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="200 fresh processes would take minutes")
def test_two_hundred_kills_lose_nothing():
    with Store.open() as store:
        first = start_game(store, casual_setup())
        first.start()
    twin = Session(first.setup, game=first.game)  # Plays the same game, and is never killed.
    chance, events = random.Random(200), []
    for kills in range(10 * KILLS):
        # On a slow machine each life is shorter in rounds, so it takes more kills to play enough of them.
        if kills >= KILLS and twin.game.table.round > KILLS / 4 + 1:
            break
        for _ in range(commands_shown_before_a_kill(chance)):
            events += step(twin)
        with Store.open() as store:
            assert (store.saving, store.take_notices()) == (True, [])
            table = (game := resume_game(store).game).table
            if game.view() != twin.game.view():  # The kill came between saving a command and showing it.
                events += step(twin)
            assert game.view() == twin.game.view()
            assert table.hole_card == twin.game.table.hole_card
            assert table.shoe.deck.cards == twin.game.table.shoe.deck.cards
            assert store.count_rounds() == table.round - table.round_open
            seat = game.view().seats[SEAT]
            out_on_the_table = seat.at_stake - seat.net if table.round_open else 0
            assert store.profiles()[0].bankroll == seat.bankroll + out_on_the_table
            assert store.profiles()[0].bankroll == DEEP_POCKETS + store.career_counts("You").net

    with Store.open() as store:
        records = list(store.every_round())
        assert store.database.value("PRAGMA integrity_check") == "ok"
        assert all(deck.checks_out for deck in store.finished_decks(limit=store.count_decks()))
        bankroll = store.profiles()[0].bankroll
    assert [record.round for record in records] == list(range(1, len(records) + 1))
    assert len(records) > KILLS / 4
    results = [event for record in records for event in record.events if isinstance(event, ev.ResultEvent)]
    assert results == [event for event in events if isinstance(event, ev.ResultEvent)][: len(results)]
    assert bankroll == DEEP_POCKETS + sum(result.net for result in results if result.seat == SEAT)
