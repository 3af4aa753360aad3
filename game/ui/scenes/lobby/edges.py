"""The edges of the tables on show: stored for a preset, and otherwise as the worker finds them."""

from collections.abc import Iterable
from concurrent.futures import Future

from game.engine import Rules
from game.odds import Edge, table_edge
from game.odds.preset_edges import stored_edge
from game.ui.kit.amounts import signed
from game.workers import Workers

_REMEMBERED = 200


class Edges:
    """Asks about one table at a time, so that a player who moves on leaves no queue behind."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._known: dict[Rules, float] = {}
        self._asked: tuple[Rules, Future[Edge]] | None = None

    def of(self, rules: Rules) -> float | None:
        """The player's return with basic strategy, in percent, if it is known yet."""
        stored = stored_edge(rules)
        return self._known.get(rules) if stored is None else stored

    def in_words(self, rules: Rules) -> str:
        edge = self.of(rules)
        return "…" if edge is None else f"{signed(edge, 2)}%"

    def update(self, wanted: Iterable[Rules], likely: Rules | None = None) -> bool:
        """`wanted` is in order of urgency. Returns whether an answer came.

        A table that is `likely` to be played is worked out even if its edge is stored, since the same sums
        give its chart, which the first deal would otherwise wait for.
        """
        arrived = self._asked is not None and self._asked[1].done()
        if self._asked is not None and arrived:
            if len(self._known) >= _REMEMBERED:
                self._known.clear()
            self._known[self._asked[0]] = self._asked[1].result().basic_pct
            self._asked = None
        unknown = (each for each in wanted if self.of(each) is None)
        if self._asked is None and (rules := next(unknown, None if likely in self._known else likely)):
            self._asked = rules, self._workers.submit(table_edge, rules)
        return arrived
