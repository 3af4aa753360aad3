"""The suite on shuffling."""

from collections.abc import Generator, Iterator
from functools import partial

from game.engine import Deck, Game, Player, Rules
from game.testing.shuffle_test import Shuffler, ShuffleTest, classroom_shuffle, deck_shuffle
from game.testing.suite import Check
from game.testing.suites.small_games import bet, staged_game, stand

QUICK_SAMPLE = 2080
SHUFFLES_A_STEP = 20


def checks() -> Iterator[Check]:
    yield Check("A shuffle keeps every card", True, lambda: sorted(deck_shuffle(1)) == list(Deck()))
    yield Check("A shuffle changes the order", True, lambda: list(deck_shuffle(1)) != list(Deck()))
    yield Check("The same seed gives the same order", True, lambda: deck_shuffle(7) == deck_shuffle(7))
    yield Check("Another seed gives another order", True, lambda: deck_shuffle(7) != deck_shuffle(8))
    yield Check("Sorting undoes a shuffle", "2C 2D 2H 2S 3C", _top_after_sorting)
    yield Check("No card favours any place", "No sign of bias", partial(_verdict_on, deck_shuffle))
    yield Check("The classroom shuffle is caught", "Biased", partial(_verdict_on, classroom_shuffle))
    yield Check("One card is burned after a shuffle", 1, partial(_cards_burned, Rules()))
    yield Check("A last-card table burns none", 0, partial(_cards_burned, Rules(shuffle="last-card")))
    yield Check("One round does not reach the cut card", False, partial(_shuffle_due, Rules()))
    every_round = Rules(shuffle="every-round")
    yield Check("An every-round table shuffles after one", True, partial(_shuffle_due, every_round))


def _top_after_sorting() -> object:
    deck = Deck.of(deck_shuffle(1))
    deck.sort()
    return deck.cards[:5]


def _verdict_on(shuffler: Shuffler) -> Generator[None, None, str]:
    test = ShuffleTest(shuffler, seed=1, sample_size=QUICK_SAMPLE)
    while test.verdict is None:
        test.advance(SHUFFLES_A_STEP)
        yield
    return test.verdict.headline


def _cards_burned(rules: Rules) -> int:
    game = Game(rules, [Player("Ann")], seed=0)
    game.start()
    return game.view().discards


def _shuffle_due(rules: Rules) -> bool:
    return stand(bet(staged_game("10 9 K 8", rules=rules), 10)).view().shuffle_due
