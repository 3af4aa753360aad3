"""Shuffle one deck, deal it a card at a time to each player, and show the hands and the remainder."""

import argparse

from game.cli.console import ask
from game.cli.flags import add_seed_flag
from game.cli.status import SUCCESS
from game.engine import Deck
from game.testing import deal_hands, read_cards_each, read_player_count


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--players", metavar="P", help="how many players, 1 to 52; asked for if left out")
    parser.add_argument("--cards", metavar="C", help="how many cards each player gets; asked for if left out")
    add_seed_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    players = read_player_count(_given_or_asked(arguments.players, "Enter the number of players: "))
    cards = _given_or_asked(arguments.cards, "Enter the number of cards per player: ")
    deck = Deck()
    deck.shuffle(arguments.seed)
    for number, hand in enumerate(deal_hands(deck, players, read_cards_each(cards, players)), start=1):
        print(f"Hand #{number} is:")
        print(*hand)
    print("Remainder of deck:")
    print(deck)
    return SUCCESS


def _given_or_asked(given: str | None, question: str) -> str:
    return (ask(question) or "") if given is None else given
