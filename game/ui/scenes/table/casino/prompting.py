"""A dealer who prompts a slow player, but never decides for one."""

from game.engine import BetWanted, MoveWanted
from game.ui.scenes.table.scene import TableScene

_TO_MOVE = ("It’s on you.", "What will it be?", "The table is waiting.")
_TO_BET = ("Any bets?", "Are you in this one?", "Bets, please.")


class Prompting:
    def __init__(self, table: TableScene) -> None:
        self._table = table
        self._waited = 0.0
        self._prompts = 0

    def update(self, dt: float, patience: float) -> bool:
        """Returns whether the dealer has just spoken. Nobody is hurried through a check of the count."""
        table = self._table
        betting = isinstance(table.decision, BetWanted) and table.bets.bar is not None
        self._waited = self._waited + dt if betting or isinstance(table.decision, MoveWanted) else 0
        if self._waited < patience:
            return False
        lines = _TO_BET if betting else _TO_MOVE
        table.stage.talk.say_in_passing(lines[self._prompts % len(lines)])
        self._waited, self._prompts = 0, self._prompts + 1
        return True
