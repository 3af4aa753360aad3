"""The engine alone plays each reference round to its known result."""

import pytest

from game.engine import Bet, Game, Hand, MoveWanted, Play, Player, Refused
from tests.support.reference_rounds import REFERENCE_ROUNDS


def test_the_reference_files_are_read_in_full():
    assert len(REFERENCE_ROUNDS) == 23 + 150


@pytest.mark.parametrize("known", REFERENCE_ROUNDS, ids=lambda known: known.name)
def test_reference_round(known):
    players = [Player(f"P{seat}", known.bankroll) for seat in range(len(known.bets))]
    game = Game(known.rules, players, stack=known.stack)
    game.start()
    for seat, bet in enumerate(known.bets):
        game.apply(Bet(seat, bet))
    for move, refused in known.moves:
        assert isinstance(game.prompt, MoveWanted)
        if refused:
            with pytest.raises(Refused):
                game.apply(Play(game.prompt.seat, move))
        else:
            game.apply(Play(game.prompt.seat, move))
    view = game.view()
    assert not view.round_open
    assert tuple(seat.bankroll - known.bankroll for seat in view.seats) == known.net
    assert known.dealer in (None, Hand(view.dealer).total)
    assert known.cards_used in (None, view.cards_on_table)
