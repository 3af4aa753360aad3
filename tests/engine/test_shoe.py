"""The three ways of handling the deck, and running out of cards."""

import pytest

from game.engine import (
    Bet,
    CashOut,
    DeckChoiceWanted,
    Ending,
    Game,
    Move,
    MoveWanted,
    Offer,
    Play,
    Player,
    Refused,
    Rules,
    TakeFreshDeck,
    Tally,
    events,
)
from game.testing.suites.small_games import bet, staged_game, stand


def started(rules, seats=1, seed=0):
    game = Game(rules, [Player(f"P{seat}") for seat in range(seats)], seed=seed)
    game.start()
    return game


def play_round(game):
    happened = [event for seat in range(len(game.table.players)) for event in game.apply(Bet(seat, 500))]
    while isinstance(wanted := game.prompt, MoveWanted):
        happened += game.apply(Play(wanted.seat, Move.STAND if wanted.offer is Offer.PLAY else Move.DECLINE))
    return happened


def count(kind, happened):
    return sum(isinstance(event, kind) for event in happened)


@pytest.mark.parametrize(("decks", "penetration", "seats"), [(1, 0.75, 1), (2, 0.5, 3), (1, 0.9, 4)])
def test_a_cut_card_table_shuffles_at_the_cut_card_or_when_cards_are_few(decks, penetration, seats):
    game, due = started(Rules(decks=decks, penetration=penetration), seats), False
    for _ in range(40):
        happened = play_round(game)
        assert count(events.Shuffled, happened) == count(events.CardBurned, happened) == due
        left = game.view().cards_left
        due = 52 * decks - left >= round(penetration * 52 * decks) or left < 4 * (seats + 1)
    assert game.view().shuffles > 3


def test_an_every_round_table_always_starts_from_a_full_deck():
    game = started(Rules(shuffle="every-round"))
    for number in range(1, 5):
        assert sum(game.prompt.unseen) == 52
        play_round(game)
        view = game.view()
        assert (view.shuffles, view.discards, view.cards_left + view.cards_on_table) == (number, 1, 51)


@pytest.mark.parametrize("seed", range(8))
def test_a_last_card_table_deals_each_card_once_and_then_asks(seed):
    game, happened = started(Rules(shuffle="last-card"), seats=2, seed=seed), []
    while not isinstance(game.prompt, DeckChoiceWanted):
        happened += play_round(game)
    shuffles = [event for event in happened if isinstance(event, events.Shuffled)]
    assert [shuffle.mid_round for shuffle in shuffles] in ([], [True])
    assert shuffles or game.view().cards_left < 6
    first_pass = happened[: happened.index(shuffles[0])] if shuffles else happened
    cards = [event.card for event in first_pass if hasattr(event, "card")]
    assert len(set(cards)) == len(cards) > 46
    with pytest.raises(Refused, match="fresh deck"):
        game.apply(Bet(0, 500))
    game.apply(TakeFreshDeck())
    assert (game.view().cards_left, game.view().discards) == (52, 0)


def test_declining_a_fresh_deck_ends_the_game():
    game = stand(bet(staged_game("10 9 K 9", rules=Rules(shuffle="last-card"), discards=""), 10))
    assert game.apply(CashOut()) == [events.GameEnded(Ending.DECK_FINISHED, (0,))]


def test_the_discards_finish_a_round_with_no_burn_and_a_full_shuffle_follows():
    game = staged_game("10 6 K 10", discards="5H")
    happened = play_round(game)
    assert str(game.view().dealer[-1]) == "5H"
    assert (count(events.Shuffled, happened), count(events.CardBurned, happened)) == (1, 0)
    assert game.apply(Bet(0, 0))[1].cards_left == 52


def test_a_void_round_returns_a_split_and_insurance_that_was_already_lost():
    game = bet(staged_game("8 A 8 9 3", discards=""), 10)
    for move in (Move.INSURE, Move.SPLIT, Move.DOUBLE):
        game.apply(Play(0, move))
    seat = game.view().seats[0]
    assert (seat.bankroll, seat.tally, game.view().round_open) == (10_000, Tally(), False)
