"""What the player did, in the game's own terms. Other mouse buttons never get this far."""

import math
import sys
from pathlib import Path
from typing import NamedTuple

import pygame

from game.ui.kit.actions import Action, actions_of
from game.ui.kit.geometry import Point
from game.ui.kit.layouts import read_key
from game.ui.kit.wheel import WheelSteps

DOUBLE_CLICK_SECONDS = 0.35
DOUBLE_CLICK_REACH = 8
_KEY_NAMES = {pygame.K_RETURN: "enter", pygame.K_KP_ENTER: "enter"}
_KEYPAD = {f"[{character}]": character for character in "0123456789+-*/."}
# AltGr counts as Alt: with it a key types some other character, so it must not act as its own letter.
_MODIFIERS = {"ctrl+": pygame.KMOD_CTRL, "alt+": pygame.KMOD_ALT | pygame.KMOD_MODE, "cmd+": pygame.KMOD_GUI}


class PointerMoved(NamedTuple):
    at: Point


class Click(NamedTuple):
    """The left button went down. `double` marks the later clicks of a quick run in one place."""

    at: Point
    double: bool = False


class Release(NamedTuple):
    at: Point


class RightClick(NamedTuple):
    at: Point


class Wheel(NamedTuple):
    """Positive is down the page."""

    steps: int


class Key(NamedTuple):
    """A key went down. No scene learns which: only the actions that it is bound to."""

    actions: frozenset[Action]
    character: str = ""
    """As far as it can be told from the key. In a field, the true text follows as `Typed`."""
    writes: bool = False
    """It has a character, and is no part of a shortcut."""
    shift: bool = False
    command: bool = False
    """Ctrl, Alt or the system's key is down, and is no part of a binding."""
    held: bool = False
    """A repeat from holding the key down."""

    def means(self, *actions: Action) -> bool:
        return not self.actions.isdisjoint(actions)

    def presses(self, *actions: Action) -> bool:
        """Like `means`, for what must be deliberate: not a repeat, nor part of another program's shortcut."""
        return self.means(*actions) and not (self.held or self.command)


class Typed(NamedTuple):
    text: str


class Composing(NamedTuple):
    """The text that an input method is still putting together. It is empty once that is given up."""

    text: str


class Dropped(NamedTuple):
    path: Path


Input = PointerMoved | Click | Release | RightClick | Wheel | Key | Typed | Composing | Dropped


class InputReader:
    """Translates pygame's events, remembering enough to know a held key, a double click and a swipe."""

    def __init__(self) -> None:
        self._keys_down: set[int] = set()
        self._last_click: tuple[Point, float] | None = None
        self._wheel = WheelSteps()

    def forget_keys(self) -> None:
        """The window lost the focus, so it will not hear of keys being let go."""
        self._keys_down.clear()

    def read(self, event: pygame.Event, units_per_point: float, last_look: float, now: float) -> Input | None:
        """Events carry no time, only that they came between the last look at the queue and now."""

        def place() -> Point:
            return event.pos[0] * units_per_point, event.pos[1] * units_per_point

        match event.type:
            case pygame.MOUSEMOTION:
                return PointerMoved(place())
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return self._click(place(), now)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Release(place())
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return RightClick(place())
            case pygame.MOUSEWHEEL if event.y:
                steps = self._wheel.step(-event.precise_y, last_look, now)
                return Wheel(steps) if steps else None
            case pygame.KEYDOWN:
                return self._key(event)
            case pygame.KEYUP:
                self._keys_down.discard(event.key)
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.TEXTEDITING:
                return Composing(event.text)
            case pygame.DROPFILE:
                return Dropped(Path(event.file))
        return None

    def _click(self, at: Point, now: float) -> Click:
        if self._last_click is not None:
            place, time = self._last_click
            if now - time < DOUBLE_CLICK_SECONDS and math.dist(place, at) < DOUBLE_CLICK_REACH:
                return Click(at, double=True)
        self._last_click = at, now
        return Click(at)

    def _key(self, event: pygame.Event) -> Key:
        held = event.key in self._keys_down
        self._keys_down.add(event.key)
        character, name = _character_and_name(event)
        modifiers = "".join(prefix for prefix, mask in _MODIFIERS.items() if event.mod & mask)
        shortcut = actions_of(modifiers + name) if modifiers else None
        return Key(
            shortcut or actions_of(name),
            character,
            writes=bool(character) and not modifiers,
            shift=bool(event.mod & pygame.KMOD_SHIFT),
            command=bool(modifiers) and not shortcut,
            held=held,
        )


def _character_and_name(event: pygame.Event) -> tuple[str, str]:
    """The event's own `unicode` will not do: pygame takes it from the text input, which is mostly off."""
    name = _KEY_NAMES.get(event.key) or pygame.key.name(event.key)
    if name in _KEYPAD:
        return _KEYPAD[name], _KEYPAD[name]
    if event.key == pygame.K_SPACE:
        return " ", name
    if event.key > sys.maxunicode or not chr(event.key).isprintable():
        return "", name
    shift, caps_lock = bool(event.mod & pygame.KMOD_SHIFT), bool(event.mod & pygame.KMOD_CAPS)
    return read_key(chr(event.key), event.scancode, shift, caps_lock)
