"""The trainer's questions, marks and memory. design/training.md gives the method."""

from game.training.drills.choices import PACES as PACES
from game.training.drills.choices import Deal as Deal
from game.training.drills.choices import Drill as Drill
from game.training.drills.choices import DrillChoices as DrillChoices
from game.training.drills.choices import Hands as Hands
from game.training.drills.progress import Best as Best
from game.training.drills.progress import Progress as Progress
from game.training.drills.progress import Scorecard as Scorecard
from game.training.drills.schedule import Mastery as Mastery
from game.training.drills.schedule import Schedule as Schedule
from game.training.drills.schedule import Topic as Topic
