"""A deck can be checked once it is finished, and never before."""

import hashlib
from dataclasses import replace

import pytest

from game.engine import PRESETS, Bet, Card, ChangeShoe, Move, Outcome, Play, follow
from game.engine import events as ev
from game.saved_games import record_of
from game.storage import Store
from tests.support.recorded_games import begin, casual_setup, play_rounds, stacked, step


@pytest.fixture
def store():
    with Store.scratch() as scratch:
        yield scratch


@pytest.mark.parametrize("table", ["classic", "last-card", "european"])
def test_every_order_matches_the_fingerprint_shown_before_it_was_dealt(store, table):
    session = begin(store, casual_setup(["human", *["hunch"] * 6], rules=PRESETS[table], seed=4))
    record, shown = record_of(session), {}
    shown[1] = record.fingerprint(1)
    while session.game.table.round < 25:
        view = session.game.view()
        if view.shuffle_due:
            shown[view.shuffles + 1] = record.fingerprint(view.shuffles + 1)
        else:
            assert all(
                deck.number != view.shuffles for deck in record.store.decks.page(record.game_id, limit=1)
            )
        for event in step(session):
            if isinstance(event, ev.Shuffled) and event.mid_round:
                shown[event.number] = record.fingerprint(event.number)
    session.end()
    decks = record.store.decks.page(record.game_id)
    assert [deck.number for deck in decks] == sorted(shown, reverse=True)
    for deck in decks:
        assert hashlib.sha256(deck.proof.text.encode()).hexdigest() == deck.fingerprint == shown[deck.number]
        assert deck.checks_out and record.fingerprint(deck.number) == deck.fingerprint
        assert deck.dealt.count(None) == (table != "last-card" and not deck.mid_round)


def test_the_check_fails_for_a_changed_order_or_a_card_out_of_place(store):
    session = begin(store, casual_setup(seed=4))
    play_rounds(session, 1)
    assert store.decks.page() == []
    session.end()
    (deck,) = store.decks.page()
    assert not replace(deck, dealt=deck.dealt[::-1]).checks_out
    assert not replace(deck, proof=replace(deck.proof, order=deck.proof.order[:-1])).checks_out


def test_a_mid_round_shuffle_does_not_give_the_hole_card_away(store):
    session = stacked(store, "2S 9S 3S KS", "hit", discards="4H 4D 4C")
    assert session.game.view().shuffles == 2 and session.game.view().hole_card_down
    assert store.decks.page() == []
    session.submit(Play(0, Move.STAND))
    discards, first = store.decks.page()
    assert first.dealt == tuple(map(Card.parse, ["2S", "9S", "3S", "KS"]))
    assert discards.mid_round and len(discards.dealt) == 1


def test_a_void_round_keeps_its_deck_secret_while_the_hole_card_lies_face_down(store):
    session = stacked(store, "2S 9S 3S KS", "hit", discards="")
    assert store.rounds.page()[0].final.seats[0].hands[0].outcome is Outcome.VOID
    assert store.decks.page() == []
    step(session)
    assert store.decks.page()[0].dealt[-1] is None


def test_walking_to_a_fresh_shoe_finishes_the_old_one(store):
    session = begin(store, casual_setup(["human", "human"], rules=PRESETS["strip"], seed=4))
    play_rounds(session, 1)
    view, record = session.game.view(), record_of(session)
    shown = record.fingerprint(1)
    for event in session.submit(ChangeShoe()):
        view = follow(view, event)
    assert view == session.game.view() and (view.shuffles, view.cards_on_table, view.round) == (2, 0, 1)
    assert sum(session.prompt.unseen) == 6 * 52
    assert [deck.fingerprint for deck in store.decks.page(record.game_id)] == [shown]
    session.submit(Bet(0, 0))
    assert session.game.why_not(ChangeShoe()) == "Somebody has already bet."
    play_rounds(session, 1)
    assert store.rounds.get(2).final == replace(session.game.view(), prompt=store.rounds.get(2).final.prompt)
