"""The screens that look back: history, review, career and the deck check."""

from game.ui.scenes.records.deck_check import DeckCheckScene
from game.ui.scenes.records.history import HistoryScene
from game.ui.scenes.records.overview import RecordsScene
from game.ui.scenes.records.review import ReviewScene

__all__ = ["DeckCheckScene", "HistoryScene", "RecordsScene", "ReviewScene"]
