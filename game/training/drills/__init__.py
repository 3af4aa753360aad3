"""The trainer's questions, marks and memory. design/training.md gives the method."""

from game.training.drills.plan import PACES, Deal, Drill, Hands, Plan
from game.training.drills.progress import Best, Progress
from game.training.drills.run import Run
from game.training.drills.schedule import Mastery, Schedule, Topic

__all__ = [
    "PACES",
    "Best",
    "Deal",
    "Drill",
    "Hands",
    "Mastery",
    "Plan",
    "Progress",
    "Run",
    "Schedule",
    "Topic",
]
