"""Chosen cards in a real game, which cannot tell them from luck: only its shuffles are tampered with."""

from contextlib import contextmanager

import pytest

from game.engine import Bet, BetWanted, Deck, Move, Play, Rules, Stack
from game.engine.shoe import Shoe
from game.engine.shuffle import Shuffle
from game.players import Setup, seats_for
from game.saved_games import end_game, start_game

MOVES = {
    "h": Move.HIT,
    "s": Move.STAND,
    "d": Move.DOUBLE,
    "p": Move.SPLIT,
    "r": Move.SURRENDER,
    "n": Move.DECLINE,
}


@contextmanager
def dealing(cards, rules):
    """Every round comes from a fresh shuffle, and begins with these cards, or those that `cards()` gives."""
    shuffled, end_round = Shuffle.deck, Shoe.end_round

    def deck(shuffle):
        top = list(Stack.parse(cards() if callable(cards) else cards, rules.decks).cards)
        rest = list(shuffled(shuffle).cards)
        for card in top:
            rest.remove(card)
        burned = [] if rules.shuffle == "last-card" else [rest.pop()]
        return Deck.of(burned + top + rest)

    def end_and_shuffle(shoe, seats):
        end_round(shoe, seats)
        shoe.shuffle_due = True

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Shuffle, "deck", deck)
        patch.setattr(Shoe, "end_round", end_and_shuffle)
        yield


def play_round(session, moves=""):
    """People bet the minimum, make these moves by their keys, and then stand."""
    moves, number = iter(moves), session.game.view().round + 1
    session.play_computers()
    while (view := session.game.view()).round < number or view.round_open:
        wanted = session.prompt
        if session.computer_prompt:
            session.play_computer(wanted)
        elif isinstance(wanted, BetWanted):
            session.submit(Bet(wanted.seat, wanted.least))
        else:
            session.submit(Play(wanted.seat, MOVES[next(moves, "s" if Move.STAND in wanted.moves else "n")]))


def real_round(store, cards, moves="", rules=None, seats="human", **setup):
    """A game of one round. `seats` may be Seats."""
    rules = rules or Rules()
    seats = seats_for(seats.split(",")) if isinstance(seats, str) else seats
    with dealing(cards, rules):
        session = start_game(store, Setup(rules, seats, **setup))
        session.start()
        play_round(session, moves)
        end_game(session)
