"""The sounds of the table, synthesised when the game starts."""

from game.ui.sound.names import Sound as Sound
from game.ui.sound.speaker import Speaker as Speaker
