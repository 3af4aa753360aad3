"""What every screen is built from. Here are the names that nearly all of them need."""

from game.ui.kit.actions import Action as Action
from game.ui.kit.canvas import Canvas as Canvas
from game.ui.kit.controls import Callback as Callback
from game.ui.kit.controls import Control as Control
from game.ui.kit.geometry import Box as Box
from game.ui.kit.geometry import Point as Point
from game.ui.kit.inputs import Click as Click
from game.ui.kit.inputs import Input as Input
from game.ui.kit.inputs import Key as Key
from game.ui.kit.scene import Host as Host
from game.ui.kit.scene import Scene as Scene
