"""Profiles, the saved game and the history, in one SQLite file. design/saving.md describes it.

`format` says how things are written, `recovery` gets past damage, and `queries` asks about each noun.
"""

from game.storage.format.contents import Decision as Decision
from game.storage.format.contents import Grades as Grades
from game.storage.format.contents import Mark as Mark
from game.storage.format.contents import SeatGrade as SeatGrade
from game.storage.format.totals import Totals as Totals
from game.storage.queries.careers import CareerCounts as CareerCounts
from game.storage.queries.careers import CareerPoint as CareerPoint
from game.storage.queries.careers import CellRecord as CellRecord
from game.storage.queries.careers import TablePlayed as TablePlayed
from game.storage.queries.decks import FinishedDeck as FinishedDeck
from game.storage.queries.grades import MistakeNote as MistakeNote
from game.storage.queries.profiles import Profile as Profile
from game.storage.queries.rounds import RoundRecord as RoundRecord
from game.storage.queries.saves import SavedGame as SavedGame
from game.storage.recorder import GameRecord as GameRecord
from game.storage.recorder import PlayedRound as PlayedRound
from game.storage.store import Store as Store
