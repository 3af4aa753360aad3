"""The suite on Spanish 21."""

from collections.abc import Iterator

from game.engine import Rank, Rules
from game.files.scenarios import Scenario
from game.testing.suite import REFUSED, Check, attempt, built_in_scenarios
from game.testing.suites.small_games import staged_game

_SPANISH = Rules(variant="spanish-21")


def checks() -> Iterator[Check | Scenario]:
    yield Check("A Spanish deck has 48 cards", 48, lambda: len(_SPANISH.new_deck()))
    yield Check("None of them is a 10", 0, lambda: sum(card.rank is Rank.TEN for card in _SPANISH.new_deck()))
    yield Check("A 10 cannot be stacked", REFUSED, lambda: attempt(lambda: staged_game("10", rules=_SPANISH)))
    yield from built_in_scenarios("spanish_21")
