"""How the records put counts, times, moves and mistakes into words."""

import time

from game.engine import Move, MoveWanted, Offer, SideStake, format_money
from game.training.coach import Standard

_DOING = {
    Move.HIT: "Hitting",
    Move.STAND: "Standing",
    Move.DOUBLE: "Doubling",
    Move.SPLIT: "Splitting",
    Move.SURRENDER: "Surrendering",
    Move.INSURE: "Taking",
    Move.DECLINE: "Declining",
}


def when(seconds: float) -> str:
    """`3 May, 21:05`, or with the year in place of the time if it is not this one."""
    moment = time.localtime(seconds)
    this_year = moment.tm_year == time.localtime().tm_year
    return time.strftime("%d %b, %H:%M" if this_year else "%d %b %Y", moment).lstrip("0")


def cost_in_words(cents: float) -> str:
    return format_money(round(cents)) if round(cents) else "under 1¢"


def move_name(wanted: MoveWanted, move: Move) -> str:
    if wanted.offer is Offer.EVEN_MONEY and move is Move.INSURE:
        return "Even money"
    if wanted.doubled and move is Move.SURRENDER:
        return "Rescue"
    return f"Free {move}" if wanted.is_free(move) else move.capitalize()


def was_best(wanted: MoveWanted, move: Move) -> str:
    """`Doubling was best.`"""
    if wanted.is_free(move) or (wanted.doubled and move is Move.SURRENDER):
        return f"The {move_name(wanted, move).lower()} was best."
    offer = "" if wanted.offer is Offer.PLAY else f" {wanted.offer}"
    return f"{_DOING[move]}{offer} was best."


def correction(wanted: MoveWanted, better: Move, standard: Standard) -> str:
    """`Basic strategy says stand`."""
    return f"{standard.label} says {move_name(wanted, better).lower()}"


def side_bet_in_words(stake: SideStake) -> str:
    """`Perfect Pairs won $60: coloured pair.` Pre: it was won or lost."""
    if stake.line is None:
        return f"{stake.kind.label} lost {format_money(stake.cents)}."
    return f"{stake.kind.label} won {format_money(stake.net or 0)}: {stake.line}."
