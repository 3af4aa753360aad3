"""The suite on side bets."""

from collections.abc import Iterator
from functools import partial

from game.engine import DOLLAR, Bet, Card, Rules, SideBet
from game.files.scenarios import Scenario
from game.testing.suite import REFUSED, Check, attempt, built_in_scenarios
from game.testing.suites.small_games import CLASSIC, staged_game

_OFFERED = Rules(perfect_pairs=True)


def checks() -> Iterator[Check | Scenario]:
    yield from built_in_scenarios("side_bets")
    yield Check("A 2 3 is a straight", "straight", partial(_poker_hand, "AS 2H 3D"))
    yield Check("Q K A is a straight", "straight", partial(_poker_hand, "QS KH AD"))
    yield Check("K A 2 is no straight", "nothing", partial(_poker_hand, "KS AH 2D"))
    yield Check("A side bet may equal the bet", "accepted", partial(_try_side_bet, 10, 10))
    yield Check("$11 cannot go beside a bet of $10", REFUSED, partial(_try_side_bet, 10, 11))
    yield Check("A side bet needs a bet beside it", REFUSED, partial(_try_side_bet, 0, 5))
    yield Check("$60 and $50 cannot be bet with $100", REFUSED, partial(_try_side_bet, 60, 50))
    yield Check("Classic takes no side bets", REFUSED, partial(_try_side_bet, 10, 5, CLASSIC))


def _poker_hand(cards: str) -> str:
    return SideBet.TWENTY_ONE_PLUS_THREE.line_for(*map(Card.parse, cards.split())) or "nothing"


def _try_side_bet(dollars: int, beside: int, rules: Rules = _OFFERED) -> str:
    game = staged_game(rules=rules)
    return attempt(lambda: game.apply(Bet(0, dollars * DOLLAR, perfect_pairs=beside * DOLLAR)))
