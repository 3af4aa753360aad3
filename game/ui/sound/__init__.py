"""The sounds of the table, synthesised when the game starts."""

from game.ui.sound.names import Sound
from game.ui.sound.speaker import Speaker

__all__ = ["Sound", "Speaker"]
