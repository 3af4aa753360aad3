"""The suite on several spots."""

from collections.abc import Iterator

from game.engine import DOLLAR, Game, Player, Stack, format_money
from game.files.scenarios import Scenario
from game.testing.suite import REFUSED, Check, attempt, built_in_scenarios
from game.testing.suites.small_games import CLASSIC, bet, stand

_A_WIN_AND_A_LOSS = "K 10 9 Q 7 9"


def checks() -> Iterator[Check | Scenario]:
    yield from built_in_scenarios("spots")
    yield Check("Bets of $30 and $20 leave $50 of $100", "$50", _bankroll_after_two_bets)
    yield Check("$100 cannot cover $60 and $50", REFUSED, lambda: attempt(lambda: bet(_seated(2), 60, 50)))
    yield Check("Both spots count in one tally", "1 won, 1 lost, 0 pushed", _tally_after_a_round)
    yield Check("Three spots are one player", 1, lambda: len(_seated(3).view().players))
    yield Check("Nobody holds four spots", REFUSED, lambda: attempt(lambda: _seated(4)))


def _seated(spots: int) -> Game:
    """A started game, in which one person with $100 holds every seat."""
    players = [Player("Ann", 100 * DOLLAR, extra_spot=seat > 0) for seat in range(spots)]
    game = Game(CLASSIC, players, seed=0, stack=Stack.parse(_A_WIN_AND_A_LOSS, CLASSIC.decks))
    game.start()
    return game


def _bankroll_after_two_bets() -> str:
    return format_money(bet(_seated(2), 30, 20).view().player_at(0).bankroll)


def _tally_after_a_round() -> str:
    return str(stand(bet(_seated(2), 10, 10)).view().player_at(0).tally)
