"""The screens before a game: the table, its rules and the seats."""

from game.ui.scenes.setup.choosing import SetupScene as SetupScene
from game.ui.scenes.setup.rule_editor import RuleEditor as RuleEditor
