"""Profiles, the saved game and the history, in one SQLite file. design/saving.md describes the format."""

from game.storage.decks import FinishedDeck
from game.storage.gradebook import CareerPoint, CellRecord, MistakeNote
from game.storage.grades import Decision, Grades, SeatGrade, Totals, Verdict
from game.storage.history import RoundRecord
from game.storage.profiles import Profile
from game.storage.record import GameRecord
from game.storage.store import SavedGame, Store

__all__ = [
    "CareerPoint",
    "CellRecord",
    "Decision",
    "FinishedDeck",
    "GameRecord",
    "Grades",
    "MistakeNote",
    "Profile",
    "RoundRecord",
    "SavedGame",
    "SeatGrade",
    "Store",
    "Totals",
    "Verdict",
]
