"""Test Mode: each piece of the game at work by itself, and the player's own scenarios."""

from game.ui.scenes.test_mode.files import open_dropped_file as open_dropped_file
from game.ui.scenes.test_mode.scene import TestModeScene as TestModeScene
