"""The lab: many sessions of each style and betting system, drawn as they come in."""

from game.ui.scenes.lab.scene import LabScene as LabScene
