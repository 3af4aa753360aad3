"""Games with spots, side bets, tokens and rescues are kept as whole as any other."""

import random
from dataclasses import replace

import pytest

from game.engine import DOLLAR, PRESETS, Bet, BetWanted, CashOut, MoveWanted, Stack, Tally
from game.saved_games import end_saved_game, for_current_profile, record_of, resume_game, start_game
from game.storage import Store
from tests.support.random_games import random_command, state_of
from tests.support.recorded_games import answer, begin, casual_setup, play_rounds, stacked

LONDON = PRESETS["london"]
STAKE = 1000 * DOLLAR


@pytest.fixture
def store():
    with Store.scratch() as scratch:
        yield scratch


def two_spots(store, cards, discards=None):
    stack = Stack.parse(cards, LONDON.decks, discards)
    return begin(store, casual_setup(["human:2"], STAKE, rules=LONDON, stack=stack))


@pytest.mark.parametrize("table", ["london", "spanish-21", "free-bet"])
def test_every_command_leaves_the_same_game_saved_and_the_bankroll_of_the_last_finished_round(store, table):
    rules = replace(PRESETS[table], decks=1, perfect_pairs=True, twenty_one_plus_three=True)
    session = begin(store, casual_setup(["hunch", "human:3", "human:2"], rules=rules, seed=3))
    rng, carried, met = random.Random(1), session.setup.stake, set()
    while session.game.table.round < 8:
        command = random_command(session.prompt, rng)
        if isinstance(command, CashOut):
            continue
        session.submit(command)
        playing, session = session, resume_game(store)
        assert state_of(session.game) == state_of(playing.game) and session.setup == playing.setup
        view = session.game.view()
        carried = carried if view.round_open else view.seats[1].bankroll
        assert store.profiles.named("You").bankroll == carried
        if isinstance(wanted := session.prompt, MoveWanted):
            met |= {"spanish-21"} if wanted.doubled else {"free-bet"} if wanted.token else set()
        elif isinstance(wanted, BetWanted) and view.round_open and view.seats[1].side_bets:
            met.add("london")
    assert table in met, "The game never stood at a rescue, at a token's hand or between two bets."
    counts = store.careers.counts("You")
    assert (counts.rounds, counts.net) == (7, carried - session.setup.stake)
    assert record_of(session).bankrolls(3, 100) == record_of(session).bankrolls(1, 100)
    assert store.rounds.page(limit=1)[0].final.seats[2].bankroll == carried


def test_a_career_counts_a_round_once_and_all_its_hands_and_stakes(store):
    session = two_spots(store, "AS 9H 8C KS 9D 10C  10S 7H 9S 5C")
    answer(session, Bet(0, 10 * DOLLAR), Bet(1, 20 * DOLLAR, perfect_pairs=5 * DOLLAR), "stand")
    won = 15 * DOLLAR + 12 * 5 * DOLLAR
    assert store.careers.counts("You") == (1, 1, 0, 1, 1, won, 35 * DOLLAR, 1, 1, 0)
    answer(session, Bet(0, 0), Bet(1, 10 * DOLLAR), "surrender")
    counts = store.careers.counts("You")
    assert (counts.rounds, counts.tally, counts.streak) == (2, Tally(1, 1, 1), -1)
    assert store.rounds.count("You") == 2
    assert store.results.highs(1, 0, 1, 2) == (STAKE + won, 1, won, 1)


def test_a_tokens_hand_that_loses_is_a_loss_that_wagered_nothing(store):
    stacked(store, "8 10 8 9 A 10", "split stand stand", rules=PRESETS["free-bet"])
    counts = store.careers.counts("You")
    assert (counts.tally, counts.net, counts.wagered) == (Tally(0, 1, 1), 0, 10 * DOLLAR)


def test_a_void_round_wagers_no_side_bet(store):
    session = two_spots(store, "9H 8C 9D", discards="")
    answer(session, Bet(0, 10 * DOLLAR, perfect_pairs=5 * DOLLAR), Bet(1, 0), "hit")
    counts = store.careers.counts("You")
    assert (counts.net, counts.wagered, store.profiles.named("You").bankroll) == (0, 0, STAKE)


def test_ending_a_game_between_two_bets_gives_the_first_back(store):
    answer(two_spots(store, "9H"), Bet(0, 10 * DOLLAR, perfect_pairs=5 * DOLLAR))
    end_saved_game(store)
    assert (store.profiles.named("You").bankroll, store.rounds.count()) == (STAKE, 0)


def test_a_game_that_is_entered_again_in_mid_round_carries_the_bankroll_from_before_the_bets(store):
    bets = Bet(0, 10 * DOLLAR, twenty_one_plus_three=DOLLAR), Bet(1, 20 * DOLLAR, perfect_pairs=5 * DOLLAR)
    answer(two_spots(store, "2S 9H 8C KS 9D"), *bets)
    resumed = resume_game(store)
    store.database.generation += 1  # As when a backup takes the file's place.
    store.look_after()
    assert resumed.game.view().seats[0].bankroll != STAKE == store.profiles.named("You").bankroll


def test_renaming_or_deleting_a_profile_takes_all_its_spots_along(store):
    store.profiles.choose("Ann")
    setup = casual_setup(["human:2", "hunch", "human:2"])
    setup = replace(setup, seats=(*setup.seats[:3], *replace(setup.seats[3], profile=True).with_spots(2)))
    session = start_game(store, for_current_profile(store, setup))
    session.start()
    play_rounds(session, 2)

    def seatings():
        setups = resume_game(store, "Player 2").setup, store.games.last_setup()
        return [[(seat.name, seat.profile) for seat in each.seats[:2]] for each in setups]

    store.profiles.rename("Ann", "Bea")
    assert seatings() == [[("Bea", True), ("Bea", False)]] * 2
    play_rounds(resume_game(store, "Bea"), 1)
    assert store.careers.counts("Bea").rounds == 3
    store.profiles.delete("Bea")
    assert [[profile for _, profile in seats] for seats in seatings()] == [[False, False]] * 2
    play_rounds(resume_game(store, "Player 2"), 1)
    assert store.careers.counts("Player 2").rounds == 4
