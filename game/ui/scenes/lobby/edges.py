"""The edges of the tables on show: stored for a preset, and otherwise as the worker finds them."""

from collections.abc import Iterable
from concurrent.futures import Future
from dataclasses import replace
from functools import lru_cache

from game.engine import PRESETS, Rules
from game.engine.rules import OPTIONS, rules_of_play
from game.odds import Edge, table_edge
from game.odds.preset_edges import stored_edge
from game.rulebook.notes import why_idle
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
        stored = _stored(rules)
        return self._known.get(_essence(rules)) if stored is None else stored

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
            self._known[_essence(self._asked[0])] = self._asked[1].result().basic_pct
            self._asked = None
        unknown = [each for each in wanted if self.of(each) is None]
        if likely is not None and _essence(likely) not in self._known:
            unknown.append(likely)
        if self._asked is not None and _essence(self._asked[0]) not in map(_essence, unknown):
            self.drop()
        if self._asked is None and unknown:
            self._asked = unknown[0], self._workers.submit(table_edge, unknown[0])
        return arrived

    def drop(self) -> None:
        """Withdraw the question, unless work on it has begun. Then its answer may as well be kept."""
        if self._asked is not None and self._asked[1].cancel():
            self._asked = None


def same_edge(one: Rules, other: Rules) -> bool:
    """Whether they differ only in rules that cannot move the edge, such as the limits."""
    return _essence(one) == _essence(other)


@lru_cache(maxsize=_REMEMBERED)
def _essence(rules: Rules) -> Rules:
    """The table with every rule that cannot move its edge set as at Classic."""
    idle = {key: getattr(Rules(), key) for key in OPTIONS if why_idle(rules, key)}
    return replace(rules_of_play(rules), blackjack_pays=rules.blackjack_pays, **idle)


@lru_cache(maxsize=_REMEMBERED)
def _stored(rules: Rules) -> float | None:
    return next((stored_edge(each) for each in PRESETS.values() if same_edge(each, rules)), None)
