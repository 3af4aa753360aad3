"""The computer players, and the seating of a game."""

from game.players.roster import CHARACTERS, STYLES, strategy_for
from game.players.seating import Seat, Setup, seats_for
from game.players.strategy import Strategy

__all__ = ["CHARACTERS", "STYLES", "Seat", "Setup", "Strategy", "seats_for", "strategy_for"]
