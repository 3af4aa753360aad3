"""The rules of blackjack as a state machine: commands go in, events come out."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.engine import events
    from game.engine.card import Card, Rank, Suit
    from game.engine.commands import Bet, CashOut, ChangeShoe, Command, Move, Play, TakeFreshDeck
    from game.engine.deck import Deck
    from game.engine.errors import BadInput, OutOfCards, Refused
    from game.engine.events import Ending, Event
    from game.engine.following import follow
    from game.engine.game import Game
    from game.engine.hand import Bonus, Hand, Outcome
    from game.engine.money import DOLLAR, format_change, format_money
    from game.engine.phases import TRANSITIONS, Phase
    from game.engine.player import Player, Tally
    from game.engine.prompts import BetWanted, DeckChoiceWanted, MoveWanted, Offer, Prompt
    from game.engine.randomness import Stream
    from game.engine.rules import PRESETS, Rules
    from game.engine.side_bets import Line, SideBet, SideStake
    from game.engine.stack import Stack
    from game.engine.view import HandView, SeatView, TableView

__all__ = [
    "DOLLAR",
    "PRESETS",
    "TRANSITIONS",
    "BadInput",
    "Bet",
    "BetWanted",
    "Bonus",
    "Card",
    "CashOut",
    "ChangeShoe",
    "Command",
    "Deck",
    "DeckChoiceWanted",
    "Ending",
    "Event",
    "Game",
    "Hand",
    "HandView",
    "Line",
    "Move",
    "MoveWanted",
    "Offer",
    "OutOfCards",
    "Outcome",
    "Phase",
    "Play",
    "Player",
    "Prompt",
    "Rank",
    "Refused",
    "Rules",
    "SeatView",
    "SideBet",
    "SideStake",
    "Stack",
    "Stream",
    "Suit",
    "TableView",
    "TakeFreshDeck",
    "Tally",
    "events",
    "follow",
    "format_change",
    "format_money",
]

# Simplest first, so that whoever wants only a Card does not wait for the state machine to load.
_MODULES = (
    *("errors", "card", "randomness", "deck", "money", "hand", "side_bets", "rules", "player"),
    *("commands", "prompts", "events", "phases", "stack", "view", "following", "game"),
)

if not TYPE_CHECKING:

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

    def __getattr__(name: str) -> object:
        """Load each name when it is first asked for. The title screen opens sooner this way."""
        for module in _MODULES if name in __all__ else ():
            found = vars(import_module(f"{__name__}.{module}"))
            if name in found or name in globals():  # Importing `events` puts the module itself here.
                return globals().setdefault(name, found.get(name))
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
