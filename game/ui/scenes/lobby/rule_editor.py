"""Sets any rule of a table, as it is declared, and shows what each change does to its edge."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.engine import DOLLAR, BadInput, Rules, format_money
from game.engine.money import read_dollars
from game.engine.options import Dollars, Panel, Switch
from game.engine.rules import OPTIONS, check_options, options_of
from game.places import Place, place_for
from game.ui.kit import Box, Canvas, Host, Scene
from game.ui.kit.amounts import signed
from game.ui.kit.dialogs import NamePrompt
from game.ui.kit.typography import BODY, HEADING, SMALL, Style
from game.ui.kit.widgets.buttons import button
from game.ui.kit.widgets.choices import labelled, option_row
from game.ui.kit.widgets.figures import change_colour
from game.ui.kit.widgets.grounds import divider
from game.ui.kit.widgets.page import GAP, ROW, page, panel
from game.ui.kit.widgets.text_field import LONGEST_AMOUNT, TextField
from game.ui.scenes.lobby.billing import Needle, draw_dial
from game.ui.scenes.lobby.edges import Edges
from sprites import posters
from sprites.fonts import Face
from sprites.theme import IVORY, LOSS, MUTED

CONTROL_WIDTH = 152
EDGE_HEIGHT = 290
EDGE_FIGURE = Style(Face.SANS_BOLD, 42)
LIMIT_NAMES = {"min_bet": "the minimum", "max_bet": "the maximum"}


class RuleEditor(Scene):
    """Every usable change goes to `changed` at once, so going back loses nothing."""

    def __init__(self, host: Host, rules: Rules, changed: Callable[[Rules], object]) -> None:
        super().__init__(host)
        self._first = self._rules = rules
        self._changed = changed
        self._edges = Edges(host.workers)
        self._needle = Needle()
        self._problem = ""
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

    def update(self, dt: float) -> bool:
        answered = self._edges.update((self._rules, self._first))
        return self._needle.update(self._edges.of(self._rules), dt, self.host.settings.animated) | answered

    def draw(self, canvas: Canvas) -> None:
        side, options = page(canvas, "Table rules", self.back)[0].cut_right(232, GAP)
        for each, column in zip(Panel, options.columns(len(Panel), GAP), strict=True):
            keys = sorted((key for key in OPTIONS if OPTIONS[key].panel is each), key=_place_in_panel)
            for key, row in zip(keys, panel(canvas, column, each.value).rows(len(keys)), strict=True):
                divider(canvas, row.cut_top(1)[0])
                self._draw_option(canvas, row.middle(h=ROW), key)
        buttons, side = side.cut_bottom(104, GAP)
        note, edge = panel(canvas, side, "Your edge").cut_bottom(64)
        self._draw_edge(canvas, edge.middle(h=min(edge.h, EDGE_HEIGHT)))
        if self._problem:
            canvas.paragraph(self._problem, note, BODY, LOSS, "centre", middle=True)
        else:
            _draw_place(canvas, note, place_for(self._rules))
        save, done = buttons.rows(2, 8)
        why_not = "Mend the limits first" if self._problem else None
        button(canvas, save, "Save as a table", self._ask_for_name, why_not=why_not)
        button(canvas, done, "Done", self.back, kind="primary", why_not=why_not)

    def _draw_option(self, canvas: Canvas, row: Box, key: str) -> None:
        option, value = OPTIONS[key], getattr(self._rules, key)
        if key in self._amounts:
            self._amounts[key].draw(canvas, labelled(canvas, row, option.label, CONTROL_WIDTH))
            return
        choices = option.choices or None
        if choices is not None and value not in choices:  # A share that came from a table file.
            choices = {**choices, value: f"{value:.0%}"}
        option_row(canvas, row, option.label, choices, value, partial(self._set, key), CONTROL_WIDTH)

    def _draw_edge(self, canvas: Canvas, box: Box) -> None:
        edge, first = self._edges.of(self._rules), self._edges.of(self._first)
        dial, rest = box.cut_top(108, 6)
        draw_dial(canvas, dial.middle(156), None if edge is None else self._needle.share)
        figure, rest = rest.cut_top(50, 4)
        canvas.text(
            self._edges.in_words(self._rules), figure, EDGE_FIGURE, change_colour(edge or 0), "centre"
        )
        if edge is None:
            canvas.paragraph("Working out every hand for these rules.", rest, BODY, MUTED, "centre")
            return
        meaning, change = rest.cut_top(76)
        amount = format_money(round(abs(edge) * 10 * DOLLAR))
        verb = "win" if edge > 0 else "lose"
        words = f"With basic strategy, you {verb} {amount} on average for every $1,000 that you bet."
        canvas.paragraph(words, meaning, BODY, IVORY, "centre")
        if first is not None and self._rules != self._first:
            canvas.paragraph(
                f"Your changes moved it by\n{signed(edge - first, 2)} points.", change, SMALL, MUTED, "centre"
            )

    def _set(self, key: str, value: object) -> None:
        self._change({key: value})

    def _change(self, changes: dict[str, Any]) -> None:
        check_options(options_of(self._rules) | changes, lambda key: LIMIT_NAMES.get(key, key))
        self._rules = replace(self._rules, **changes)
        self._changed(self._rules)

    def _read_amounts(self, _: str) -> None:
        try:
            self._change({key: read_dollars(field.text) // DOLLAR for key, field in self._amounts.items()})
            self._problem = ""
        except BadInput as error:
            self._problem = str(error)[0].upper() + str(error)[1:]

    def _ask_for_name(self) -> None:
        def save(name: str) -> None:
            self.host.store.tables.save(name, self._rules)
            self.host.toast("Saved. It is now in the list of tables.")

        self.host.push(NamePrompt(self.host, "Name this table", "", save))


def _draw_place(canvas: Canvas, box: Box, place: Place) -> None:
    """The room that these rules will be played in."""
    divider(canvas, box.cut_top(1)[0])
    poster, words = box.cut_top(12)[1].cut_left(43, 12)
    canvas.sprite(posters.framed_art(place.poster, canvas.px(poster.w), canvas.px(1.5)), poster.centre)
    upper, lower = words.middle(h=42).rows(2)
    canvas.text("Played at", upper, SMALL, MUTED)
    canvas.text(place.name, lower, HEADING, IVORY)


def _place_in_panel(key: str) -> tuple[bool, bool]:
    """Choices come first, then switches, then amounts."""
    return isinstance(OPTIONS[key], Dollars), isinstance(OPTIONS[key], Switch)
