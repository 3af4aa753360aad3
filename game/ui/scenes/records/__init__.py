"""The screens that look back: history, review, career and the deck check."""

from game.ui.scenes.records.deck_check import DeckCheckScene as DeckCheckScene
from game.ui.scenes.records.history import HistoryScene as HistoryScene
from game.ui.scenes.records.overview import RecordsScene as RecordsScene
from game.ui.scenes.records.review import ReviewScene as ReviewScene
