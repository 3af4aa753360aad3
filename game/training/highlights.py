"""What has gone well in a career. Whatever has not is left unsaid, so every highlight is true."""

from enum import Enum, auto
from typing import NamedTuple

from game.training.career import FEWEST_DECISIONS, Career

GOOD_ACCURACY = 0.8
LEAST_IMPROVEMENT = 0.02
LEAST_STREAK = 2


class Merit(Enum):
    """Skill comes before luck."""

    ACCURACY = auto()
    RIGHT_MOVES = auto()
    IMPROVEMENT = auto()
    STARS = auto()
    DAYS_AT_PAR = auto()
    STREAK = auto()
    BLACKJACKS = auto()
    HANDS_WON = auto()


class Highlight(NamedTuple):
    merit: Merit
    amount: float
    """A share for accuracy and its improvement, and otherwise a count."""


def highlights_of(career: Career, stars: int, days_at_par: int) -> list[Highlight]:
    accuracy, improved, counts = career.accuracy or 0, improvement(career), career.counts
    accurate = accuracy >= GOOD_ACCURACY and career.decisions >= FEWEST_DECISIONS
    amounts = {
        Merit.ACCURACY: accuracy if accurate else 0,
        Merit.RIGHT_MOVES: 0 if accurate else career.decisions - career.mistakes,
        Merit.IMPROVEMENT: improved if improved >= LEAST_IMPROVEMENT else 0,
        Merit.STARS: stars,
        Merit.DAYS_AT_PAR: days_at_par,
        Merit.STREAK: counts.best_streak if counts.best_streak >= LEAST_STREAK else 0,
        Merit.BLACKJACKS: counts.blackjacks,
        Merit.HANDS_WON: counts.wins,
    }
    return [Highlight(merit, amount) for merit, amount in amounts.items() if amount]


def improvement(career: Career) -> float:
    """The accuracy of the later half of the career's stretches, less that of the earlier half."""
    shares = [accuracy for _, accuracy in career.accuracies]
    half = len(shares) // 2
    return (sum(shares[-half:]) - sum(shares[:half])) / half if half else 0
