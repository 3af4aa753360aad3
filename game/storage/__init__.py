"""Profiles, the saved game and the history, in one SQLite file. design/saving.md describes the format."""

from game.storage.decks import FinishedDeck as FinishedDeck
from game.storage.gradebook import CareerPoint as CareerPoint
from game.storage.gradebook import CellRecord as CellRecord
from game.storage.gradebook import MistakeNote as MistakeNote
from game.storage.grades import Decision as Decision
from game.storage.grades import Grades as Grades
from game.storage.grades import SeatGrade as SeatGrade
from game.storage.grades import Totals as Totals
from game.storage.grades import Verdict as Verdict
from game.storage.history import RoundRecord as RoundRecord
from game.storage.profiles import Profile as Profile
from game.storage.record import GameRecord as GameRecord
from game.storage.store import SavedGame as SavedGame
from game.storage.store import Store as Store
