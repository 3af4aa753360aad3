"""The player's preferences, and the values that each can take."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property

from game.training.casino.conditions import AT_HOME, DEALER_SPEEDS, PARTS, Conditions
from game.training.standards import AnyStandard, PlanStandard, Standard
from sprites.theme import BACKS, FELT_COLOURS, FELTS, CardStyle, Colour

SETTINGS_KEY = "settings"
SPEEDS = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}
"""How long animations take, against their normal length."""
COACH_MODES = {"off": "Off", "hint": "Hint on request", "warn": "Warn of mistakes", "always": "Always show"}
STANDARDS = {"basic": "Basic strategy", "hi-lo": "Hi-Lo with indices", "perfect": "Perfect play"}
VOLUMES = tuple(range(0, 101, 5))

_ALLOWED: dict[str, tuple[object, ...]] = {
    "speed": tuple(SPEEDS),
    "coach": tuple(COACH_MODES),
    "standard": tuple(STANDARDS),
    "felt": FELTS,
    "card_back": BACKS,
    "volume": VOLUMES,
    "dealer_speed": tuple(DEALER_SPEEDS),
}


def key_of_part(part: str) -> str:
    """The setting for one part of casino conditions."""
    return f"casino_{part}"


@dataclass(frozen=True)
class Settings:
    """The field names are the keys under which settings are stored, so they must not change."""

    speed: str = "normal"
    reduced_motion: bool = False
    four_colour: bool = False
    large_index: bool = False
    large_text: bool = False
    full_screen: bool = False
    volume: int = 70
    muted: bool = False
    felt: str = FELTS[0]
    own_felts: bool = True
    """Each place has its own felt, in place of `felt`."""
    card_back: str = BACKS[0]
    coach: str = "hint"
    standard: str = "basic"
    by_plan: bool = True
    """Whoever has a plan is judged by that, in place of `standard`."""
    strict: bool = False
    show_count: bool = False
    count_checks: bool = False
    casino: bool = False
    """The one switch for casino conditions. Those that follow are its parts."""
    casino_no_totals: bool = True
    casino_no_cards_left: bool = True
    casino_tray: bool = True
    casino_pace: bool = True
    casino_clears_hands: bool = True
    casino_come_and_go: bool = True
    casino_running_checks: bool = True
    casino_true_checks: bool = True
    casino_dealer_errors: bool = True
    dealer_speed: str = AT_HOME.dealer_speed
    lesson_offered: bool = False

    @classmethod
    def from_stored(cls, stored: object) -> "Settings":
        """Settings as they were saved. Any value that is missing or unusable takes its default."""
        values = stored if isinstance(stored, Mapping) else {}
        usable = {
            field.name: values[field.name]
            for field in fields(cls)
            if type(values.get(field.name)) is type(field.default)
            and values[field.name] in _ALLOWED.get(field.name, (True, False))
        }
        # Whoever chose a felt before places had their own keeps it.
        usable.setdefault("own_felts", usable.get("felt", cls.felt) == cls.felt)
        return cls(**usable)

    def standard_for(self, has_plan: bool) -> AnyStandard:
        if has_plan and self.by_plan:
            return PlanStandard.STRICT if self.strict else PlanStandard.PLAN
        return Standard(self.standard)

    @cached_property
    def conditions(self) -> Conditions:
        if not self.casino:
            return AT_HOME
        parts = {part: getattr(self, key_of_part(part)) for part in PARTS}
        return Conditions(**parts, dealer_speed=self.dealer_speed)

    def felt_at(self, own: Colour) -> Colour:
        """The felt to lay at a place whose own is this colour."""
        return own if self.own_felts else FELT_COLOURS[self.felt]

    @cached_property
    def card_style(self) -> CardStyle:
        return CardStyle(self.card_back, self.four_colour, self.large_index)

    @property
    def pace(self) -> float:
        return SPEEDS[self.speed]

    @property
    def animated(self) -> bool:
        """Whether things may travel across the screen."""
        return self.pace > 0 and not self.reduced_motion
