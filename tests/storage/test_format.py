"""The written form loses nothing, and records can grow."""

import json
import typing
from functools import reduce
from pathlib import Path

import pytest

from game.engine import PRESETS, Bonus, Card, Event, Line, Outcome, Rules, SideBet, Stack, follow
from game.engine import events as ev
from game.engine.rules import OPTIONS
from game.saved_games import resume_game
from game.storage import Store
from game.storage.format.contents import Journal
from game.storage.format.notation import NUMBER, UNREADABLE, Facts, Form, keyed, pack, unpack
from game.storage.format.records import (
    RULES,
    SETUP,
    read_event,
    read_saved_game,
    write_event,
    write_saved_game,
)
from tests.support.random_games import play_at_random, random_game, state_of
from tests.support.recorded_games import begin, casual_setup, play_rounds, step
from tests.support.release import played_on

DATA = Path(__file__).parents[1] / "data"
RELEASED_GAMES = json.loads((DATA / "saved-games-version-1.json").read_text("utf-8"))
CROWD = ("human", "hunch", "hunch", "human", "hunch", "copycat", "cautious")


def test_every_kind_of_event_comes_back_as_it_was():
    rules = PRESETS["last-card"]
    with Store.scratch() as store:
        session = begin(store, casual_setup(CROWD, rules=rules, seed=3))
        events = play_rounds(session, 150) + session.end()
    events += [ev.CardBurned(), ev.CutCardOut(), ev.SatOut(1), ev.Surrendered(2), ev.PlayerLeft(3)]
    events += [ev.RoundVoided(), ev.EvenMoneyTaken(4), *(ev.BonusEarned(1, 2, bonus) for bonus in Bonus)]
    at_tables = [(event, rules) for event in events]
    for seed in range(30):
        game, rng = random_game(seed)
        at_tables += [(event, game.table.rules) for batch in play_at_random(game, rng, 40) for event in batch]
    assert {type(event) for event, _ in at_tables} == set(typing.get_args(Event))
    for event, rules in at_tables:
        assert repr(read_event(unpack(pack(write_event(event))), rules)) == repr(event)


def test_the_words_in_which_bonuses_and_side_bets_are_saved_stay_readable():
    trios = [f"{suits}{trio}" for trio in ("6-7-8", "7-7-7") for suits in ("", "suited ", "spade ")]
    for word in ("Charlie", "five-card 21", "six-card 21", "seven-card 21", *trios):
        assert read_event(["*", 0, 1, word], Rules()) == ev.BonusEarned(0, 1, Bonus(word))
    lines = {
        "perfect_pairs": "perfect pair, coloured pair, mixed pair",
        "twenty_one_plus_three": "suited three of a kind, straight flush, three of a kind, straight, flush",
    }
    for kind, words in lines.items():
        for word in words.split(", "):
            settled = ev.SideBetSettled(0, SideBet(kind), Line(word), 500)
            assert read_event(["w", 0, kind, word, 500], Rules()) == settled


@pytest.mark.parametrize("seed", range(30))
def test_a_game_at_any_table_is_saved_whole(seed):
    game, rng = random_game(seed)
    twin, rules = game.copy(), game.table.rules
    for _ in play_at_random(game, rng, 25):
        if game.prompt is not None:
            twin.restore(read_saved_game(write_saved_game(game.snapshot(), Journal(), rules), rules)[0])
            assert state_of(twin) == state_of(game)


@pytest.mark.parametrize(
    "written", [["b", 0], ["b", 0, 500, 1], ["b", 0, 500, {"x": 1}], ["b", 0, 500, 1, {}]]
)
def test_an_event_with_too_few_or_too_many_facts_is_unreadable(written):
    with pytest.raises(UNREADABLE):
        read_event(written, Rules())


def test_rules_and_setups_come_back_as_they_were():
    assert tuple(json.loads(RULES.write(Rules()))) == tuple(OPTIONS)
    for rules in PRESETS.values():
        assert RULES.read(RULES.write(rules)) == rules
    setup = casual_setup(seed=2**255, match_rounds=9, stack=Stack.parse("A K", 1, discards=""))
    assert SETUP.read(SETUP.write(setup)) == setup


@pytest.mark.parametrize("table", ["classic", "last-card", "european"])
def test_a_game_resumed_after_every_command_is_the_same_game(table):
    setup = casual_setup(CROWD, rules=PRESETS[table], seed=5)
    with Store.scratch() as broken_up, Store.scratch() as straight:
        unbroken = begin(straight, setup)
        begin(broken_up, setup)
        while unbroken.game.table.round < 12:
            resumed = resume_game(broken_up)
            assert state_of(resumed.game) == state_of(unbroken.game)
            assert step(resumed) == step(unbroken)
        kept, expected = (
            [(r.opening, r.events) for r in store.rounds.page()] + [d.dealt for d in store.decks.page()]
            for store in (broken_up, straight)
        )
        assert kept == expected


@pytest.mark.parametrize("table", ["classic", "last-card", "european"])
def test_a_stored_round_replays_to_the_engines_own_view(table):
    with Store.scratch() as store:
        session = begin(store, casual_setup(CROWD, rules=PRESETS[table], seed=8))
        for number in range(1, 30):
            events = play_rounds(session, 1)
            (record,) = store.rounds.page(limit=1)
            assert record.round == number
            assert list(record.events) == events[events.index(ev.RoundStarted(number)) : -1]
            assert reduce(follow, (*record.events, events[-1]), record.opening) == session.game.view()


@pytest.mark.parametrize("moment", RELEASED_GAMES)
def test_a_game_saved_in_the_first_version_goes_on_as_it_did_and_is_written_alike(moment):
    released = RELEASED_GAMES[moment]
    setup = SETUP.read(pack(released["setup"]))
    snapshot, journal = read_saved_game(pack(released["state"]), setup.rules)
    game = setup.new_game()
    game.restore(snapshot)
    assert unpack(write_saved_game(game.snapshot(), journal, setup.rules)) == released["state"]
    assert played_on(game) == released["then"]


class Before(typing.NamedTuple):
    seat: int
    bet: int


class Grown(typing.NamedTuple):
    seat: int
    bet: int
    side_bet: int = 0
    shown: tuple[Card, ...] = ()
    outcome: Outcome | None = None


@pytest.mark.parametrize(
    "wrap", [lambda form: form, lambda form: keyed(form, "a", "b")], ids=["list", "object"]
)
def test_a_record_grows_by_a_field_with_a_default_and_no_change_of_layout(wrap):
    before, grown = (wrap(Form(kind, seat=NUMBER, money=Facts(bet=NUMBER))) for kind in (Before, Grown))
    assert grown.read(before.write(Before(2, 500))) == Grown(2, 500)
    assert grown.write(Grown(2, 500)) == before.write(Before(2, 500))
    record = Grown(2, 500, 100, (Card.parse("AS"),), Outcome.WIN)
    assert grown.read(unpack(pack(grown.write(record)))) == record


def test_a_later_fact_that_cannot_be_saved_is_refused_by_its_type():
    class Unusual(typing.NamedTuple):
        odds: complex = 0

    with pytest.raises(TypeError, match="complex"):
        Form(Unusual).write(Unusual())


def test_a_journal_that_is_cut_short_is_unreadable():
    snapshot, journal = RELEASED_GAMES["after a split"]["state"]
    with pytest.raises(UNREADABLE):
        read_saved_game(pack([snapshot, journal[:-1]]), Rules())


def test_a_rule_that_a_record_lacks_is_as_at_classic():
    assert RULES.read('{"decks": 6}') == Rules(decks=6)
