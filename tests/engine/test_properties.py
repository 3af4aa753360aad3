"""What holds at every moment of every game, over random rules, seats and moves."""

from collections import Counter
from functools import reduce
from typing import get_args

import pytest

from game.engine import (
    TRANSITIONS,
    Bet,
    CashOut,
    Deck,
    Event,
    Game,
    Move,
    Outcome,
    Play,
    Refused,
    TakeFreshDeck,
    events,
    follow,
)
from game.engine.shoe import count_by_index, count_by_points
from game.engine.spots import spots_of
from tests.support.random_games import play_at_random, random_game

SEEDS = range(40)


def moments(seeds=SEEDS, commands=100):
    for seed in seeds:
        game, rng = random_game(seed)
        for batch in play_at_random(game, rng, commands):
            yield game, batch


def hidden_cards(table):
    return [card for card in (table.hole_card, table.shoe.burned) if card is not None]


def whole_state(game):
    shoe = game.table.shoe
    secrets = shoe.deck.cards, tuple(shoe.discards), hidden_cards(game.table)
    return game.phase, game.view(), secrets, repr(game.table.players), tuple(game.table.events)


def test_no_card_is_lost_or_duplicated():
    for game, _ in moments():
        table, shoe = game.table, game.table.shoe
        in_hands = [card for player in table.players for hand in player.hands for card in hand]
        held = [*shoe.deck, *shoe.discards, *in_hands, *table.dealer, *filter(None, [table.hole_card])]
        dealt_short = shoe.stack is not None and shoe.stack.discards is not None
        short_deck = dealt_short and (shoe.shuffle.number == 1 or len(held) < 48)
        owned = shoe.stack.cards + shoe.stack.discards if short_deck else table.rules.new_deck()
        assert sorted(card.index for card in held) == sorted(card.index for card in owned)


@pytest.mark.parametrize("seed", SEEDS)
def test_money_is_conserved(seed):
    game, rng = random_game(seed)
    brought = [seat.bankroll for seat in game.view().seats]
    won, this_round = Counter(), Counter()
    for batch in play_at_random(game, rng):
        for event in batch:
            if isinstance(event, (events.HandSettled, events.InsuranceSettled, events.SideBetSettled)):
                this_round[event.seat] += event.net
            elif isinstance(event, events.RoundVoided):
                this_round.clear()
            elif isinstance(event, events.RoundEnded):
                won.update(this_round)
                this_round.clear()
        view = game.view()
        for index, seat in enumerate(view.seats):
            assert type(seat.bankroll) is int and seat.bankroll >= 0
            gained = sum(won[spot] + this_round[spot] for spot in spots_of(view.seats, index))
            assert seat.bankroll + view.player_at(index).at_stake == brought[index] + gained


def test_a_refusal_has_a_reason_and_changes_nothing():
    refusals = 0
    for game, _ in moments(range(25), commands=50):
        before = whole_state(game)
        seat = getattr(game.prompt, "seat", 0)
        bets = [Bet(seat, cents) for cents in (-500, 50, 2550, 10**9)]
        bets += [Bet(seat, 2500, cents, 100) for cents in (-100, 50, 2500, 2600, "100")] + [
            Bet(seat, 0, 0, 100)
        ]
        plays = [Play(seat, move) for move in Move]
        for command in [*bets, *plays, Bet(seat + 1, 2500), Play(9, Move.STAND), TakeFreshDeck(), CashOut()]:
            if (reason := game.why_not(command)) is not None:
                with pytest.raises(Refused) as refusal:
                    game.apply(command)
                assert str(refusal.value) == reason != ""
                refusals += 1
        assert whole_state(game) == before
    assert refusals > 5000


def test_swapping_hidden_cards_changes_no_view():
    swaps = 0
    for game, _ in moments():
        table, shoe = game.table, game.table.shoe
        if table.hole_card is None or not shoe.deck:
            continue
        view, hole_card, deck = game.view(), table.hole_card, shoe.deck
        table.hole_card, *rest = deck.cards
        shoe.deck = Deck.of([*reversed(rest), hole_card])
        assert game.view() == view
        if hasattr(wanted := game.prompt, "offer"):
            assert table.move_wanted(wanted.offer, wanted.seat, wanted.hand) == wanted
        table.hole_card, shoe.deck = hole_card, deck
        swaps += 1
    assert swaps > 300


@pytest.mark.parametrize("seed", SEEDS)
def test_following_the_events_gives_the_view(seed):
    game, rng = random_game(seed)
    view = game.view()
    for batch in play_at_random(game, rng):
        view = reduce(follow, batch, view)
        assert view == game.view()


def test_the_unseen_cards_are_the_deck_the_hole_card_and_the_burn_card():
    for game, _ in moments():
        view, unseen = game.view(), [*game.table.shoe.deck, *hidden_cards(game.table)]
        assert view.unseen == count_by_points(unseen)
        assert view.unseen_cards == (count_by_index(unseen) if view.rules.suits_matter else ())


def test_the_same_seed_gives_the_same_game():
    assert [batch for _, batch in moments(range(5))] == [batch for _, batch in moments(range(5))]


def test_random_play_reaches_every_event_and_every_transition(monkeypatch):
    taken, enter = set(), Game._enter

    def noting(game, phase):
        taken.add((game.phase, phase))
        enter(game, phase)

    monkeypatch.setattr(Game, "_enter", noting)
    happened = [event for _, batch in moments(range(250)) for event in batch]
    assert set(map(type, happened)) == set(get_args(Event))
    assert {event.outcome for event in happened if hasattr(event, "outcome")} == set(Outcome) - {Outcome.VOID}
    assert {type(event) for event in happened if getattr(event, "free", False)} == {
        events.Doubled,
        events.HandSplit,
    }
    assert any(getattr(event, "doubled", False) for event in happened)
    assert taken == {(phase, after) for phase, afters in TRANSITIONS.items() for after in afters}
