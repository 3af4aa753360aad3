"""The suite on betting."""

from collections.abc import Iterator
from functools import partial

from game.engine import Bet, Game, format_money
from game.files.scenarios import Scenario
from game.testing.suite import REFUSED, Check, attempt, built_in_scenarios
from game.testing.suites.small_games import bet, staged_game

_QUIET_DEAL = "10 9 8 8"


def checks() -> Iterator[Check | Scenario]:
    yield Check("The minimum of $5 may be bet", "accepted", partial(_try_bet, 500))
    yield Check("The maximum of $500 may be bet", "accepted", partial(_try_bet, 50_000))
    yield Check("$4 is under the minimum", REFUSED, partial(_try_bet, 400))
    yield Check("$501 is over the maximum", REFUSED, partial(_try_bet, 50_100))
    yield Check("$7.50 is not whole dollars", REFUSED, partial(_try_bet, 750))
    yield Check("$30 cannot be bet with $20", REFUSED, partial(_try_bet, 3000, dollars=20))
    yield Check("A $30 stake leaves $70 of $100", "$70", lambda: _bankroll(bet(staged_game(_QUIET_DEAL), 30)))
    yield Check("A refused bet costs nothing", "$100", _bankroll_after_a_refusal)
    yield Check("No bet once the cards are out", REFUSED, _try_a_late_bet)
    yield from built_in_scenarios("betting")


def _try_bet(cents: int, dollars: int = 1000) -> str:
    game = staged_game(_QUIET_DEAL, (dollars,))
    return attempt(lambda: game.apply(Bet(0, cents)))


def _bankroll(game: Game) -> str:
    return format_money(game.view().seats[0].bankroll)


def _bankroll_after_a_refusal() -> str:
    game = staged_game(_QUIET_DEAL)
    attempt(lambda: bet(game, 4))
    return _bankroll(game)


def _try_a_late_bet() -> str:
    game = bet(staged_game(_QUIET_DEAL), 10)
    return attempt(lambda: bet(game, 10))
