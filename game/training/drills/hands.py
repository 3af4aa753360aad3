"""One run of the strategy or the index drill: which hand comes next, and what is kept of each answer."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from game.engine import Move
from game.odds import Chart
from game.odds.index_plays import IndexPlay
from game.training.drills.dealing import HandQuestion
from game.training.drills.index_plays import index_question, play_topic
from game.training.drills.progress import Scorecard
from game.training.drills.schedule import Schedule, Topic
from game.training.drills.strategy import cell_topic, cells_for, strategy_question

MOST_ASKINGS = 3
"""Of one topic in one run, so that a bad day is not spent on a handful of cells."""

Syllabus = dict[Topic, Callable[[int], HandQuestion]]
"""Each topic, and the job that makes its question from a seed."""


class HandRun:
    def __init__(self, scorecard: Scorecard, schedule: Schedule, syllabus: Syllabus, luck: Random) -> None:
        self._scorecard = scorecard
        self._schedule = schedule
        self._syllabus = syllabus
        self._luck = luck
        self._asked: Counter[Topic] = Counter()
        self._missed: dict[Topic, HandQuestion] = {}
        self._lost: Counter[Topic] = Counter()

    @classmethod
    def of_the_chart(cls, scorecard: Scorecard, chart: Chart, luck: Random) -> "HandRun":
        """Pre: the choices let some cell through and, for the whole chart, have been `fitted` to it."""
        choices, progress = scorecard.choices, scorecard.progress
        ask = partial(strategy_question, choices.rules, progress.profile)
        syllabus: Syllabus = {
            cell_topic(chart, cell): partial(ask, cell) for cell in cells_for(chart, choices.hands)
        }
        return cls(scorecard, progress.cells, syllabus, luck)

    @classmethod
    def of_the_indices(cls, scorecard: Scorecard, plays: Sequence[IndexPlay], luck: Random) -> "HandRun":
        """Pre: there is at least one of the `plays_to_drill`."""
        choices, progress = scorecard.choices, scorecard.progress
        ask = partial(index_question, choices.rules, progress.profile, count=choices.count)
        syllabus: Syllabus = {play_topic(play, choices.count): partial(ask, play) for play in plays}
        return cls(scorecard, progress.indices, syllabus, luck)

    @property
    def missed(self) -> list[HandQuestion]:
        """One hand for each topic, the costliest first."""
        return [self._missed[topic] for topic, _ in self._lost.most_common()]

    def next_hand(self) -> tuple[Topic, Callable[[], HandQuestion]]:
        """The topic, and the job that deals it, which is for a worker. Pre: the run is not finished."""
        if self._scorecard.choices.whole_chart:
            topic = self._luck.choice([topic for topic in self._syllabus if not self._asked[topic]])
        else:
            fresh = [topic for topic in self._syllabus if self._asked[topic] < MOST_ASKINGS]
            topic = self._schedule.choose(fresh or list(self._syllabus), self._luck)
        self._asked[topic] += 1
        return topic, partial(self._syllabus[topic], self._luck.getrandbits(64))

    def answer(self, topic: Topic, question: HandQuestion, move: Move, seconds: float) -> bool:
        """Mark it and keep it. Returns whether it was right."""
        right, cost = question.is_right(move), question.cost(move)
        self._schedule.answered(topic, right, cost)
        if not right:
            self._missed[topic] = question
            self._lost[topic] += cost
        self._scorecard.mark(right, seconds)
        return right


def by_rule(missed: Sequence[HandQuestion]) -> dict[str, list[HandQuestion]]:
    """The hands under the rules that they broke, in the order in which those first come."""
    rules: dict[str, list[HandQuestion]] = {}
    for question in missed:
        rules.setdefault(question.rule, []).append(question)
    return rules
