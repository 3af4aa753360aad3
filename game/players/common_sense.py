"""What a player who has never read a chart can still see at a glance."""

from game.engine import Move, MoveWanted
from game.engine.card import ACE_POINTS
from game.engine.rules import DEALER_STANDS_ON

HIGHEST_SAFE_TOTAL = 11
WEAKEST_STRONG_CARD = 7
_FIVE = 5


def cannot_bust(wanted: MoveWanted) -> bool:
    return wanted.soft or wanted.total <= HIGHEST_SAFE_TOTAL


def faces_a_strong_card(wanted: MoveWanted) -> bool:
    return wanted.up.points == ACE_POINTS or wanted.up.points >= WEAKEST_STRONG_CARD


def looks_beaten(wanted: MoveWanted) -> bool:
    """Whether standing wins only if the dealer busts, and the dealer is unlikely to."""
    return wanted.total < DEALER_STANDS_ON and faces_a_strong_card(wanted)


def one_short_of_a_charlie(wanted: MoveWanted) -> bool:
    return wanted.rules.is_charlie(len(wanted.cards) + 1)


def free_move(wanted: MoveWanted) -> Move | None:
    """The double or split that the house would pay for, if it is worth having. Two fives are a good 10."""
    if not wanted.rules.game.has_tokens:
        return None
    fives = wanted.cards[0].points == _FIVE
    worth_having = (Move.DOUBLE,) if fives else (Move.DOUBLE, Move.SPLIT)
    return next((move for move in worth_having if wanted.is_free(move) and wanted.allows(move)), None)
