"""The coach's sentence where a special rule is what decides a move: a rescue, a token or a bonus.

>>> from game.engine import PRESETS
>>> from game.odds import situation
>>> wanted = situation(PRESETS["free-bet"], "5 4", "A", bet=1000)
>>> special_reason(wanted, Move.DOUBLE, {Move.HIT: -150.0, Move.DOUBLE: 80.0}, bust=0.0)
'The double is free: the token pays $10 if you win, and costs nothing if you lose.'
"""

from collections import Counter
from collections.abc import Mapping

from game.engine import Bonus, Deck, Hand, Move, MoveWanted, format_change, format_money
from game.engine.rules import DEALER_STANDS_ON
from game.odds.words import hand_against, hand_name, odds_of, percent

_CARD_OF_EACH_VALUE = {card.points: card for card in Deck()}


def special_reason(wanted: MoveWanted, move: Move, values: Mapping[Move, float], bust: float) -> str | None:
    """None where the move is best for an ordinary reason. Pre: it is the best of `values`, in cents."""
    if wanted.doubled:
        return _about_the_rescue(wanted, move, values)
    if wanted.is_free(move):
        return _about_a_free_move(wanted, move)
    if wanted.token and move is Move.HIT and (bust > 0 or wanted.total > DEALER_STANDS_ON):
        return _about_a_token(wanted, values)
    if move in (Move.HIT, Move.DOUBLE) and len(wanted.cards) > 2:  # 6-7-8 is seldom what tips two cards.
        return _about_a_bonus(wanted, move, bust)
    return None


def _about_the_rescue(wanted: MoveWanted, move: Move, values: Mapping[Move, float]) -> str | None:
    standing, rescued = round(values[Move.STAND]), round(values[Move.SURRENDER])
    if standing == rescued:
        return None
    cost = f"rescue costs {format_money(-rescued)}"
    if move is Move.SURRENDER:
        return (
            f"A {cost}; standing on {hand_against(wanted, move)} loses {format_money(-standing)} on average."
        )
    return f"Standing on {hand_name(wanted, move)} is worth {format_change(standing)} on average; a {cost}."


def _about_a_free_move(wanted: MoveWanted, move: Move) -> str:
    token = format_money(wanted.bet)
    if move is Move.SPLIT:
        return f"The split is free: the new hand's token can win {token}, and costs nothing to lose."
    return f"The double is free: the token pays {token} if you win, and costs nothing if you lose."


def _about_a_token(wanted: MoveWanted, values: Mapping[Move, float]) -> str | None:
    """A token's value is its chance of winning, unless a later double could add chips to it."""
    hitting, standing = (percent(values[move] / wanted.bet) for move in (Move.HIT, Move.STAND))
    if hitting == standing or wanted.rules.double_any_cards:
        return None
    return f"With a token, a push is no better than a loss. Hitting wins {hitting}, and standing {standing}."


def _about_a_bonus(wanted: MoveWanted, move: Move, bust: float) -> str | None:
    making: Counter[Bonus] = Counter()
    for points, card in _CARD_OF_EACH_VALUE.items():
        hand = Hand((*wanted.cards, card))
        hand.doubled = move is Move.DOUBLE
        if bonus := wanted.rules.bonus_for(hand):
            making[bonus] += wanted.unseen[points - 1]
    if not making.total():
        return None
    bonus, cards = making.most_common(1)[0]
    share = cards / sum(wanted.unseen)
    make = "Any card makes" if share == 1 else f"{percent(share)} of the unseen cards make"
    if bonus is Bonus.CHARLIE:
        return f"{make} a Charlie, which wins{', so double the stake' if move is Move.DOUBLE else ''}."
    undoubled = ", but not if you double" if bust == 0 and wanted.allows(Move.DOUBLE) else ""
    return f"{make} a {bonus}, which pays {odds_of(bonus)}{undoubled}."
