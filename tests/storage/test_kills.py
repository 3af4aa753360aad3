"""Killing the program at any moment loses no finished round and undoes no card."""

import random

from game.engine import events as ev
from game.saved_games import resume_game, start_game
from game.session import Session
from game.storage import Store
from tests.support.kills import heard_before_a_kill, needs_fork
from tests.support.recorded_games import DEEP_POCKETS, casual_setup, play_until_killed, step

KILLS = 200
LONGEST_LIFE_SECONDS = 0.02
SEAT = 1


def commands_shown_before_a_kill(folder, chance):
    # Most kills come in play, however busy the machine; the rest come while the file is being opened.
    early, seconds = chance.random() >= 0.8, chance.random() * LONGEST_LIFE_SECONDS
    return max(0, len(heard_before_a_kill(play_until_killed, folder, after=seconds, from_launch=early)) - 1)


@needs_fork
def test_two_hundred_kills_lose_nothing(home):
    with Store.open() as store:
        first = start_game(store, casual_setup())
        first.start()
    twin = Session(first.setup, game=first.game)  # Plays the same game, and is never killed.
    chance, events = random.Random(200), []
    for kills in range(10 * KILLS):
        # On a slow machine each life is shorter in rounds, so it takes more kills to play enough of them.
        if kills >= KILLS and twin.game.table.round > KILLS / 4 + 1:
            break
        for _ in range(commands_shown_before_a_kill(home, chance)):
            events += step(twin)
        with Store.open() as store:
            assert (store.saving, store.take_notices()) == (True, [])
            table = (game := resume_game(store).game).table
            if game.view() != twin.game.view():  # The kill came between saving a command and showing it.
                events += step(twin)
            assert game.view() == twin.game.view()
            assert table.hole_card == twin.game.table.hole_card
            assert table.shoe.deck.cards == twin.game.table.shoe.deck.cards
            assert store.rounds.count() == table.round - table.round_open
            seat = game.view().seats[SEAT]
            out_on_the_table = seat.at_stake - seat.net if table.round_open else 0
            assert store.profiles.all()[0].bankroll == seat.bankroll + out_on_the_table
            assert store.profiles.all()[0].bankroll == DEEP_POCKETS + store.careers.counts("You").net

    with Store.open() as store:
        records = list(store.rounds.every())
        assert store.database.value("PRAGMA integrity_check") == "ok"
        assert all(deck.checks_out for deck in store.decks.page(limit=store.decks.count()))
        bankroll = store.profiles.all()[0].bankroll
    assert [record.round for record in records] == list(range(1, len(records) + 1))
    assert len(records) > KILLS / 4
    results = [event for record in records for event in record.events if isinstance(event, ev.ResultEvent)]
    assert results == [event for event in events if isinstance(event, ev.ResultEvent)][: len(results)]
    assert bankroll == DEEP_POCKETS + sum(result.net for result in results if result.seat == SEAT)
