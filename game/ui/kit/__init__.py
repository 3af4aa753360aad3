"""What every screen is built from. Here are the names that nearly all of them need."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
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

_NAMES = {
    "actions": ("Action",),
    "canvas": ("Canvas",),
    "controls": ("Callback", "Control"),
    "geometry": ("Box", "Point"),
    "inputs": ("Click", "Input", "Key"),
    "scene": ("Host", "Scene"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Load each name when it is first asked for, since the first frame needs hardly any of the kit."""
        for module, names in _NAMES.items():
            if name in names:
                return globals().setdefault(name, getattr(import_module(f"{__name__}.{module}"), name))
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
