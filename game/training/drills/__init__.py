"""The trainer's questions, marks and memory. design/training.md gives the method."""

from game.training.drills.plan import PACES as PACES
from game.training.drills.plan import Deal as Deal
from game.training.drills.plan import Drill as Drill
from game.training.drills.plan import Hands as Hands
from game.training.drills.plan import Plan as Plan
from game.training.drills.progress import Best as Best
from game.training.drills.progress import Progress as Progress
from game.training.drills.run import Run as Run
from game.training.drills.schedule import Mastery as Mastery
from game.training.drills.schedule import Schedule as Schedule
from game.training.drills.schedule import Topic as Topic
