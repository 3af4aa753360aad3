"""Rebuilds a game at a past decision from public facts alone, with its unseen cards in a fresh order."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce

from game.engine import events as ev
from game.engine.card import Card
from game.engine.deck import Deck
from game.engine.errors import BadInput
from game.engine.following import follow
from game.engine.hand import Hand
from game.engine.phases import Phase
from game.engine.prompts import MoveWanted, Offer
from game.engine.randomness import derive_seed
from game.engine.side_bets import SideStake
from game.engine.snapshot import HandState, PlayerState, ShoeState, ShuffleState, Snapshot, copied
from game.engine.view import SeatView, TableView


def snapshot_from_view(opening: TableView, events: Sequence[ev.Event], seed: int) -> Snapshot:
    view = reduce(follow, events, opening)
    wanted = view.prompt
    if not isinstance(wanted, MoveWanted):
        raise BadInput("A game can be rebuilt only where a move is wanted.")
    bets = {event.seat: event.cents for event in events if isinstance(event, ev.BetPlaced)}
    happened = set(map(type, events))
    unseen, seen = _divide(view, seed)
    hole_card = None
    if view.hole_card_down:
        possible = [
            card for card in unseen if not (ev.Peeked in happened and Hand((*view.dealer, card)).blackjack)
        ]
        hole_card = _shuffled(possible, seed, "hole card")[0]
        unseen.remove(hole_card)
    order = _shuffled(unseen, seed, "unseen")
    left, burned = order[: view.cards_left], order[view.cards_left :]
    shoe = ShoeState(
        shuffle=ShuffleState(view.shuffles, cards=(), stacked=left),
        deck=left,
        discards=(*burned, *seen)[: view.discards],
        burned=burned[0] if burned else None,
        unseen=view.unseen,
        cut_card_out=view.cut_card_out,
        ran_out=ev.Shuffled in happened,
        shuffle_due=False,
        unseen_cards=view.unseen_cards,
    )
    phase = Phase.PLAYING if wanted.offer is Offer.PLAY else Phase.INSURANCE
    players = tuple(_player(seat, shown, bets.get(seat, 0), wanted) for seat, shown in enumerate(view.seats))
    return Snapshot(
        seed, phase, view.round, True, wanted, view.dealer, hole_card, players, shoe, None, view.button
    )


def _player(seat: int, shown: SeatView, bet: int, wanted: MoveWanted) -> PlayerState:
    def finished(place: int) -> bool:
        return wanted.offer is Offer.PLAY and (seat, place) < (wanted.seat, wanted.hand)

    hands = tuple(copied(HandState, hand, finished=finished(place)) for place, hand in enumerate(shown.hands))
    asked = seat < wanted.seat
    return copied(
        PlayerState,
        shown,
        bankroll=0 if shown.extra_spot else shown.bankroll,
        hands=hands,
        last_bet=bet,
        last_side_bets=tuple(SideStake(stake.kind, stake.cents) for stake in shown.side_bets),
        last_net=0,
        has_bet=True,
        insurance_asked=asked,
    )


def _divide(view: TableView, seed: int) -> tuple[list[Card], list[Card]]:
    """Split the cards that are off the table into unseen and seen. A view may know only their values."""
    off_the_table = Counter(view.rules.new_deck())
    off_the_table.subtract(view.dealer)
    off_the_table.subtract(card for seat in view.seats for hand in seat.hands for card in hand.cards)
    lacking = list(view.unseen_cards or view.unseen)
    unseen: list[Card] = []
    seen: list[Card] = []
    for card in _shuffled(list(off_the_table.elements()), seed, "suits"):
        place = card.index if view.unseen_cards else card.points - 1
        (unseen if lacking[place] > 0 else seen).append(card)
        lacking[place] -= 1
    return unseen, seen


def _shuffled(cards: list[Card], seed: int, purpose: str) -> tuple[Card, ...]:
    deck = Deck.of(cards)
    deck.shuffle(derive_seed(seed, purpose))
    return deck.cards
