"""The suite on dealing from the deck to the players."""

from collections.abc import Iterator

from game.engine import Card, Deck, TableView
from game.files.scenarios import Scenario
from game.testing.dealing import deal_hands
from game.testing.suite import REFUSED, Check, attempt, built_in_scenarios
from game.testing.suites.small_games import bet, staged_game


def checks() -> Iterator[Check | Scenario]:
    yield Check("The top card is dealt first", "2C", lambda: Deck().deal())
    yield Check("Cards go round one at a time", "2C 2S 3H", lambda: deal_hands(Deck(), 3, 3)[0].cards)
    yield Check("Two hands of five leave 42", 42, lambda: len(_remainder(2, 5)))
    yield Check("Four hands of 13 leave none", 0, lambda: len(_remainder(4, 13)))
    yield Check("Two hands of 27 are too many", REFUSED, lambda: attempt(lambda: _remainder(2, 27)))
    yield Check("An empty deck deals nothing", REFUSED, lambda: attempt(Deck.of([]).deal))
    yield Check("Seat 1 gets the first and fourth cards", "2S 5S", lambda: _cards_of(0))
    yield Check("Seat 2 gets the second and fifth", "3S 6S", lambda: _cards_of(1))
    yield Check("The dealer shows only the third", "4S", lambda: _opening_deal().dealer)
    yield Check("Six cards have left the deck", 46, lambda: _opening_deal().cards_left)
    yield Check("The hole card is still unseen", 47, lambda: sum(_opening_deal().unseen))
    yield from built_in_scenarios("dealing")


def _remainder(players: int, cards_each: int) -> Deck:
    deck = Deck()
    deal_hands(deck, players, cards_each)
    return deck


def _opening_deal() -> TableView:
    return bet(staged_game("2S 3S 4S 5S 6S 7S", (100, 100)), 10, 10).view()


def _cards_of(seat: int) -> tuple[Card, ...]:
    return _opening_deal().seats[seat].hands[0].cards
