"""Asks each of the table's prompts in words, and reads the answer as a command."""

from game.cli.terminal.wording import either, hand_owner
from game.engine import (
    BadInput,
    Bet,
    BetWanted,
    CashOut,
    Command,
    DeckChoiceWanted,
    Move,
    MoveWanted,
    Offer,
    Play,
    Prompt,
    TableView,
    TakeFreshDeck,
    format_money,
)
from game.engine.errors import quoted
from game.engine.money import read_dollars
from game.engine.rules import insurance_stake

HELP = (
    "To bet: whole dollars, such as 25 or 5k, Enter for the amount offered, or sit out.",
    "To play: hit (h), stand (s), double (d), split (p), surrender (r), and yes (y) or no (n).",
    "hint (?): what basic strategy would do, and why.",
    "chart (c): the strategy chart's row for this hand, or between rounds all of it.",
    "table: the hands, the bankrolls and the tallies.",
    "review: how much of the result so far was the edge, mistakes and luck.",
    "deck: the order of the last finished deck, to check against its fingerprint.",
    "rules: how the game is played at this table.",
    "cash out: end the game, between rounds.",
    "quit (q): leave the game as it stands.",
)

YES, NO = ("y", "yes"), ("n", "no")
_MOVES = {
    **{str(move): move for move in Move},
    "h": Move.HIT,
    "s": Move.STAND,
    "d": Move.DOUBLE,
    "p": Move.SPLIT,
    "r": Move.SURRENDER,
    **dict.fromkeys(YES, Move.INSURE),
    **dict.fromkeys(NO, Move.DECLINE),
}


def question(prompt: Prompt, view: TableView) -> str:
    if isinstance(prompt, DeckChoiceWanted):
        return "The deck is finished. Play on with a fresh deck, yes or no? "
    seat = view.seats[prompt.seat]
    if isinstance(prompt, BetWanted):
        limits = f"{format_money(prompt.least)} to {format_money(prompt.most)}"
        return f"{seat.name}: your bet, {limits} (Enter for {format_money(prompt.offered)})? "
    if prompt.offer is Offer.EVEN_MONEY:
        return f"{seat.name}: take even money, a sure {format_money(prompt.bet)}, yes or no? "
    if prompt.offer is Offer.INSURANCE:
        return f"{seat.name}: take insurance for {format_money(insurance_stake(prompt.bet))}, yes or no? "
    position = f"{seat.hands[prompt.hand].scored().describe()} against the {prompt.up.rank.name.lower()}"
    return f"{hand_owner(seat, prompt.hand)}: {position}. {either(prompt.moves).capitalize()}? "


def read_command(prompt: Prompt, answer: str) -> Command:
    """The command that an answer in lower case means, legal or not. Raises BadInput if it means none."""
    if answer in ("cash out", "cashout"):
        return CashOut()
    if isinstance(prompt, BetWanted):
        return Bet(prompt.seat, _read_bet(prompt, answer))
    if isinstance(prompt, MoveWanted) and answer in _MOVES:
        return Play(prompt.seat, _MOVES[answer])
    if isinstance(prompt, DeckChoiceWanted) and answer in YES + NO:
        return TakeFreshDeck() if answer in YES else CashOut()
    choices = prompt.moves if isinstance(prompt, MoveWanted) and prompt.offer is Offer.PLAY else ("yes", "no")
    mistake = f"{quoted(answer)} is not a choice. " if answer else ""
    raise BadInput(f"{mistake}Type {either((*choices, 'help'))}.")


def _read_bet(wanted: BetWanted, answer: str) -> int:
    if answer in ("sit out", "sit"):
        return 0
    return read_dollars(answer.removeprefix("bet ")) if answer else wanted.offered
