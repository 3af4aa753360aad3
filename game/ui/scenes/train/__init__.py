"""The trainer: a hub, and the drills that it opens at the real table."""

from game.ui.scenes.train.hub import TrainScene as TrainScene
