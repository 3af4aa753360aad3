"""Picks out what an onlooker would find worth a word. It sees events and views, so only public facts."""

from collections import defaultdict, deque
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from game.engine import DOLLAR, BetWanted, Event, Hand, Move, TableView
from game.engine import events as ev
from game.engine.card import TEN_POINTS
from game.engine.hand import TWENTY_ONE
from game.engine.rules import DEALER_STANDS_ON

BIG_BET_MINIMUMS = 8
BIG_BET_RISE = 2  # Times the seat's recent bets: a high roller's usual bet is no news.
BIG_WIN_MINIMUMS = 20
RECENT_ROUNDS = 4
WINNING_STREAK, LOSING_STREAK = 3, 4
LONG_HAND = 5
LOWEST_BOLD_DOUBLE = 12


class Topic(StrEnum):
    ARRIVING = "arriving"
    BIG_BET = "big_bet"
    BIG_WIN = "big_win"
    BLACKJACK = "blackjack"
    TWENTY_ONE = "twenty_one"
    FIVE_CARDS = "five_cards"
    BOLD_DOUBLE = "bold_double"
    BOLD_HIT = "bold_hit"
    SPLIT_TENS = "split_tens"
    LONG_DRAW = "long_draw"
    LONG_BUST = "long_bust"
    WINNING = "winning"
    LOSING = "losing"
    LEADING = "leading"
    OVERTAKING = "overtaking"
    BROKE = "broke"


class Notice(NamedTuple):
    topic: Topic
    seat: int | None
    """Whose doing it is. None is the dealer's."""
    number: int = 0
    """The length of a streak or of the dealer's draw, or the total that a bold move was made on."""
    rival: int | None = None
    """The seat that was overtaken."""


class Onlooker:
    """Remembers the little that one view does not show: recent bets, streaks and standings."""

    def __init__(self) -> None:
        self.brought: tuple[int, ...] = ()
        """What each seat sat down with, where they may differ. The standings go by winnings."""
        self._arriving = True
        self._rounds_seen = 0
        self._bets: defaultdict[int, deque[int]] = defaultdict(lambda: deque(maxlen=RECENT_ROUNDS))
        self._streaks: defaultdict[int, int] = defaultdict(int)  # Below zero for losses.
        self._standings: deque[tuple[int, ...]] = deque(maxlen=RECENT_ROUNDS)

    def see(self, event: Event, view: TableView) -> list[Notice]:
        """The most striking first. Pre: it is shown every event in turn, each with the view after it."""
        # The opening shuffle comes before hello, but a game resumed in mid-hand is past it.
        arriving, self._arriving = self._arriving, self._arriving and isinstance(event, ev.DeckEvent)
        match event:
            case BetWanted() if arriving:
                return [
                    Notice(Topic.ARRIVING, index) for index, seat in enumerate(view.seats) if not seat.left
                ]
            case ev.BetPlaced(seat, cents):
                return self._bet(view, seat, cents)
            case ev.MoveMade(seat, index, move):
                return _bold_move(seat, view.seats[seat].hands[index].scored(), move)
            case ev.CardDealt(seat, index):
                hand = view.seats[seat].hands[index].scored()
                # A person's blackjack is cheered when it is paid.
                return [] if hand.blackjack and view.seats[seat].human else _fine_hand(seat, hand)
            case ev.DealerDrew() | ev.HoleCardTurned():
                return _dealers_hand(view)
            case ev.PlayerLeft(seat):
                return [Notice(Topic.BROKE, seat)]
            case ev.RoundEnded():
                self._rounds_seen += 1
                notices = [*_peoples_wins(view), *_people_gone_broke(view)]
                notices += [*self._places_changed(view), *self._count_streaks(view)]
                self._standings.append(self._winnings(view))
                return notices
        return []

    def _bet(self, view: TableView, seat: int, cents: int) -> list[Notice]:
        rules, recent = view.rules, self._bets[seat]
        big = min(BIG_BET_MINIMUMS * rules.min_bet, rules.max_bet) * DOLLAR
        usual = sum(recent) / len(recent) if recent else rules.min_bet * DOLLAR
        recent.append(cents)
        return [Notice(Topic.BIG_BET, seat)] if cents >= max(big, BIG_BET_RISE * usual) else []

    def _count_streaks(self, view: TableView) -> Iterator[Notice]:
        """A push or a round sat out ends a streak, so that "in a row" is true."""
        for index, seat in enumerate(view.seats):
            was = self._streaks[index]
            streak = max(was, 0) + 1 if seat.net > 0 else min(was, 0) - 1 if seat.net < 0 else 0
            self._streaks[index] = streak
            if abs(streak) == self._rounds_seen < view.round:
                continue  # It may have begun before the game was resumed.
            if streak >= WINNING_STREAK:
                yield Notice(Topic.WINNING, index, streak)
            elif -streak >= LOSING_STREAK and _can_bet(view, index):
                yield Notice(Topic.LOSING, index, -streak)

    def _winnings(self, view: TableView) -> tuple[int, ...]:
        brought = self.brought or (0,) * len(view.seats)
        return tuple(seat.bankroll - cents for seat, cents in zip(view.seats, brought, strict=True))

    def _places_changed(self, view: TableView) -> Iterator[Notice]:
        """Only a win after some rounds behind counts, since close rivals swap places all the time.

        Some lines speak of chips and some of rank, so a seat must be ahead in both bankroll and winnings.
        """
        if len(self._standings) < RECENT_ROUNDS:
            return
        won = self._winnings(view)
        for index, seat in enumerate(view.seats):
            if seat.net <= 0:
                continue
            below = [
                rival
                for rival, other in enumerate(view.seats)
                if other.bankroll < seat.bankroll and won[rival] < won[index]
            ]
            for rival in below:
                if all(past[index] < past[rival] for past in self._standings):
                    yield Notice(Topic.OVERTAKING, index, rival=rival)
            if len(below) == len(view.seats) - 1 and all(past[index] < max(past) for past in self._standings):
                yield Notice(Topic.LEADING, index)


