"""The engine alone plays each reference round to its known result."""

import pytest

from game.engine import BetWanted, Game, Hand, MoveWanted, Play, Refused
from tests.support.reference_rounds import REFERENCE_ROUNDS


def test_the_reference_files_are_read_in_full():
    assert len(REFERENCE_ROUNDS) == 23 + 150 + 300


@pytest.mark.parametrize("known", REFERENCE_ROUNDS, ids=lambda known: known.name)
def test_reference_round(known):
    game = Game(known.rules, known.players(), stack=known.stack)
    game.start()
    game.apply(known.bet(0))
    while isinstance(game.prompt, BetWanted) and game.view().round_open:
        game.apply(known.bet(game.prompt.seat))
    for move, refused in known.moves:
        assert isinstance(game.prompt, MoveWanted)
        if refused:
            with pytest.raises(Refused):
                game.apply(Play(game.prompt.seat, move))
        else:
            game.apply(Play(game.prompt.seat, move))
    view = game.view()
    assert not view.round_open
    assert tuple(seat.net for seat in view.seats) == known.net
    assert all(player.bankroll == known.bankroll + player.net for player in view.players.values())
    assert known.dealer in (None, Hand(view.dealer).total)
    assert known.cards_used in (None, view.cards_on_table)
