"""The suite on how a game ends."""

from collections.abc import Iterator

from game.engine import DOLLAR, CashOut, Command, Ending, Game, Player, Rules, Stack, TakeFreshDeck
from game.testing.suite import REFUSED, Check, attempt
from game.testing.suites.small_games import bet, staged_game, stand

PLAYS_ON = "plays on"
_A_LOSS = "10 K 8 9"
_A_LOSS_AND_A_WIN = "10 K Q 8 J 9"
_TWO_WINS = "10 K Q J J 9"


def checks() -> Iterator[Check]:
    yield Check("Losing the last dollar ends the game", Ending.BROKE, lambda: _state(_after_losing(100)))
    yield Check("So does being left with $4", Ending.BROKE, lambda: _state(_after_losing(96)))
    yield Check("$5 is enough to play on", PLAYS_ON, lambda: _state(_after_losing(95)))
    yield Check("One broke person of two does not end it", PLAYS_ON, _one_of_two_broke)
    yield Check("Cashing out ends it", Ending.CASHED_OUT, lambda: _state(staged_game(), CashOut()))
    yield Check("No cashing out in mid-round", REFUSED, _cash_out_in_mid_round)
    yield Check("A match ends after its last round", Ending.MATCH_OVER, lambda: _state(_match(_TWO_WINS)))
    yield Check("Most money wins a match", "Bob", lambda: _winners(_match(_A_LOSS_AND_A_WIN)))
    yield Check("A tie is shared", "Ann Bob", lambda: _winners(_match(_TWO_WINS)))
    yield Check("Declining a fresh deck ends it", Ending.DECK_FINISHED, lambda: _at_last_card(CashOut()))
    yield Check("Taking a fresh deck does not", PLAYS_ON, lambda: _at_last_card(TakeFreshDeck()))
    yield Check("A broke computer player leaves", True, _broke_computer_leaves)
    yield Check("No bet after the end", REFUSED, _bet_after_the_end)


def _state(game: Game, command: Command | None = None) -> str:
    if command is not None:
        game.apply(command)
    return game.view().ending or PLAYS_ON


def _after_losing(dollars: int) -> Game:
    return stand(bet(staged_game(_A_LOSS), dollars))


def _one_of_two_broke() -> str:
    return _state(stand(bet(staged_game(_A_LOSS_AND_A_WIN, (10, 10)), 10, 10)))


def _cash_out_in_mid_round() -> str:
    game = bet(staged_game(_A_LOSS), 10)
    return attempt(lambda: game.apply(CashOut()))


def _match(cards: str) -> Game:
    return stand(bet(staged_game(cards, (100, 100), match_rounds=1), 10, 10))


def _winners(game: Game) -> list[str]:
    view = game.view()
    return [view.seats[seat].name for seat in view.winners]


def _at_last_card(choice: Command) -> str:
    game = staged_game(_A_LOSS, rules=Rules(shuffle="last-card"), discards="")
    return _state(stand(bet(game, 10)), choice)


def _broke_computer_leaves() -> bool:
    players = [Player("Ann"), Player("Tex", 5 * DOLLAR, "hunch")]
    game = Game(Rules(), players, seed=0, stack=Stack.parse(_A_LOSS, decks=1))
    game.start()
    return stand(bet(game, 0, 5)).view().seats[1].left


def _bet_after_the_end() -> str:
    game = _match(_TWO_WINS)
    return attempt(lambda: bet(game, 10))
