"""How the records put counts, times, moves and mistakes into words."""

import time

from game.engine import Move, MoveWanted, Offer, TableView, format_money
from game.engine.spots import spots_of
from game.odds.words import move_name, side_bet_words
from game.training.standards import AnyStandard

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


def move_label(wanted: MoveWanted, move: Move) -> str:
    if wanted.offer is Offer.EVEN_MONEY and move is Move.INSURE:
        return "Even money"
    return move_name(wanted, move).capitalize()


def was_best(wanted: MoveWanted, move: Move) -> str:
    """`Doubling was best.`"""
    if wanted.is_free(move) or wanted.is_rescue(move):
        return f"The {move_name(wanted, move)} was best."
    offer = "" if wanted.offer is Offer.PLAY else f" {wanted.offer}"
    return f"{_DOING[move]}{offer} was best."


def correction(wanted: MoveWanted, better: Move, standard: AnyStandard) -> str:
    """`Basic strategy says stand`."""
    return f"{standard.label} says {move_label(wanted, better).lower()}"


def side_bets_in_words(view: TableView, seat: int) -> str:
    """A line for each that a person won or lost, such as `Spot 2: 21+3 lost $5.`"""
    spots, lines = spots_of(view.seats, seat), []
    for number, spot in enumerate(spots, 1):
        where = f"Spot {number}: " if len(spots) > 1 else ""
        lines += [f"{where}{side_bet_words(stake)}." for stake in view.seats[spot].side_bets if stake.net]
    return "\n".join(lines)
