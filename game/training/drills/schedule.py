"""Spaced repetition: what was missed comes back soon, and what it cost decides how soon.

Time is counted in questions, so a week away from the game neither helps nor harms.

>>> schedule, topic = Schedule(), Topic("hard 16 v 10", "R")
>>> schedule.answered(topic, right=False, cost=40)
>>> schedule.mastery(topic)
<Mastery.MISSED: 'missed'>
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from random import Random
from typing import NamedTuple

MASTERED_STREAK = 3
MENDED_STREAK = 2
# The questions for which a topic rests, by its streak.
REST_AFTER_A_MISS = (3, 12, 50, 200)
REST_IF_NEVER_MISSED = (0, 80, 200, 500)
REVIEW_SHARE = 0.6
"""The share of questions that go to weak topics while any is due. The rest keep the drill varied."""
SLIGHT_LOSS = 10
"""The cents for each miss that make a topic twice as likely."""
HEAVIEST_LOSS = 10_000
"""One mistake on a huge bet must not crowd out all the others."""
USUAL_DEARNESS = 4
"""That of a mistake which costs 90 cents. A cheaper one rests for longer, and a dearer for less."""
SHORTEST_REST = 0.5
RAREST = 0.0005
DOUBT_OF_THE_OBVIOUS = 0.1


class Mastery(Enum):
    NEW = "new"
    MISSED = "missed"
    LEARNING = "learning"
    MASTERED = "mastered"


class Topic(NamedTuple):
    """One thing to learn: a cell of the chart, or an index play."""

    name: str
    answer: str
    chance: float = 1.0
    """How often it comes up at the table."""
    obvious: bool = False
    """Hardly anybody gets it wrong, so it is seldom asked until it has been missed."""


class Memory(NamedTuple):
    answer: str = ""
    """The answer that the streak was earned with. At a table with another, the streak counts for nothing."""
    streak: int = 0
    misses: int = 0
    lost: int = 0
    """The cents that the misses gave up."""
    asked_at: int = 0


@dataclass
class Schedule:
    memories: dict[str, Memory] = field(default_factory=dict)
    asked: int = 0

    def memory(self, topic: Topic) -> Memory:
        memory = self.memories.get(topic.name, Memory())
        return memory if memory.streak == 0 or memory.answer == topic.answer else Memory()

    def mastery(self, topic: Topic) -> Mastery:
        memory = self.memory(topic)
        if memory.streak == 0:
            return Mastery.MISSED if memory.misses else Mastery.NEW
        return Mastery.MASTERED if memory.streak >= MASTERED_STREAK else Mastery.LEARNING

    def answered(self, topic: Topic, right: bool, cost: float = 0) -> None:
        self.asked += 1
        memory = self.memory(topic)
        memory = memory._replace(streak=memory.streak + 1) if right else _missed(memory, cost)
        self.memories[topic.name] = memory._replace(answer=topic.answer, asked_at=self.asked)

    def slipped(self, name: str, cost: float) -> None:
        """A mistake in a real game. The topic is due at once."""
        memory = _missed(self.memories.get(name, Memory()), cost)
        self.memories[name] = memory._replace(asked_at=self.asked - math.ceil(_rest(memory)))

    def choose(self, topics: Sequence[Topic], luck: Random) -> Topic:
        """The next topic to ask about. Pre: there is at least one."""
        due = [topic for topic in topics if self._is_weak(topic) and self._ripeness(topic) == 1]
        pool = due if due and luck.random() < REVIEW_SHARE else topics
        weights = [self._weight(topic) for topic in pool]
        return luck.choices(pool, weights if any(weights) else None)[0]

    def _is_weak(self, topic: Topic) -> bool:
        memory = self.memory(topic)
        return memory.misses > 0 and memory.streak < MENDED_STREAK

    def _ripeness(self, topic: Topic) -> float:
        """From 0, when it has just been asked, to 1, when its rest is over."""
        memory = self.memory(topic)
        rest = _rest(memory)
        return min(1.0, max(0, self.asked - memory.asked_at) / rest) if rest else 1.0

    def _weight(self, topic: Topic) -> float:
        """Square roots favour the common and the costly without starving the rest."""
        memory = self.memory(topic)
        doubt = 0.5 ** min(memory.streak, MASTERED_STREAK + 1)
        if topic.obvious and not memory.misses:
            doubt *= DOUBT_OF_THE_OBVIOUS
        return math.sqrt(max(topic.chance, RAREST)) * _dearness(memory) * doubt * self._ripeness(topic) ** 2


def _rest(memory: Memory) -> float:
    step = min(memory.streak, MASTERED_STREAK)
    if not memory.misses:
        return REST_IF_NEVER_MISSED[step]
    stretch = max(SHORTEST_REST, USUAL_DEARNESS / _dearness(memory))
    return max(REST_AFTER_A_MISS[0], REST_AFTER_A_MISS[step] * stretch)


def _dearness(memory: Memory) -> float:
    """How much the average miss has cost, on a scale that starts at 1."""
    return 1 + math.sqrt(min(memory.lost / max(1, memory.misses), HEAVIEST_LOSS) / SLIGHT_LOSS)


def _missed(memory: Memory, cost: float) -> Memory:
    return memory._replace(streak=0, misses=memory.misses + 1, lost=memory.lost + max(0, round(cost)))
