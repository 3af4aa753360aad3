"""Follows a game from its events alone, as the screen, a replay and the review do.

Following every event of a game gives exactly the engine's own view.
"""

from dataclasses import replace
from typing import Any

from game.engine import events as ev
from game.engine.card import Card
from game.engine.hand import Outcome
from game.engine.prompts import Prompt
from game.engine.view import HandView, SeatView, TableView


def follow(view: TableView, event: ev.Event) -> TableView:
    """The view once the event has happened. Pre: it is the next event of that view's game."""
    if isinstance(event, Prompt):
        return replace(view, prompt=event)
    if view.prompt is not None:
        view = replace(view, prompt=None)
    if isinstance(event, ev.DeckEvent):
        return _follow_deck(view, event)
    if isinstance(event, ev.CardEvent):
        return _follow_card(view, event)
    if isinstance(event, ev.PlayEvent):
        return _with_seat(view, event.seat, _follow_play(view.seats[event.seat], event))
    if isinstance(event, ev.ResultEvent):
        return _follow_result(view, event)
    return _follow_progress(view, event)


def _follow_deck(view: TableView, event: ev.DeckEvent) -> TableView:
    match event:
        case ev.Shuffled(number, cards_left, discards, unseen, mid_round):
            view = replace(view, shuffles=number, cards_left=cards_left, discards=discards, unseen=unseen)
            return view if mid_round else replace(view, cut_card_out=False, shuffle_due=False)
        case ev.CardBurned():
            return replace(view, cards_left=view.cards_left - 1, discards=view.discards + 1)
        case ev.CutCardOut():
            return replace(view, cut_card_out=True)
        case ev.TableCleared():
            seats = tuple(replace(seat, hands=(), insurance=0, insurance_net=None) for seat in view.seats)
            discards = view.discards + view.cards_on_table
            return replace(view, seats=seats, dealer=(), hole_card_down=False, discards=discards)


def _follow_card(view: TableView, event: ev.CardEvent) -> TableView:
    match event:
        case ev.CardDealt(index, hand, card):
            seat = view.seats[index]
            view = _with_seat(view, index, _with_hand(seat, hand, cards=(*seat.hands[hand].cards, card)))
            return replace(view, cards_left=view.cards_left - 1, unseen=_seen(view, card))
        case ev.DealerDrew(card):
            return replace(
                view, dealer=(*view.dealer, card), cards_left=view.cards_left - 1, unseen=_seen(view, card)
            )
        case ev.HoleCardDealt():
            return replace(view, hole_card_down=True, cards_left=view.cards_left - 1)
        case ev.HoleCardTurned(card):
            return replace(view, dealer=(*view.dealer, card), hole_card_down=False, unseen=_seen(view, card))
        case ev.Peeked():
            return view


def _follow_play(seat: SeatView, event: ev.PlayEvent) -> SeatView:
    match event:
        case ev.BetPlaced(cents=cents):
            return replace(seat, bankroll=seat.bankroll - cents, hands=(HandView(bet=cents),))
        case ev.Insured(stake=stake):
            return replace(seat, bankroll=seat.bankroll - stake, insurance=stake)
        case ev.EvenMoneyTaken():
            return _with_hand(seat, 0, outcome=Outcome.EVEN_MONEY)
        case ev.Surrendered():
            return _with_hand(seat, 0, outcome=Outcome.SURRENDER)
        case ev.Doubled(hand=index):
            bet = seat.hands[index].bet
            return replace(_with_hand(seat, index, bet=2 * bet, doubled=True), bankroll=seat.bankroll - bet)
        case ev.HandSplit(hand=index):
            pair = seat.hands[index]
            halves = tuple(HandView((card,), pair.bet, from_split=True) for card in pair.cards)
            hands = seat.hands[:index] + halves + seat.hands[index + 1 :]
            return replace(seat, bankroll=seat.bankroll - pair.bet, hands=hands)
        case ev.SatOut() | ev.MoveMade():
            return seat


def _follow_result(view: TableView, event: ev.ResultEvent) -> TableView:
    match event:
        case ev.InsuranceSettled(index, net):
            seat = view.seats[index]
            seat = replace(seat, bankroll=seat.bankroll + seat.insurance + net, insurance_net=net)
            return _with_seat(view, index, seat)
        case ev.HandSettled(index, hand, outcome, net):
            seat = _with_hand(view.seats[index], hand, outcome=outcome, net=net)
            seat = replace(
                seat, bankroll=seat.bankroll + seat.hands[hand].bet + net, tally=seat.tally.after(net)
            )
            return _with_seat(view, index, seat)
        case ev.RoundVoided():
            return replace(view, seats=tuple(map(_refunded, view.seats)))


def _follow_progress(view: TableView, event: ev.ProgressEvent) -> TableView:
    match event:
        case ev.RoundStarted(number):
            return replace(view, round=number, round_open=True)
        case ev.RoundEnded(shuffle_due=shuffle_due):
            return replace(view, round_open=False, shuffle_due=shuffle_due)
        case ev.PlayerLeft(index):
            return _with_seat(view, index, replace(view.seats[index], left=True))
        case ev.GameEnded(ending, winners):
            return replace(view, round_open=False, ending=ending, winners=winners)


def _refunded(seat: SeatView) -> SeatView:
    return replace(
        seat,
        bankroll=seat.bankroll + seat.insurance + sum(hand.bet for hand in seat.hands),
        hands=tuple(replace(hand, outcome=Outcome.VOID, net=0) for hand in seat.hands),
        insurance_net=0 if seat.insurance else None,
    )


def _seen(view: TableView, card: Card) -> tuple[int, ...]:
    return tuple(count - (points == card.points) for points, count in enumerate(view.unseen, start=1))


def _with_seat(view: TableView, index: int, seat: SeatView) -> TableView:
    return replace(view, seats=(*view.seats[:index], seat, *view.seats[index + 1 :]))


def _with_hand(seat: SeatView, index: int, **changes: Any) -> SeatView:
    hand = replace(seat.hands[index], **changes)
    return replace(seat, hands=(*seat.hands[:index], hand, *seat.hands[index + 1 :]))
