"""What the player did, in the game's own terms. Other mouse buttons never get this far."""

import math
from pathlib import Path
from typing import NamedTuple

import pygame

from game.ui.kit.actions import Action, actions_of
from game.ui.kit.geometry import Point

DOUBLE_CLICK_SECONDS = 0.35
DOUBLE_CLICK_REACH = 8
_KEY_NAMES = {pygame.K_RETURN: "enter", pygame.K_KP_ENTER: "enter"}
_COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI


class PointerMoved(NamedTuple):
    at: Point


class Click(NamedTuple):
    """The left button went down. `double` marks the later clicks of a quick run in one place."""

    at: Point
    double: bool = False


class Release(NamedTuple):
    at: Point


class Wheel(NamedTuple):
    """Positive is down the page."""

    steps: int


class Key(NamedTuple):
    """A key went down. No scene learns which: only the actions that it is bound to."""

    actions: frozenset[Action]
    character: str = ""
    writes: bool = False
    """It is a key that types something, so it may arrive again as `Typed`."""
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


class Dropped(NamedTuple):
    path: Path


Input = PointerMoved | Click | Release | Wheel | Key | Typed | Dropped


class InputReader:
    """Translates pygame's events, remembering enough to know a held key and a double click."""

    def __init__(self) -> None:
        self._keys_down: set[int] = set()
        self._last_click: tuple[Point, float] | None = None

    def forget_keys(self) -> None:
        """The window lost the focus, so it will not hear of keys being let go."""
        self._keys_down.clear()

    def read(self, event: pygame.Event, units_per_point: float, now: float) -> Input | None:
        def place() -> Point:
            return event.pos[0] * units_per_point, event.pos[1] * units_per_point

        match event.type:
            case pygame.MOUSEMOTION:
                return PointerMoved(place())
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return self._click(place(), now)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Release(place())
            case pygame.MOUSEWHEEL if event.y:
                return Wheel(-1 if event.y > 0 else 1)
            case pygame.KEYDOWN:
                return self._key(event)
            case pygame.KEYUP:
                self._keys_down.discard(event.key)
            case pygame.TEXTINPUT:
                return Typed(event.text)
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
        modifiers, character = event.dict.get("mod", 0), event.dict.get("unicode", "")
        name, command = _KEY_NAMES.get(event.key) or pygame.key.name(event.key), modifiers & _COMMAND_KEYS
        shortcut = actions_of(f"ctrl+{name}") if command else None
        return Key(
            shortcut or actions_of(name, character.lower()),  # By character too, for other keyboard layouts.
            character,
            writes=len(name) == 1 or (character != "" and character.isprintable()),
            shift=bool(modifiers & pygame.KMOD_SHIFT),
            command=bool(command) and not shortcut,
            held=held,
        )
