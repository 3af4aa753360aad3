"""Sets any rule of a table, as it is declared, and shows what each change does to its edge."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from game.engine import DOLLAR, BadInput, Rules, format_money
from game.engine.money import read_dollars
from game.engine.options import Dollars, Panel
from game.engine.rules import OPTIONS, check_options, clash_in, options_of
from game.places import place_for
from game.rulebook.notes import meaning_of, why_idle
from game.rulebook.phrases import capitalised
from game.ui.kit import Box, Canvas, Host, Input, Key, Scene
from game.ui.kit.dialogs import NamePrompt
from game.ui.kit.typography import BODY, SMALL
from game.ui.kit.widgets.buttons import button
from game.ui.kit.widgets.choices import stepper, toggle
from game.ui.kit.widgets.grounds import divider
from game.ui.kit.widgets.header import header_tabs
from game.ui.kit.widgets.headings import eyebrow
from game.ui.kit.widgets.page import GAP, ROW, page, panel
from game.ui.kit.widgets.pager import pages_turned
from game.ui.kit.widgets.text_field import LONGEST_AMOUNT, TextField
from game.ui.scenes.lobby.billing import Needle
from game.ui.scenes.lobby.edge_panel import draw_edge, draw_effects, draw_place
from game.ui.scenes.lobby.edges import Edges
from game.ui.scenes.lobby.prospects import choices_of, prospects
from game.ui.sound import Sound
from sprites.theme import IVORY, LOSS, MUTED, SKY, Colour

TABS = {
    "Game and cards": (Panel.GAME, Panel.CARDS, Panel.PAYOUTS),
    "Your moves": (Panel.DOUBLING, Panel.SPLITTING, Panel.SURRENDER),
    "Dealer and bets": (Panel.DEALER, Panel.SIDE_BETS, Panel.LIMITS),
}
CONTROL_WIDTH, EFFECTS_WIDTH = 152, 176
HEADING_HEIGHT = 22
EDGE_HEIGHT, NOTE_HEIGHT = 290, 64
LIMIT_NAMES = {"min_bet": "the minimum", "max_bet": "the maximum"}
LOOK_AHEAD_AFTER = 0.3
"""Seconds without a change before other tables are worked out, since a job once begun must finish."""


class Refusal(NamedTuple):
    """A change that would have made an impossible table."""

    key: str
    reason: str
    advice: str


class RuleEditor(Scene):
    """Every usable change goes to `changed` at once, so going back loses nothing."""

    def __init__(self, host: Host, rules: Rules, changed: Callable[[Rules], object]) -> None:
        super().__init__(host)
        self._first = self._rules = rules
        self._changed = changed
        self._edges = Edges(host.workers)
        self._needle = Needle()
        self._tab = next(iter(TABS))
        self._still_for = 0.0
        self._problem = ""
        """With the limits as they are typed."""
        self._refusal: Refusal | None = None
        self._amounts = {
            key: TextField(
                option.label,
                format_money(getattr(rules, key) * DOLLAR),
                LONGEST_AMOUNT,
                changed=self._read_amounts,
            )
            for key, option in OPTIONS.items()
            if isinstance(option, Dollars)
        }

    def handle(self, event: Input) -> bool:
        step = pages_turned(event) if isinstance(event, Key) else 0
        if step:
            tabs = list(TABS)
            self._open(tabs[(tabs.index(self._tab) + step) % len(tabs)])
        return step != 0

    def update(self, dt: float) -> bool:
        self._still_for += dt
        answered = self._edges.update(self._wanted())
        return self._needle.update(self._edges.of(self._rules), dt, self.host.settings.animated) | answered

    def close(self) -> None:
        super().close()
        self._edges.drop()

    def draw(self, canvas: Canvas) -> None:
        body, header = page(canvas, "Table rules", self.back)
        header_tabs(canvas, header, {tab: tab for tab in TABS}, self._tab, self._open)
        side, options = body.cut_right(232, GAP)
        self._draw_tab(canvas, panel(canvas, options))
        buttons, side = side.cut_bottom(104, GAP)
        note, edge = panel(canvas, side, "Your edge").cut_bottom(NOTE_HEIGHT)
        edge = edge.middle(h=min(edge.h, EDGE_HEIGHT))
        draw_edge(canvas, edge, self._edges, self._rules, self._first, self._needle.share)
        if problem := self._problem or (self._refusal and self._refusal.advice):
            canvas.paragraph(problem, note, BODY, LOSS, "centre", middle=True)
        else:
            draw_place(canvas, note, place_for(self._rules))
        save, done = buttons.rows(2, 8)
        why_not = "Mend the limits first" if self._problem else None
        button(canvas, save, "Save as a table", self._ask_for_name, why_not=why_not)
        button(canvas, done, "Done", self.back, kind="primary", why_not=why_not)

    def _wanted(self) -> Iterator[Rules]:
        """The table itself, then those that share its sums, and then the rest of the tab from the top."""
        yield from (self._rules, self._first)
        if self._still_for >= LOOK_AHEAD_AFTER and not self.host.workers.inline:
            keys = [key for each in TABS[self._tab] for key in _keys_in(each)]
            for key in sorted(keys, key=lambda key: OPTIONS[key].affects_play):
                yield from (each.rules for each in prospects(self._rules, key) if each.rules)

    def _draw_tab(self, canvas: Canvas, box: Box) -> None:
        panels = {each: _keys_in(each) for each in TABS[self._tab]}
        height = (box.h - HEADING_HEIGHT * len(panels)) / sum(map(len, panels.values()))
        eyebrow(canvas, "Effect on your edge", box.cut_top(16)[0], align="right")
        for each, keys in panels.items():
            heading, box = box.cut_top(HEADING_HEIGHT)
            eyebrow(canvas, each.value, heading.cut_top(16)[0], SKY)
            for key in keys:
                row, box = box.cut_top(height)
                divider(canvas, row.cut_top(1)[0])
                self._draw_option(canvas, row.middle(h=min(row.h, 42)), key)

    def _draw_option(self, canvas: Canvas, row: Box, key: str) -> None:
        label, value, change = OPTIONS[key].label, getattr(self._rules, key), partial(self._set, key)
        effects, rest = row.cut_right(EFFECTS_WIDTH, 8)
        place, words = rest.cut_right(CONTROL_WIDTH, 8)
        if key in self._amounts:
            self._amounts[key].draw(canvas, place.middle(h=ROW))
        elif choices := choices_of(self._rules, key):
            stepper(canvas, place.middle(h=ROW), label, choices, value, change)
        else:
            toggle(canvas, rest, label, value, change)
        if self._refusal and self._refusal.key == key:
            _draw_label(canvas, words, label, self._refusal.reason, LOSS)
        elif idle := why_idle(self._rules, key):
            _draw_label(canvas, words, label, idle, SKY)
        else:
            _draw_label(canvas, words, label, meaning_of(key), MUTED)
        draw_effects(canvas, effects, self._edges, self._rules, key)

    def _open(self, tab: str) -> None:
        self._tab, self._refusal = tab, None

    def _set(self, key: str, value: object) -> None:
        if clash := clash_in(options_of(self._rules) | {key: value}):
            other = OPTIONS["variant" if key == clash.key else clash.key]
            tab = next(tab for tab, panels in TABS.items() if other.panel in panels)
            where = "" if tab == self._tab else f", under {tab}"
            self._refusal = Refusal(key, f"{clash.reason}.", f"First change “{other.label}”{where}.")
            self.host.play(Sound.REFUSED)
        else:
            self._change({key: value})

    def _change(self, changes: dict[str, Any]) -> None:
        check_options(options_of(self._rules) | changes, lambda key: LIMIT_NAMES.get(key, key))
        self._rules = replace(self._rules, **changes)
        self._refusal, self._still_for = None, 0.0
        self._changed(self._rules)

    def _read_amounts(self, _: str) -> None:
        try:
            self._change({key: read_dollars(field.text) // DOLLAR for key, field in self._amounts.items()})
            self._problem = ""
        except BadInput as error:
            self._problem = capitalised(str(error))

    def _ask_for_name(self) -> None:
        def save(name: str) -> None:
            self.host.store.tables.save(name, self._rules)
            self.host.toast("Saved. It is now in the list of tables.")

        self.host.push(NamePrompt(self.host, "Name this table", "", save))


def _keys_in(group: Panel) -> list[str]:
    return [key for key, option in OPTIONS.items() if option.panel is group]


def _draw_label(canvas: Canvas, box: Box, label: str, note: str, colour: Colour) -> None:
    if note:
        under, box = box.cut_bottom(box.h * 0.46)
        canvas.text(note, under, SMALL, colour)
    canvas.text(label, box, BODY._replace(size=16), IVORY)
