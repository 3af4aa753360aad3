"""A way to answer with a number: type it, or click up and down to it."""

import re
from collections.abc import Callable
from functools import partial

from game.engine import Rules
from game.engine.money import MINUS
from game.odds.counts import Count
from game.odds.words import in_halves
from game.ui.kit import Action, Box, Canvas, Control, Input, Key
from game.ui.kit.clipboard import clipboard_line
from game.ui.kit.typography import ACTION, FIGURE, SMALL_STRONG
from game.ui.kit.widgets.buttons import button, surface
from game.ui.kit.widgets.grounds import WELL, draw_plate
from sprites.theme import BRASS, IVORY, MUTED

MOST = 99
HALF = 0.5
COUNT_LEAP = 5
LONGEST_SHOWN = 8
_NUMBER = re.compile(rf"[+{MINUS}]?(\d+\.?\d*|\.\d+)")
_LEFT_TO_THE_SCREEN = Action.GO_ON, Action.SKIP, Action.CHART, Action.HISTORY, Action.MUTE


class NumberDial:
    """It asks for a count, which has a sign and is a whole number of steps, or else for an `amount`."""

    def __init__(
        self,
        label: str,
        answer: Callable[[float], object],
        start: float = 0,
        step: float = 1,
        amount: bool = False,
        most: int = MOST,
    ) -> None:
        self._label = label
        self._answer = answer
        self._step = step
        self.amount = amount
        self._most = most
        self._text = self.in_words(start)
        self._typing = False

    @property
    def value(self) -> float | None:
        """None while what has been typed is no number."""
        text = self._text.replace("½", ".5")
        return float(text.replace(MINUS, "-")) if _NUMBER.fullmatch(text) else None

    def in_words(self, number: float) -> str:
        return f"{number:g}" if self.amount else in_halves(number)

    def handle(self, event: Input) -> bool:
        """It takes its keys wherever the focus is. The first one typed replaces what was there."""
        if not isinstance(event, Key) or event.command:
            return False
        if event.means(Action.UP, Action.DOWN):
            self._nudge(self._step if event.means(Action.UP) else -self._step)
        elif event.means(Action.ERASE, Action.ERASE_AHEAD):
            self._text, self._typing = self._text[:-1], True
        elif event.means(Action.PASTE):
            self._typing = False
            self._type(clipboard_line())
        elif event.writes and not event.means(*_LEFT_TO_THE_SCREEN):
            self._type(event.character)
        else:
            return False
        return True

    def draw(self, canvas: Canvas, box: Box) -> None:
        answer, dial = box.cut_right(box.w * 0.25, 12)
        window = dial.middle(dial.w * 0.36)
        less, more = (
            cut((dial.w - window.w) / 2 - 6)[0].columns(2, 6) for cut in (dial.cut_left, dial.cut_right)
        )
        leap = COUNT_LEAP if self._step == 1 else 1
        for place, by in zip((*less, *more), (-leap, -self._step, self._step, leap), strict=True):
            label = f"{'+' if by > 0 else MINUS}{abs(by):g}" if self.amount else in_halves(by)
            control = Control(label, place, partial(self._nudge, by), repeats=True, focusable=False)
            canvas.text(label, place.inset(3), ACTION, surface(canvas, control).label, "centre")
        draw_plate(canvas, window, WELL._replace(edge=BRASS))
        label_place, figure = window.inset(4).cut_top(16)
        canvas.text(self._label, label_place, SMALL_STRONG, MUTED, "centre")
        canvas.text(self._text, figure, FIGURE, IVORY, "centre", may_cut=True)
        why_not, enter = self._why_not(), Action.PRESS.cap
        button(canvas, answer, "Answer", self._give, kind="primary", cap=enter, why_not=why_not, default=True)

    def _type(self, text: str) -> None:
        """All of it is shown, so that a slip is seen and cannot be answered as some other number."""
        text = text.replace("-", MINUS).replace(",", ".")
        adds = self._typing and not text.startswith(("+", MINUS))
        text = self._text + text if adds else text
        self._text = text if len(text) <= LONGEST_SHOWN else text[:LONGEST_SHOWN] + "…"
        self._typing = adds or not text.isalpha()  # A stray letter gives way to the number that follows.

    def _give(self) -> None:
        self._answer(self.value or 0)

    def _why_not(self) -> str | None:
        if self.value is None:
            return "Type a number"
        if abs(self.value) > self._most:
            return f"{self._most} at most"
        if self.amount or self.value % self._step == 0:
            return None
        return "No fractions" if self._step == 1 else "Halves only"

    def _nudge(self, by: float) -> None:
        least = 0 if self.amount else -self._most
        on_a_step = round(((self.value or 0) + by) / self._step) * self._step
        self._text, self._typing = self.in_words(max(least, min(self._most, on_a_step))), False


def running_count_dial(
    count: Count, rules: Rules, answer: Callable[[float], object], start: float | None = None
) -> NumberDial:
    """It takes halves only if the count has them, and opens on the count after a shuffle, or on `start`."""
    after_a_shuffle = count.start_at(rules)
    furthest = abs(after_a_shuffle) + abs(count.drift_per_deck(rules)) * rules.decks
    return NumberDial(
        "Running count",
        answer,
        after_a_shuffle if start is None else start,
        HALF if count.has_halves else 1,
        most=round(furthest) + MOST * count.level,
    )
