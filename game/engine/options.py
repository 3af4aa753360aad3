"""The kinds of value that a rule can have. Each knows how it is checked, typed and offered as choices."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from enum import Enum
from typing import Any

from game.engine.arguments import as_int, is_whole, whole
from game.engine.errors import BadInput, did_you_mean, either, quoted
from game.engine.money import DOLLAR, MOST_DOLLARS, read_dollars

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_PERCENT_STEP = 5


class Panel(Enum):
    """The groups in which the rule editor shows the rules, by their headings."""

    GAME = "The game"
    CARDS = "The cards"
    PAYOUTS = "Payouts"
    DOUBLING = "Doubling"
    SPLITTING = "Splitting"
    SURRENDER = "Surrender"
    DEALER = "The dealer"
    SIDE_BETS = "Side bets"
    LIMITS = "Limits"


class Option(ABC):
    """`affects_play` is False only for a rule that changes the value of no move, so charts can be shared."""

    kind: str
    choices: Mapping[Any, str] = {}
    """The values to pick from, each with its label. A switch and an amount have none."""

    def __init__(self, label: str, panel: Panel, *, affects_play: bool = True) -> None:
        self.label, self.panel, self.affects_play = label, panel, affects_play

    @abstractmethod
    def check(self, name: str, value: object) -> None:
        """Raise BadInput, calling the rule `name`, unless it can have this value."""

    @abstractmethod
    def read(self, text: str) -> object:
        """The value that was typed. Text that means none comes back as it is, for `check` to refuse."""

    def plain(self, value: Any) -> object:
        """A value that has passed `check`, as Python's own type, so that equal rules are saved alike."""
        return value


class Switch(Option):
    kind = "true or false"

    def check(self, name: str, value: object) -> None:
        if type(value) is not bool:
            raise BadInput(f"{name} must be {self.kind}, not {quoted(value)}.")

    def read(self, text: str) -> object:
        return _TRUTHS.get(text.lower(), text)


class OneOf(Option):
    kind = "text"

    def __init__(
        self, label: str, panel: Panel, choices: dict[str, str], *, affects_play: bool = True
    ) -> None:
        super().__init__(label, panel, affects_play=affects_play)
        self.choices = choices

    def check(self, name: str, value: object) -> None:
        if not isinstance(value, str) or value not in self.choices:
            advice = did_you_mean(value if isinstance(value, str) else "", self.choices)
            raise BadInput(f"{name} cannot be {quoted(value)}. {advice}")

    def read(self, text: str) -> object:
        return spelt_as(text, self.choices)


class Whole(Option):
    kind = "a whole number"

    def __init__(
        self,
        label: str,
        panel: Panel,
        least: int,
        most: int,
        wording: Callable[[int], str] | None = str,
        *,
        affects_play: bool = True,
    ) -> None:
        super().__init__(label, panel, affects_play=affects_play)
        self.least, self.most = least, most
        if wording is not None:
            self.choices = {number: wording(number) for number in range(least, most + 1)}

    def check(self, name: str, value: object) -> None:
        whole(value, name, self.least, self.most)

    def plain(self, value: Any) -> object:
        return as_int(value)

    def read(self, text: str) -> object:
        with suppress(ValueError):
            return int(text)
        return text


class WholeOf(Whole):
    """One of a few whole numbers that do not run on from each other."""

    def __init__(self, label: str, panel: Panel, choices: dict[int, str]) -> None:
        super().__init__(label, panel, min(choices), max(choices), wording=None)
        self.choices = choices

    def check(self, name: str, value: object) -> None:
        if not is_whole(value) or as_int(value) not in self.choices:
            raise BadInput(f"{name} must be {either(map(str, self.choices))}, not {quoted(value)}.")


class Dollars(Whole):
    def __init__(self, label: str, panel: Panel) -> None:
        super().__init__(label, panel, 1, MOST_DOLLARS, wording=None, affects_play=False)

    def read(self, text: str) -> object:
        with suppress(BadInput):
            return read_dollars(text) // DOLLAR
        return super().read(text)


class Share(Option):
    kind = "a number"

    def __init__(
        self, label: str, panel: Panel, least: float, most: float, *, affects_play: bool = True
    ) -> None:
        super().__init__(label, panel, affects_play=affects_play)
        self.least, self.most = least, most
        percents = range(round(100 * least), round(100 * most) + 1, _PERCENT_STEP)
        self.choices = {percent / 100: f"{percent}%" for percent in percents}

    def check(self, name: str, value: object) -> None:
        if not isinstance(value, float) or not self.least <= value <= self.most:
            raise BadInput(f"{name} must be from {self.least} to {self.most}, not {quoted(value)}.")

    def plain(self, value: Any) -> object:
        return float(value)

    def read(self, text: str) -> object:
        with suppress(ValueError):
            return float(text)
        return text


def spelt_as(written: str, choices: Iterable[str]) -> str:
    """The choice that differs only in letter case, spaces and dashes; failing that, what was written."""
    return next((choice for choice in choices if _bare(choice) == _bare(written)), written)


def _bare(text: str) -> str:
    return re.sub(r"[\s_\-–]", "", text).lower()
