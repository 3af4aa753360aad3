"""What every screen is built from. Here are the names that nearly all of them need."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.kit.actions import Action
    from game.ui.kit.canvas import Canvas
    from game.ui.kit.controls import Callback, Control
    from game.ui.kit.geometry import Box, Point
    from game.ui.kit.inputs import Click, Input, Key
    from game.ui.kit.scene import Host, Scene

__all__ = [
    "Action",
    "Box",
    "Callback",
    "Canvas",
    "Click",
    "Control",
    "Host",
    "Input",
    "Key",
    "Point",
    "Scene",
]

_MODULES = ("geometry", "actions", "inputs", "controls", "canvas", "scene")  # Each needs only those before.

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Load each name when it is first asked for, since the first frame needs hardly any of the kit."""
        for module in _MODULES if name in __all__ else ():
            found = vars(import_module(f"{__name__}.{module}"))
            if name in found:
                return globals().setdefault(name, found[name])
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
