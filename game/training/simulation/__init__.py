"""Plays many rounds through the real engine, to measure what a style and a betting system are worth."""

from game.training.simulation.betting import SYSTEMS, Contender
from game.training.simulation.crew import Crew, usable_cores
from game.training.simulation.experiment import Experiment
from game.training.simulation.findings import Finding
from game.training.simulation.long_run import long_run
from game.training.simulation.returns import Returns
from game.training.simulation.sessions import Plan, play_sessions

__all__ = [
    "SYSTEMS",
    "Contender",
    "Crew",
    "Experiment",
    "Finding",
    "Plan",
    "Returns",
    "long_run",
    "play_sessions",
    "usable_cores",
]
