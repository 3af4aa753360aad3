"""Brings casino conditions to a table."""

from game.engine import BetWanted
from game.training.casino.conditions import Conditions
from game.training.casino.errors import ErrorTally
from game.ui.kit import Canvas, Input
from game.ui.stage.layout import TableLayout
from game.ui.stage.playback import Beat
from game.ui.stage.playing_scene import PlayingScene


class CasinoFloor:
    def __init__(self, table: PlayingScene, conditions: Conditions) -> None:
        self._table = table
        self.conditions = conditions
        self.errors = ErrorTally()

    @property
    def has_the_bar(self) -> bool:
        return False

    def draw_bar(self, canvas: Canvas, layout: TableLayout) -> None:
        """In place of the bar between rounds, while a round can be called."""

    @property
    def holds_the_bet(self) -> bool:
        """Whether the next bet must wait."""
        return False

    def is_away(self, wanted: BetWanted) -> bool:
        """Whether the computer player who is asked has left the table for now, and so sits out."""
        return False

    def update(self, dt: float, conditions: Conditions) -> bool:
        self.conditions = conditions
        return False

    def landed(self, beat: Beat) -> None:
        """The player has just seen this event happen."""

    def handle(self, event: Input) -> bool:
        return False

    def draw(self, canvas: Canvas, layout: TableLayout) -> None:
        """Over the bar and the table."""
