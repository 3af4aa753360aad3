"""Settings, tables, profiles and the history's filters."""

import subprocess
import sys
from dataclasses import replace

import pytest

from game.engine import BadInput, Rules
from game.players import Seat
from game.saved_games import for_current_profile, resume_game, start_game
from game.storage import Profile, Store
from game.storage.queries.results import spread
from tests.support.recorded_games import begin, casual_setup, play_rounds


@pytest.fixture
def store():
    with Store.open() as opened:
        yield opened


def test_choices_are_remembered_between_runs():
    with Store.open() as store:
        assert (store.profiles.current, store.profiles.all(), store.games.last_setup()) == (
            "You",
            [Profile("You")],
            None,
        )
        store.settings.set("sound", {"on": False})
        store.tables.save("Kitchen", Rules(decks=2))
        store.tables.save("Kitchen", Rules(decks=3))
        store.tables.save("Attic", Rules())
        store.tables.delete("Attic")
        store.profiles.choose("  美 咲 ")
        store.progress.set("美 咲", "drills", [1, 2])
    with Store.open() as store:
        assert (store.settings.get("sound", None), store.settings.get("speed", "normal")) == (
            {"on": False},
            "normal",
        )
        assert store.tables.all() == {"Kitchen": Rules(decks=3)}
        assert (store.profiles.current, store.profiles.all()) == ("美 咲", [Profile("You"), Profile("美 咲")])
        assert (store.progress.get("美 咲", "drills"), store.progress.get("You", "drills")) == ([1, 2], None)


def test_bad_names_and_stakes_change_nothing(store):
    store.profiles.choose("Ann")
    store.profiles.choose("ANN")
    for refused, cause in (
        (lambda: store.profiles.choose(" "), "empty"),
        (lambda: store.profiles.rename("Ann", "you"), "already"),
        (lambda: store.profiles.rename("Ann", "x" * 25), "at most 24"),
        (lambda: store.profiles.delete("Bob"), "no profile"),
        (lambda: store.profiles.grant_fresh_stake("Ann", -5), "fresh stake"),
        (lambda: store.tables.save("", Rules()), "empty"),
    ):
        with pytest.raises(BadInput, match=cause):
            refused()
    assert store.profiles.all() == [Profile("You"), Profile("Ann")]


def test_a_renamed_profile_keeps_its_records_and_its_seat(store):
    session = start_game(store, casual_setup())
    session.start()
    play_rounds(session, 3)
    store.profiles.rename("You", "Ann")
    play_rounds(resume_game(store), 2)
    assert (store.profiles.current, store.rounds.count("Ann"), store.rounds.count("You")) == ("Ann", 5, 0)
    assert store.saves.get().seats[1].name == store.games.last_setup().seats[1].name == "Ann"
    assert start_game(store, for_current_profile(store, casual_setup())).setup.seats[1].name == "Ann"


def test_a_deleted_profile_leaves_a_guest_and_passes_nothing_on(store):
    seats = Seat("human", "Ann", profile=True), Seat("human", "You", profile=True)
    session = start_game(store, replace(casual_setup(), seats=seats))
    session.start()
    play_rounds(session, 3)
    store.progress.set("You", "drills", 1)
    store.profiles.delete("You")
    store.profiles.choose("You")
    play_rounds(session, 2)
    assert store.saves.get() is None
    assert not store.saves.get("Ann").seats[1].profile
    assert store.profiles.named("You") == Profile("You")
    assert (store.rounds.count("You"), store.progress.get("You", "drills"), store.rounds.count()) == (
        0,
        None,
        5,
    )


def test_rounds_come_newest_first_by_page_and_by_filter(store):
    play_rounds(begin(store, casual_setup(seed=1)), 60)
    play_rounds(begin(store, casual_setup(["hunch"], seed=2)), 5)
    assert [(r.game, r.round) for r in store.rounds.page(offset=3, limit=4)] == [
        (2, 2),
        (2, 1),
        (1, 60),
        (1, 59),
    ]
    assert [r.round for r in store.rounds.page(profile="you", offset=58)] == [2, 1]
    assert [r.round for r in store.rounds.page(game_id=2, limit=2)] == [5, 4]
    assert [store.rounds.count(*f) for f in ((), ("You",), (None, 2), ("You", 2), ("Bob",))] == [
        65,
        60,
        5,
        0,
        0,
    ]
    assert [r.id for r in store.rounds.every()] == list(range(1, 66))


def test_a_series_is_thinned_evenly_and_keeps_its_ends():
    assert spread(0, 100, 5) == [0, 25, 50, 75, 100]
    assert (spread(0, 2, 5), spread(0, 9, 1), spread(1, 0, 5)) == ([0, 1, 2], [9], [])


def test_the_windows_process_needs_no_numpy():
    program = """
import sys
from game.storage import Store
from game.training import career, coach, grading, review
import game.saved_games
with Store.open() as store:
    career.career_of(store, "You", coach.Standard.BASIC)
    review.review_game(store, 1, 0, coach.Standard.BASIC)
sys.exit("numpy" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_the_highs_of_some_rounds_and_a_round_by_its_number(store):
    play_rounds(begin(store, casual_setup(["human"], seed=3)), 12)
    bankrolls = store.results.bankrolls(1, 0, 13)
    for first, last in ((1, 12), (5, 9)):
        gains = {number: bankrolls[number] - bankrolls[number - 1] for number in range(first, last + 1)}
        highs = store.results.highs(1, 0, first, last)
        assert highs.peak == bankrolls[highs.peak_round] == max(bankrolls[first : last + 1])
        assert highs.best_gain == gains[highs.best_round] == max(gains.values())
    assert store.results.highs(1, 0, 13, 20) is None
    assert store.rounds.numbered(1, 7).final.seats[0].bankroll == bankrolls[7]
    assert store.rounds.numbered(1, 0) is store.rounds.numbered(1, 13) is None
