"""A drill's personal bests, as a grid. Pressing one chooses the drill that it is for."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from game.engine import PRESETS
from game.training.drills import PACES, Best, Drill, DrillChoices
from game.training.drills.choices import COUNTDOWN_DEALS
from game.training.drills.wording import DEALS, PACE_NAMES, SIGHTS, decks_in_words, result_in_words
from game.ui.kit import Box, Canvas, Control
from game.ui.kit.typography import BODY, FIGURE, SMALL_STRONG, STRONG
from game.ui.kit.widgets.buttons import surface
from game.ui.kit.widgets.page import GAP, panel
from sprites.theme import IVORY, MUTED

Grid = dict[str, dict[str, DrillChoices]]
"""By the names of the rows, and then of the columns."""


def draw_bests(
    canvas: Canvas,
    box: Box,
    chosen: DrillChoices,
    bests: Mapping[str, Best],
    choose: Callable[[DrillChoices], object],
) -> Box:
    """At the foot of the box. Returns the room above."""
    rows = _grid(chosen)
    place, above = box.cut_bottom(172 if len(rows) > 1 else 132, GAP)
    heading = "Personal bests with this count" if chosen.plan else "Personal bests"
    header, body = panel(canvas, place, heading).cut_top(18, 4)
    indent, columns = 76 if len(rows) > 1 else 0, list(next(iter(rows.values())))
    for column, title in zip(header.cut_left(indent)[1].columns(len(columns), 5), columns, strict=True):
        canvas.text(title, column, SMALL_STRONG, MUTED, "centre")
    for row, (name, variants) in zip(body.rows(len(rows), 5), rows.items(), strict=True):
        label, cells = row.cut_left(indent)
        canvas.text(name, label, BODY, IVORY)
        for cell, choices in zip(cells.columns(len(variants), 5), variants.values(), strict=True):
            best, lit = bests.get(choices.record), choices.record == chosen.record
            press = partial(choose, choices)
            control = Control(choices.record, cell, press, id=(Best, choices.record), tab_stop=lit)
            surface(canvas, control, "chosen" if lit else "quiet", 6)
            words = result_in_words(choices, best) if best else "Not yet"
            style = BODY if best is None else FIGURE if len(rows) == 1 else STRONG
            canvas.text(words, cell.inset(4, 1), style, IVORY if best else MUTED, "centre")
    return above


def _grid(choices: DrillChoices) -> Grid:
    match choices.drill:
        case Drill.COUNTING:
            return {
                name: {PACE_NAMES[pace]: replace(choices, deal=deal, pace=pace) for pace in PACES}
                for deal, name in DEALS.items()
            }
        case Drill.COUNTDOWN:
            return {"": {DEALS[deal]: replace(choices, deal=deal) for deal in COUNTDOWN_DEALS}}
        case Drill.TRUE_COUNT:
            tables = {rules.decks: rules for rules in (*reversed(PRESETS.values()), choices.rules)}
            return {
                "": {decks_in_words(decks): replace(choices, rules=tables[decks]) for decks in sorted(tables)}
            }
    if not choices.count.balanced:
        return {"": {"By the running count": choices}}
    return {"": {name: replace(choices, by_eye=by_eye) for by_eye, name in SIGHTS.items()}}
