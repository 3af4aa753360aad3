"""The list of keys, which can be opened anywhere. It is made from the table of actions."""

import re
from collections.abc import Collection
from enum import Enum

from game.ui.kit import Action, Box, Canvas, Host, Input, Key, Scene
from game.ui.kit.actions import BETTING, EDITING, EVERYWHERE, PLANNING, PLAYING, help_rows
from game.ui.kit.dialogs import PADDING, sheet
from game.ui.kit.typography import BODY, SMALL
from game.ui.kit.widgets.buttons import button, cap_width, key_cap
from game.ui.kit.widgets.grounds import divider
from game.ui.kit.widgets.headings import eyebrow
from sprites.theme import IVORY, LINE, MUTED, SKY

HEADINGS = {EVERYWHERE: "keys", BETTING: "chip", PLAYING: "hit", PLANNING: "train", EDITING: "type"}
"""Each with its glyph. One with no keys to list is left out."""
ROW_HEIGHT = 29
GUTTER = 44
_COLUMN_WIDTH, _WIDEST, _TALLEST = 248, 940, 584
_BETWEEN_KEYS = re.compile(r" (or|to) ")
_SPACING = 4


class KeyHelpScene(Scene):
    overlay = True

    def __init__(self, host: Host, offered: Collection[Enum] = (), away: Collection[Enum] = ()) -> None:
        super().__init__(host)
        self._rows = {heading: rows for heading in HEADINGS if (rows := help_rows(heading, offered, away))}

    def handle(self, event: Input) -> bool:
        closes = isinstance(event, Key) and event.presses(Action.HELP)
        if closes:
            self.back()
        return closes

    def draw(self, canvas: Canvas) -> None:
        longest = max(map(len, self._rows.values()))
        width = min(_WIDEST, len(self._rows) * (_COLUMN_WIDTH + GUTTER) - GUTTER + 2 * PADDING)
        height = min(_TALLEST, 172 + longest * ROW_HEIGHT)
        footer, body = sheet(canvas, width, height, "Keys").cut_bottom(38, 10)
        for column, heading in zip(body.columns(len(self._rows), GUTTER), self._rows, strict=True):
            _draw_column(canvas, column, heading, self._rows[heading])
            if column.x > body.x:
                divider(canvas, Box(column.x - GUTTER, column.y, GUTTER, column.h))
        button(canvas, footer.cut_right(150)[0], "Close", self.back, kind="primary", cap=Action.BACK.cap)


def _draw_column(canvas: Canvas, box: Box, heading: str, keys: list[tuple[str, str]]) -> None:
    top, rest = box.cut_top(22)
    line, rest = rest.cut_top(12, 4)
    icon, title = top.cut_left(20, 8)
    canvas.glyph(HEADINGS[heading], icon.centre, 20, SKY)
    eyebrow(canvas, heading, title, SKY)
    divider(canvas, line)
    for row, (key, meaning) in zip(rest.rows(len(keys), 0, ROW_HEIGHT), keys, strict=True):
        canvas.text(meaning, _draw_keys(canvas, row, key), BODY, IVORY)


def _draw_keys(canvas: Canvas, row: Box, keys: str) -> Box:
    """Caps at the right of a row, with any word between them. Returns the rest of the row."""
    for index, part in enumerate(reversed(_BETWEEN_KEYS.split(keys))):
        if index % 2:
            place, row = row.cut_right(canvas.text_width(part, SMALL) + 1, _SPACING)
            canvas.text(part, place, SMALL, MUTED)
        else:
            place, row = row.cut_right(cap_width(canvas, part), _SPACING)
            key_cap(canvas, place.centre, part, LINE)
    return row
