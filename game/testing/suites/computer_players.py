"""The suite on the three casual computer players."""

from collections.abc import Generator, Iterator
from functools import partial

from game.engine import DOLLAR, BetWanted, Move, MoveWanted, Rules, format_money
from game.engine.randomness import Stream
from game.players import Setup, seats_for, strategy_for
from game.session import Session
from game.testing.suite import Check
from game.testing.suites.small_games import CLASSIC, bet, staged_game

MOODS = 41
"""How many times a decision is put to a player, to find the usual answer of one who plays by feel."""
ROUNDS = 20

_MOVES = (
    ("Cautious hits 11, which cannot bust", "cautious", "5 10 6 9", Move.HIT),
    ("Cautious stands on 12, which could", "cautious", "10 K 2 9", Move.STAND),
    ("Cautious takes even money", "cautious", "A A K 9", Move.INSURE),
    ("Copycat hits 16, even against a 6", "copycat", "10 6 6 9", Move.HIT),
    ("Copycat stands on soft 17", "copycat", "A 9 6 9", Move.STAND),
    ("Copycat never splits", "copycat", "8 6 8 9", Move.HIT),
    ("Copycat declines insurance", "copycat", "10 A 9 9", Move.DECLINE),
    ("Hunch usually doubles 11", "hunch", "5 6 6 9", Move.DOUBLE),
    ("Hunch usually splits aces", "hunch", "A 6 A 9", Move.SPLIT),
    ("Hunch stands on 19", "hunch", "10 6 9 9", Move.STAND),
)


def checks() -> Iterator[Check]:
    for name, style, cards, move in _MOVES:
        yield Check(name, move, partial(_usual_move, style, cards))
    soft_17 = partial(_usual_move, "copycat", "A 9 6 9", Rules(hit_soft_17=True))
    yield Check("Copycat hits soft 17 if the dealer does", Move.HIT, soft_17)
    yield Check("Cautious bets the minimum after a loss", "$5", partial(_bet_after_losing_20, "cautious"))
    yield Check("Hunch chases a $20 loss", "$40", partial(_bet_after_losing_20, "hunch"))
    yield Check(f"All three play {ROUNDS} rounds by the rules", ROUNDS, _rounds_played)


def _usual_move(style: str, cards: str, rules: Rules = CLASSIC) -> Move:
    wanted = bet(staged_game(cards, rules=rules), 10).prompt
    assert isinstance(wanted, MoveWanted), "no move was asked for"
    moves = [strategy_for(style).move(wanted, Stream(mood)) for mood in range(MOODS)]
    return max(Move, key=moves.count)


def _bet_after_losing_20(style: str) -> str:
    wanted = bet(staged_game("10 K 9 A", (1000,)), 20).prompt
    assert isinstance(wanted, BetWanted), "no bet was asked for"
    return format_money(strategy_for(style).bet(wanted, Stream(0)))


def _rounds_played() -> Generator[None, None, int]:
    seats = seats_for(("cautious", "copycat", "hunch"))
    session = Session(Setup(seats=seats, stake=10_000 * DOLLAR, match_rounds=ROUNDS, seed=1))
    session.start()
    while (prompt := session.computer_prompt) is not None:
        session.play_computer(prompt)
        yield
    return session.game.view().round
