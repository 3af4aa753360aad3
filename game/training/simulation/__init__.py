"""Plays many rounds through the real engine, to measure what a style and a betting system are worth."""

from game.training.simulation.betting import SYSTEMS as SYSTEMS
from game.training.simulation.betting import Contender as Contender
from game.training.simulation.crew import Crew as Crew
from game.training.simulation.crew import usable_cores as usable_cores
from game.training.simulation.experiment import Experiment as Experiment
from game.training.simulation.findings import Finding as Finding
from game.training.simulation.long_run import long_run as long_run
from game.training.simulation.returns import Returns as Returns
from game.training.simulation.sessions import Plan as Plan
from game.training.simulation.sessions import play_sessions as play_sessions
