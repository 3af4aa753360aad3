"""Rebuilds a game at a past decision from public facts alone, with its unseen cards in a fresh order."""

from collections import Counter
from functools import reduce

from game.engine import (
    Card,
    Deck,
    Event,
    Game,
    Hand,
    MoveWanted,
    Offer,
    Phase,
    Player,
    SeatView,
    TableView,
    follow,
)
from game.engine import events as ev
from game.engine.randomness import derive_seed
from game.engine.shuffle import Shuffle
from game.engine.table import Table
from game.players import Seat, Setup


def reenact(opening: TableView, events: tuple[Event, ...], seed: int) -> tuple[Setup, Game]:
    """A practice game of guests. Pre: the events run from the start of a round up to a MoveWanted."""
    view = reduce(follow, events, opening)
    wanted = view.prompt
    assert isinstance(wanted, MoveWanted)
    seats = tuple(Seat(seat.style, seat.name, bankroll=seat.bankroll) for seat in opening.seats)
    setup = Setup(view.rules, seats, match_rounds=view.match_rounds, seed=seed)
    game = setup.new_game()
    game.phase = Phase.PLAYING if wanted.offer is Offer.PLAY else Phase.INSURANCE
    table = game.table
    table.round, table.round_open, table.prompt = view.round, True, wanted
    table.dealer = Hand(view.dealer)
    for index, player in enumerate(table.players):
        _seat(player, index, view.seats[index], wanted)
    for event in events:
        if isinstance(event, ev.BetPlaced):
            table.players[event.seat].last_bet = event.cents
    _fill_shoe(table, view, peeked=any(isinstance(event, ev.Peeked) for event in events))
    table.shoe.ran_out = any(isinstance(event, ev.Shuffled) for event in events)
    return setup, game


def _seat(player: Player, index: int, seen: SeatView, wanted: MoveWanted) -> None:
    player.bankroll, player.tally, player.left, player.has_bet = seen.bankroll, seen.tally, seen.left, True
    player.insurance, player.insurance_net = seen.insurance, seen.insurance_net
    player.insurance_asked = index < wanted.seat
    for place, shown in enumerate(seen.hands):
        hand = shown.scored()
        hand.doubled, hand.outcome = shown.doubled, shown.outcome
        hand.finished = wanted.offer is Offer.PLAY and (index, place) < (wanted.seat, wanted.hand)
        player.hands.append(hand)


def _fill_shoe(table: Table, view: TableView, peeked: bool) -> None:
    shoe = table.shoe
    unseen, seen = _divide(view, shoe.seed)
    if view.hole_card_down:
        possible = [card for card in unseen if not (peeked and Hand((*view.dealer, card)).blackjack)]
        table.hole_card = _shuffled(possible, shoe.seed, "hole card")[0]
        unseen.remove(table.hole_card)
    order = _shuffled(unseen, shoe.seed, "unseen")
    left, burned = order[: view.cards_left], order[view.cards_left :]
    shoe.shuffle, shoe.deck = Shuffle(shoe.seed, view.shuffles, (), left), Deck.of(left)
    shoe.burned = burned[0] if burned else None
    shoe.discards = [*burned, *seen][: view.discards]
    shoe.unseen = list(view.unseen)
    shoe.cut_card_out, shoe.shuffle_due = view.cut_card_out, False


def _divide(view: TableView, seed: int) -> tuple[list[Card], list[Card]]:
    """Split the cards that are off the table into unseen and seen. A view knows only their values."""
    off_the_table = Counter(Deck(view.rules.decks))
    off_the_table.subtract(view.dealer)
    off_the_table.subtract(card for seat in view.seats for hand in seat.hands for card in hand.cards)
    lacking = list(view.unseen)
    unseen: list[Card] = []
    seen: list[Card] = []
    for card in _shuffled(list(off_the_table.elements()), seed, "suits"):
        (unseen if lacking[card.points - 1] > 0 else seen).append(card)
        lacking[card.points - 1] -= 1
    return unseen, seen


def _shuffled(cards: list[Card], seed: int, purpose: str) -> tuple[Card, ...]:
    deck = Deck.of(cards)
    deck.shuffle(derive_seed(seed, purpose))
    return deck.cards