def _bold_move(seat: int, hand: Hand, move: Move) -> list[Notice]:
    if move is Move.SPLIT and hand.cards[0].points == TEN_POINTS:
        return [Notice(Topic.SPLIT_TENS, seat)]
    if move is Move.DOUBLE and not hand.soft and hand.total >= LOWEST_BOLD_DOUBLE:
        return [Notice(Topic.BOLD_DOUBLE, seat, hand.total)]
    if move is Move.HIT and not hand.soft and hand.total >= DEALER_STANDS_ON:
        return [Notice(Topic.BOLD_HIT, seat, hand.total)]
    return []


def _fine_hand(seat: int, hand: Hand) -> list[Notice]:
    if hand.blackjack:
        return [Notice(Topic.BLACKJACK, seat)]
    if len(hand) == LONG_HAND and not hand.bust:
        return [Notice(Topic.FIVE_CARDS, seat)]
    return [Notice(Topic.TWENTY_ONE, seat)] if hand.total == TWENTY_ONE else []


def _dealers_hand(view: TableView) -> list[Notice]:
    hand = Hand(view.dealer)
    if hand.blackjack:
        return [Notice(Topic.BLACKJACK, None)]
    if len(hand) >= LONG_HAND and not view.rules.dealer_hits(hand.total, hand.soft):
        return [Notice(Topic.LONG_BUST if hand.bust else Topic.LONG_DRAW, None, len(hand))]
    return []


def _peoples_wins(view: TableView) -> Iterator[Notice]:
    """Those that the table celebrates."""
    for index, seat in enumerate(view.seats):
        if seat.human and seat.net >= BIG_WIN_MINIMUMS * view.rules.min_bet * DOLLAR:
            yield Notice(Topic.BIG_WIN, index)
        if seat.human and seat.net > 0 and seat.hands[0].natural:
            yield Notice(Topic.BLACKJACK, index)


def _people_gone_broke(view: TableView) -> Iterator[Notice]:
    """A computer player leaves instead, which is an event of its own."""
    for index, seat in enumerate(view.seats):
        if seat.human and seat.hands and not _can_bet(view, index):
            yield Notice(Topic.BROKE, index)


def _can_bet(view: TableView, seat: int) -> bool:
    return view.seats[seat].bankroll >= view.rules.min_bet * DOLLAR
