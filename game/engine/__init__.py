"""The rules of blackjack as a state machine: commands go in, events come out."""

from game.engine.card import Card, Rank, Suit
from game.engine.deck import Deck
from game.engine.errors import BadInput

__all__ = ["BadInput", "Card", "Deck", "Rank", "Suit"]
