"""Follows a game from its events alone, as the screen, a replay and the review do.

Following every event of a game gives exactly the engine's own view.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import Any

from game.engine import events as ev
from game.engine.card import Card
from game.engine.commands import Move
from game.engine.contests import next_button
from game.engine.hand import Outcome
from game.engine.prompts import MoveWanted, Prompt
from game.engine.side_bets import SideStake
from game.engine.spots import spots_of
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


def moves_in(events: Iterable[ev.Event], *seats: int) -> list[tuple[MoveWanted, Move]]:
    """Each question that these seats were asked, with its answer."""
    return [
        (wanted, answer.move)
        for wanted, answer in pairwise(events)
        if isinstance(wanted, MoveWanted) and isinstance(answer, ev.MoveMade) and wanted.seat in seats
    ]


def _follow_deck(view: TableView, event: ev.DeckEvent) -> TableView:
    match event:
        case ev.Shuffled(number, cards_left, discards, unseen, mid_round, unseen_cards):
            view = replace(view, shuffles=number, cards_left=cards_left, discards=discards)
            view = replace(view, unseen=unseen, unseen_cards=unseen_cards)
            return view if mid_round else replace(view, cut_card_out=False, shuffle_due=False)
        case ev.CardBurned():
            return replace(view, cards_left=view.cards_left - 1, discards=view.discards + 1)
        case ev.CutCardOut():
            return replace(view, cut_card_out=True)
        case ev.TableCleared():
            seats = tuple(
                replace(seat, hands=(), side_bets=(), insurance=0, insurance_net=None) for seat in view.seats
            )
            discards = view.discards + view.cards_on_table
            return replace(view, seats=seats, dealer=(), hole_card_down=False, discards=discards)


def _follow_card(view: TableView, event: ev.CardEvent) -> TableView:
    match event:
        case ev.CardDealt(index, hand, card):
            seat = view.seats[index]
            view = _with_seat(view, index, _with_hand(seat, hand, cards=(*seat.hands[hand].cards, card)))
            return _seen(view, card, cards_left=view.cards_left - 1)
        case ev.DealerDrew(card):
            return _seen(view, card, dealer=(*view.dealer, card), cards_left=view.cards_left - 1)
        case ev.HoleCardDealt():
            return replace(view, hole_card_down=True, cards_left=view.cards_left - 1)
        case ev.HoleCardTurned(card):
            return _seen(view, card, dealer=(*view.dealer, card), hole_card_down=False)
        case ev.Peeked():
            return view


def _follow_play(seat: SeatView, event: ev.PlayEvent) -> SeatView:
    match event:
        case ev.BetPlaced(cents=cents):
            return replace(seat, bankroll=seat.bankroll - cents, hands=(HandView(bet=cents),))
        case ev.SideBetPlaced(kind=kind, cents=cents):
            side_bets = (*seat.side_bets, SideStake(kind, cents))
            return replace(seat, bankroll=seat.bankroll - cents, side_bets=side_bets)
        case ev.Insured(stake=stake):
            return replace(seat, bankroll=seat.bankroll - stake, insurance=stake)
        case ev.EvenMoneyTaken():
            return _with_hand(seat, 0, outcome=Outcome.EVEN_MONEY)
        case ev.Surrendered(hand=index):
            return _with_hand(seat, index, outcome=Outcome.SURRENDER)
        case ev.BonusEarned(hand=index, bonus=bonus):
            return _with_hand(seat, index, bonus=bonus)
        case ev.Doubled(hand=index, free=free):
            staked = _with_stake(seat, index, seat.hands[index].opening_bet, free)
            return _with_hand(staked, index, doubled=True)
        case ev.HandSplit(hand=index, free=free):
            pair = seat.hands[index]
            kept = replace(pair, cards=pair.cards[:1], from_split=True)
            hands = (
                *seat.hands[:index],
                kept,
                HandView(pair.cards[1:], from_split=True),
                *seat.hands[index + 1 :],
            )
            return _with_stake(replace(seat, hands=hands), index + 1, pair.opening_bet, free)
        case ev.SatOut() | ev.MoveMade():
            return seat


def _follow_result(view: TableView, event: ev.ResultEvent) -> TableView:
    match event:
        case ev.SideBetSettled(index, kind, line, net):
            seat = view.seats[index]
            stakes = {stake.kind: stake for stake in seat.side_bets}
            stakes[kind] = stakes[kind].settled(line)
            bankroll = seat.bankroll + stakes[kind].cents + net
            return _with_seat(view, index, replace(seat, bankroll=bankroll, side_bets=tuple(stakes.values())))
        case ev.InsuranceSettled(index, net):
            seat = view.seats[index]
            seat = replace(seat, bankroll=seat.bankroll + seat.insurance + net, insurance_net=net)
            return _with_seat(view, index, seat)
        case ev.HandSettled(index, hand, outcome, net):
            seat = _with_hand(view.seats[index], hand, outcome=outcome, net=net)
            bankroll = seat.bankroll + seat.hands[hand].bet + net
            return _with_seat(
                view, index, replace(seat, bankroll=bankroll, tally=seat.tally.after(net, outcome))
            )
        case ev.RoundVoided():
            for index in range(len(view.seats)):
                view = _with_seat(view, index, _refunded(view.seats[index]))
            return view


def _follow_progress(view: TableView, event: ev.ProgressEvent) -> TableView:
    match event:
        case ev.RoundStarted(number):
            return replace(view, round=number, round_open=True)
        case ev.RoundEnded(shuffle_due=shuffle_due):
            button = next_button(view.button, view.seats) if view.tournament else view.button
            return replace(view, round_open=False, shuffle_due=shuffle_due, button=button)
        case ev.PlayerLeft(index):
            left_after = view.round if view.tournament else 0
            return _with_seat(view, index, replace(view.seats[index], left=True, left_after=left_after))
        case ev.GameEnded(ending, winners):
            return replace(view, round_open=False, ending=ending, winners=winners)


def _refunded(seat: SeatView) -> SeatView:
    stakes = sum(hand.bet for hand in seat.hands) + sum(stake.refund for stake in seat.side_bets)
    return replace(
        seat,
        bankroll=seat.bankroll + seat.insurance + stakes,
        side_bets=tuple(stake.undone() for stake in seat.side_bets),
        hands=tuple(replace(hand, outcome=Outcome.VOID, net=0) for hand in seat.hands),
        insurance_net=0 if seat.insurance else None,
    )


def _seen(view: TableView, card: Card, **changes: Any) -> TableView:
    unseen, unseen_cards = _one_fewer(view.unseen, card.points - 1), _one_fewer(view.unseen_cards, card.index)
    return replace(view, unseen=unseen, unseen_cards=unseen_cards, **changes)


def _one_fewer(counts: tuple[int, ...], place: int) -> tuple[int, ...]:
    return (*counts[:place], counts[place] - 1, *counts[place + 1 :]) if counts else ()


def _with_seat(view: TableView, index: int, seat: SeatView) -> TableView:
    """The player's other spots show the same bankroll and tally."""
    seats = list(view.seats)
    for spot in spots_of(seats, index):
        seats[spot] = (
            seat if spot == index else replace(seats[spot], bankroll=seat.bankroll, tally=seat.tally)
        )
    return replace(view, seats=tuple(seats))


def _with_stake(seat: SeatView, index: int, cents: int, free: bool) -> SeatView:
    hand = seat.hands[index]
    if free:
        return _with_hand(seat, index, free_bet=hand.free_bet + cents)
    return replace(_with_hand(seat, index, bet=hand.bet + cents), bankroll=seat.bankroll - cents)


def _with_hand(seat: SeatView, index: int, **changes: Any) -> SeatView:
    hand = replace(seat.hands[index], **changes)
    return replace(seat, hands=(*seat.hands[:index], hand, *seat.hands[index + 1 :]))
