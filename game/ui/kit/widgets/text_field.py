"""A one-line box to type in. The scene keeps it from frame to frame."""

import contextlib
import sys
from collections.abc import Callable

import pygame

from game.ui.kit import Action, Box, Callback, Canvas, Control, Key
from game.ui.kit.inputs import Typed
from game.ui.kit.typography import BODY
from game.ui.kit.widgets.buttons import focus_ring
from sprites.theme import BLUE, DIM, GOLD, IVORY, LINE, MUTED, SURROUND, mix

AMOUNT_CHARACTERS = "0123456789$,.-"
_CARET_STEPS = {Action.LEFT: -1, Action.RIGHT: 1, Action.TO_START: -sys.maxsize, Action.TO_END: sys.maxsize}
_SELECTION = mix(SURROUND, BLUE, 0.35)


class TextField:
    """`only` lists the characters that may be typed; by default, any that can be shown."""

    def __init__(
        self,
        label: str,
        text: str = "",
        longest: int = 24,
        only: str = "",
        placeholder: str = "",
        changed: Callable[[str], object] = lambda text: None,
    ) -> None:
        self.label = label
        self.text = text
        self.placeholder = placeholder
        self._longest = longest
        self._only = only
        self._changed = changed
        self._caret = len(text)
        self._all_selected = False

    def set(self, text: str) -> None:
        """Replace the text without calling `changed`."""
        self.text, self._caret = text, len(text)

    def select_all(self) -> None:
        self._all_selected, self._caret = True, len(self.text)

    def edit(self, event: Key | Typed) -> bool:
        if isinstance(event, Typed):
            self._insert(event.text)
        elif event.command:
            return True
        elif event.means(Action.SELECT_ALL):
            self.select_all()
        elif event.means(Action.PASTE):
            with contextlib.suppress(pygame.error):
                self._insert(" ".join(pygame.scrap.get_text().split()))
        elif event.means(Action.ERASE, Action.ERASE_AHEAD):
            start = self._caret - event.means(Action.ERASE)
            self._replace(max(start, 0), start + 1, "")
        elif step := next((by for action, by in _CARET_STEPS.items() if event.means(action)), 0):
            self._caret, self._all_selected = max(0, min(len(self.text), self._caret + step)), False
        else:
            return event.writes  # A letter arrives again as text, and must not also press a button.
        return True

    def draw(self, canvas: Canvas, box: Box, submit: Callback | None = None, default: bool = False) -> None:
        """Enter calls `submit`. A click only takes the focus."""
        look = canvas.control(Control(self.label, box, id=self, editor=self, default=default, entered=submit))
        canvas.rounded(box, SURROUND, 7, GOLD if look.focused else MUTED if look.hovered else LINE)
        focus_ring(canvas, box, look, 7)
        inner = box.inset(9, 4)
        if not self.text:
            canvas.text(self.placeholder, inner.cut_left(2)[1], BODY, DIM, may_cut=True)
        first = 0
        while look.focused and canvas.text_width(self.text[first : self._caret], BODY) > inner.w:
            first += 1
        last = len(self.text)
        while look.focused and canvas.text_width(self.text[first:last], BODY) > inner.w:
            last -= 1
        caret = inner.cut_left(canvas.text_width(self.text[first : self._caret], BODY))[0]
        if look.focused and self._all_selected and self.text:
            canvas.fill(caret.middle(h=19), _SELECTION)
        canvas.text(self.text[first:last], inner, BODY, IVORY, may_cut=True)
        if look.focused:
            canvas.fill(Box.around((caret.right + 1, inner.centre[1]), 1.2, 18), GOLD)

    def _insert(self, typed: str) -> None:
        usable = "".join(
            each for each in typed if (each in self._only if self._only else _can_be_shown(each))
        )
        if usable:
            self._replace(self._caret, self._caret, usable)

    def _replace(self, start: int, end: int, new: str) -> None:
        before, after = ("", "") if self._all_selected else (self.text[:start], self.text[end:])
        before += new[: max(0, self._longest - len(before) - len(after))]
        self.text, self._caret, self._all_selected = before + after, len(before), False
        self._changed(self.text)


def _can_be_shown(character: str) -> bool:
    return character.isprintable() or character in "\u200c\u200d"  # Persian and Indic names need the joiners.
