"""Playing a tournament to win: betting by the standings, and what the person needs from a hand."""

from game.players.tournament.tactics import TACTICS as TACTICS
from game.players.tournament.tactics import tactics_for as tactics_for
