"""Each profile has a saved game of its own."""

from dataclasses import replace

import pytest

from game.engine import PRESETS, Rules
from game.players import Seat, Setup
from game.players.seating import with_distinct_names
from game.saved_games import for_current_profile, games_in_the_way, resume_game, start_game, warning_of
from game.storage import GameRecord, Store
from game.storage.recovery import throwaway
from game.storage.recovery.files import SAVED_FILE
from game.training.grading import Grader
from game.workers import Workers
from tests.support.recorded_games import casual_setup, play_rounds, step


@pytest.fixture
def store():
    with Store.open() as opened:
        yield opened


def sit_down(store, profile, rounds=2, setup=None):
    store.profiles.choose(profile)
    session = start_game(store, for_current_profile(store, setup or casual_setup()))
    session.start()
    play_rounds(session, rounds)
    return session


def together(*names):
    return replace(casual_setup(), seats=tuple(Seat("human", name, profile=True) for name in names))


def test_a_new_game_leaves_another_profiles_alone_even_in_mid_round():
    with Store.open() as store:
        anns = sit_down(store, "Ann")
        while not anns.game.view().dealer or not anns.game.view().round_open:
            step(anns)
        store.profiles.choose("Bob")
        assert store.saves.get() is None and games_in_the_way(store, together("Bob")) == {}
        bobs = sit_down(store, "Bob")
    with Store.open() as store:
        assert resume_game(store).game.view() == bobs.game.view()
        store.profiles.choose("Ann")
        assert resume_game(store).game.view() == anns.game.view()
        resume_game(store).end()
        assert store.saves.get() is None and store.saves.get("Bob").round == 2


def test_a_shared_game_is_each_players_and_any_of_them_can_end_it(store):
    sit_down(store, "Ann", setup=together("Ann", "Bob"))
    assert store.saves.get("Ann") == store.saves.get("bob") is not None
    assert list(games_in_the_way(store, together("Ann", "Bob"))) == ["Ann"]
    assert "at the Classic table, shared with “Bob”." in warning_of(
        games_in_the_way(store, together("Ann")), "Ann"
    )
    sit_down(store, "Bob")
    assert store.saves.get("Ann") is None


def test_sitting_down_together_ends_each_ones_game_and_says_whose(store):
    sit_down(store, "Ann", setup=casual_setup(rules=PRESETS["strip"]))
    sit_down(store, "Bob")
    sit_down(store, "Cy")
    store.profiles.choose("Bob")
    assert warning_of(games_in_the_way(store, together("Ann", "Bob")), "Bob") == (
        "You have a saved game at the Classic table. The profile “Ann” has a saved game at the Strip table. "
        "A new game ends them."
    )
    sit_down(store, "Bob", setup=together("Ann", "Bob"))
    assert [store.saves.get(name).game_id for name in ("Ann", "Bob", "Cy")] == [4, 4, 3]
    assert store.database.value("SELECT count(*) FROM saved_games") == 2


def test_a_game_of_guests_is_kept_for_whoever_started_it_and_goes_with_them(store):
    sit_down(store, "Ann", setup=replace(casual_setup(), seats=(Seat("human", "Guest"),)))
    assert store.saves.get("Ann").round == 2 and store.saves.get("You") is None
    store.profiles.delete("Ann")
    assert store.database.value("SELECT count(*) FROM saved_games") == 0


def test_a_game_of_another_kind_leaves_free_play_alone():
    with Store.scratch() as store:
        free = sit_down(store, "Ann")
        setup = together("Ann")
        game = setup.new_game()
        GameRecord.begin(store, setup, game, kind="tour/parlour/duel").record(game, game.start())
        assert resume_game(store).game.view() == free.game.view()
        assert GameRecord.resume(store, kind="tour/parlour/duel").game.view() == game.view()


def test_games_that_take_turns_keep_the_history_in_order_of_time(store):
    sit_down(store, "Ann", 3)
    sit_down(store, "Bob", 20)
    play_rounds(resume_game(store, "Ann"), 20)
    newest_first = [
        record.id for first in range(0, 43, 5) for record in store.rounds.page(offset=first, limit=5)
    ]
    assert newest_first == list(range(43, 0, -1))
    assert (store.rounds.page()[0].game, store.decks.page()[0].game, store.games.newest_played()) == (1, 1, 2)
    grader, graded = Grader(store, Workers(0)), []
    while (record := store.grades.next_ungraded()) is not None:
        graded.append(record.id)
        store.grades.keep(record, ())
    assert graded == list(range(1, 44)) and grader.pending == 0


def test_a_throwaway_copy_keeps_an_old_saved_game_and_says_that_it_is_short(store, home, monkeypatch):
    anns = sit_down(store, "Ann")
    sit_down(store, "Bob", throwaway.RECENT_ROUNDS + 1, casual_setup(["human"]))
    store.close()
    monkeypatch.setattr("os.access", lambda path, mode: path.name != SAVED_FILE)
    with Store.open() as copy:
        assert "only the last 1,000 rounds" in copy.take_notices()[-1]
        assert resume_game(copy, "Ann").game.view() == anns.game.view()


@pytest.mark.parametrize("plays_on", [True, False])
def test_a_restored_backup_leaves_each_profile_one_game_and_the_one_in_hand_is_kept(plays_on):
    with Store.open() as store:
        bobs = sit_down(store, "Bob")
        sit_down(store, "Ann")
    with Store.open() as store:
        anns = sit_down(store, "Ann")
        store.profiles.choose("Bob")
        store.database._file.backups.found_damage = True
        play_rounds(anns, plays_on)
    with Store.open() as store:
        assert store.database.value("SELECT count(*) FROM saved_games") == 2
        assert resume_game(store, "Ann").game.view() == anns.game.view()
        assert resume_game(store, "Bob").game.view() == bobs.game.view()


@pytest.mark.parametrize("name", ["Mei", "mei"])
def test_a_profile_renamed_after_a_computer_player_shares_a_name_with_nobody(store, name):
    sit_down(store, "Ann", 0, Setup())
    store.profiles.rename("Ann", name)
    again = for_current_profile(store, store.games.last_setup())
    again.check()
    for seats in (resume_game(store).game.view().seats, again.seats):
        assert [seat.name for seat in seats] == ["Tex", name, "Arthur"]


@pytest.mark.parametrize("name", ["Bob", "x" * 24, "x" * 17 + " yy", "Other Other Other Other"])
def test_whoever_gives_up_a_name_gets_one_that_is_free_and_fits(name):
    seats = Seat("human", name, True), Seat("human", name), Seat("book", f"Other {name}"[:24].strip())
    seats = seats[:2] if seats[2].name == name else seats
    Setup(seats=with_distinct_names(seats)).check()
    assert with_distinct_names(seats)[0] == seats[0]


def test_a_game_keeps_the_name_of_its_table(store):
    trip = Rules(decks=4)
    sit_down(store, "Ann", setup=casual_setup(rules=trip))
    assert store.saves.get().table_name == "Custom"
    store.tables.save("Trip", trip)
    assert store.saves.get().table_name == "Trip"
    sit_down(store, "Ann", setup=casual_setup(rules=trip))
    store.tables.delete("Trip")
    assert store.saves.get().table_name == store.rounds.page()[0].saved_as == "Trip"
