"""Turns the mouse and the keyboard into presses of a frame's controls, and keeps the focus."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from game.ui.kit.geometry import Box, Point
from game.ui.kit.inputs import Click, Input, Key, PointerMoved, Release, Typed

Callback = Callable[[], object]

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_SIDEWAYS_PENALTY = 3


class Editor(Protocol):
    def edit(self, event: Key | Typed) -> bool:
        """Take a key or some text, and say whether it was used."""

    def select_all(self) -> None:
        """Let the next thing typed replace what is there."""


@dataclass(slots=True)
class Control:
    """A usable part of the screen. Its name is unique there, and is how it is known from frame to frame."""

    name: str
    box: Box
    action: Callback | None = None
    keys: tuple[str, ...] = ()
    enabled: bool = True
    default: bool = False
    """Takes the focus when nothing usable has it."""
    repeats: bool = False
    """Quick clicks each count, as on a chip. Elsewhere a double click is one press."""
    focusable: bool = True
    tab_stop: bool = True
    """False for most cells of a grid, which the arrows reach and Tab passes over."""
    step: Callable[[int], object] | None = None
    """Takes the left and right arrows, as -1 and 1."""
    editor: Editor | None = None
    entered: Callback | None = None
    """What Enter does, where that is not what a click does."""
    tip: str = ""
    tip_over: Box | None = None
    """Where the tip goes, if beside the control it would hide something that matters."""
    refused: Callback | None = None
    """Called for a press while it is not enabled."""


class Look(NamedTuple):
    hovered: bool = False
    pressed: bool = False
    focused: bool = False


class Controls:
    """The controls of one scene, as last drawn."""

    def __init__(self) -> None:
        self.all: list[Control] = []
        self.focus: str | None = None
        self.hover: str | None = None
        self._pressed: str | None = None
        self._pointer: Point | None = None
        self._by_keyboard = False
        self._last_clicked: str | None = None

    def look_of(self, control: Control) -> Look:
        hovered = control.name == self.hover
        return Look(hovered, hovered and control.name == self._pressed, control.name == self.focus)

    def named(self, name: str | None) -> Control | None:
        return next((control for control in self.all if control.name == name), None)

    @property
    def pointed_at(self) -> str | None:
        """The control under the mouse, or the one in focus if the keyboard moved last."""
        return self.focus if self._by_keyboard else self.hover

    @property
    def tipped(self) -> Control | None:
        """The control whose tip should show."""
        control = self.named(self.pointed_at)
        return control if control and control.tip else None

    def replace(self, controls: list[Control]) -> bool:
        """Take a frame's controls. Returns whether the focus or hover moved, which outdates that frame."""
        before = self.focus, self.hover
        self.all = controls
        self.hover = self._under_pointer()
        focused = self.named(self.focus)
        if focused is None or not focused.enabled:
            usable = [control for control in controls if control.enabled and control.focusable]
            default = next((control for control in usable if control.default), None)
            if default is not None:
                self.give_focus(default)
            elif self.focus is None and usable and not any(control.default for control in controls):
                self.give_focus(usable[0])
        pressed = self.named(self._pressed)
        if pressed is None or not pressed.enabled:
            self._pressed = None
        return before != (self.focus, self.hover)

    def give_focus(self, control: Control) -> None:
        if control.editor is not None and control.name != self.focus:
            control.editor.select_all()
        self.focus = control.name

    def let_go(self) -> None:
        """Forget the mouse, as when it leaves the window or another scene takes over."""
        self._pressed = self._pointer = self.hover = None

    def handle(self, event: Input) -> bool:
        """Returns whether the event was used."""
        if isinstance(event, PointerMoved | Click | Release):
            self._pointer, self._by_keyboard = event.at, False
            self.hover = self._under_pointer()
        match event:
            case Click():
                return self._press(event)
            case Release():
                return self._release()
            case Key():
                return self.edit(event) or self._key(event)
            case Typed():
                return self.edit(event)
        return False

    def edit(self, event: Key | Typed) -> bool:
        focused = self.named(self.focus)
        return focused is not None and focused.editor is not None and focused.editor.edit(event)

    def _under_pointer(self) -> str | None:
        if self._pointer is None:
            return None
        return next(
            (control.name for control in reversed(self.all) if control.box.holds(self._pointer)), None
        )

    def _press(self, click: Click) -> bool:
        control = self.named(self.hover)
        self._pressed = None
        if control is None or (click.double and not (control.repeats and control.name == self._last_clicked)):
            return False
        self._last_clicked = control.name
        if not control.enabled:
            return _fire(control)
        self._pressed = control.name
        if control.focusable:
            self.give_focus(control)
        return True

    def _release(self) -> bool:
        control, self._pressed = self.named(self._pressed), None
        return control is not None and control.name == self.hover and _fire(control)

    def _key(self, key: Key) -> bool:
        focused = self.named(self.focus)
        if key.name == "tab":
            return self._move_focus(self._next_in_order(-1 if key.shift else 1))
        if key.name in ("left", "right") and focused is not None and focused.step and focused.enabled:
            focused.step(_DIRECTIONS[key.name][0])
            return True
        if key.name in _DIRECTIONS:
            return self._move_focus(self._nearest(focused, key.name) if focused else self._next_in_order(1))
        if key.held or key.command:
            return False
        if key.name == "enter" and focused is not None and focused.entered is not None:
            focused.entered()
            return True
        if key.name == "enter":
            return focused is not None and _fire(focused)
        control = next((control for control in self.all if key.matches(*control.keys)), None)
        return control is not None and _fire(control)

    def _move_focus(self, control: Control | None) -> bool:
        self._by_keyboard = True
        if control is not None:
            self.give_focus(control)
        return True

    def _reachable(self) -> list[Control]:
        return [
            control
            for control in self.all
            if control.focusable and (control.enabled or control.name == self.focus)
        ]

    def _next_in_order(self, step: int) -> Control | None:
        reachable = [
            control for control in self._reachable() if control.tab_stop or control.name == self.focus
        ]
        names = [control.name for control in reachable]
        if self.focus not in names:
            return reachable[0] if reachable else None
        return reachable[(names.index(self.focus) + step) % len(reachable)]

    def _nearest(self, start: Control, direction: str) -> Control | None:
        across, down = _DIRECTIONS[direction]

        def distance(control: Control) -> float:
            here, there = start.box, control.box
            gap_x = max(there.x - here.right, here.x - there.right)
            gap_y = max(there.y - here.bottom, here.y - there.bottom)
            dx, dy = there.centre[0] - here.centre[0], there.centre[1] - here.centre[1]
            ahead, aside = (gap_x, gap_y) if across else (gap_y, gap_x)
            if dx * across + dy * down <= 0 or ahead < -1:
                return math.inf
            return ahead + _SIDEWAYS_PENALTY * max(aside, 0) + math.hypot(dx, dy) / 100

        nearest = min(self._reachable(), key=distance, default=None)
        return nearest if nearest is not None and distance(nearest) < math.inf else None


def _fire(control: Control) -> bool:
    action = control.action if control.enabled else control.refused
    if action is not None:
        action()
    return action is not None
