"""Sets up small games for the suites."""

from game.engine import DOLLAR, Bet, Game, Move, MoveWanted, Play, Player, Rules, Stack

CLASSIC = Rules()
NAMES = ("Ann", "Bob", "Cy")


def staged_game(
    cards: str = "",
    dollars: tuple[int, ...] = (100,),
    rules: Rules = CLASSIC,
    *,
    discards: str | None = None,
    match_rounds: int | None = None,
) -> Game:
    """A started game, with `cards` on top of the deck and a person for each bankroll."""
    players = [Player(name, bankroll * DOLLAR) for name, bankroll in zip(NAMES, dollars, strict=False)]
    stack = Stack.parse(cards, rules.decks, discards)
    game = Game(rules, players, seed=0, stack=stack, match_rounds=match_rounds)
    game.start()
    return game


def bet(game: Game, *dollars: int) -> Game:
    """Place a bet for each seat in order."""
    for seat, amount in enumerate(dollars):
        game.apply(Bet(seat, amount * DOLLAR))
    return game


def stand(game: Game) -> Game:
    """Stand on every hand that is left in the round."""
    while isinstance(wanted := game.prompt, MoveWanted):
        game.apply(Play(wanted.seat, Move.STAND))
    return game
