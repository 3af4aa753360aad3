"""What the lab is asked to try: the table, the styles, the betting systems, the bankroll and the length."""

from collections.abc import Callable, Mapping
from functools import partial

from game.engine import Rules, format_money
from game.engine.money import read_dollars
from game.engine.randomness import fresh_seed
from game.players import CHARACTERS, STYLES
from game.players.seating import usual_stake
from game.rulebook import table_summary
from game.simulation import SYSTEMS, Contender, Contest
from game.ui.kit import Box, Callback, Canvas, Control
from game.ui.kit.typography import LABEL, SMALL_STRONG
from game.ui.kit.widgets.buttons import surface
from game.ui.kit.widgets.choices import labelled, stepper
from game.ui.kit.widgets.faces import Likeness, draw_face
from game.ui.kit.widgets.headings import eyebrow
from game.ui.kit.widgets.page import ROW
from game.ui.kit.widgets.tables import table_picker
from game.ui.kit.widgets.text_field import LONGEST_AMOUNT, TextField

MOST_CONTENDERS = 6
LENGTHS = (25, 50, 100, 200, 500, 1000, 5000)
SESSION_COUNTS = (100, 500, 2000, 10_000)
USUAL_LENGTH, USUAL_SESSIONS = 100, 2000
_SPACING = 6
_HEADING = 18
_FIELD_WIDTH = 138
_TICK_WIDTH = 16
_STYLES_SHARE = 0.37  # Their names take two lines.


def pairing_name(contender: Contender) -> str:
    """The style goes by the words that the lobby has for it."""
    return f"{CHARACTERS[contender.style].tagline} · {SYSTEMS[contender.system].name}"


class LabChoices:
    """It opens on the comparison that the lab is best known for: flat bets against Martingale."""

    def __init__(self, rules: Rules, tables: Mapping[Rules, str], changed: Callable[[], object]) -> None:
        self._tables = tables
        self._rules = rules
        self._styles = {"book"}
        self._systems = {"flat", "martingale"}
        self._rounds, self._sessions = USUAL_LENGTH, USUAL_SESSIONS
        self._changed = changed
        self._bankroll = TextField(
            "Bankroll", format_money(usual_stake(rules)), LONGEST_AMOUNT, changed=lambda _: changed()
        )

    @property
    def contenders(self) -> tuple[Contender, ...]:
        """Every chosen style with every chosen system."""
        return tuple(
            Contender(style, system)
            for style in STYLES
            for system in SYSTEMS
            if style in self._styles and system in self._systems
        )

    @property
    def why_not(self) -> str | None:
        if not (self._styles and self._systems):
            return "Choose a way to bet" if self._styles else "Choose a style of play"
        pairs = len(self.contenders)
        return f"{pairs} pairings: {MOST_CONTENDERS} at most" if pairs > MOST_CONTENDERS else None

    @property
    def total_sessions(self) -> int:
        return self._sessions * len(self.contenders)

    def name_of(self, rules: Rules) -> str:
        return self._tables[rules]

    def contest(self) -> Contest:
        """With new shuffles each time. Raises BadInput."""
        bankroll = read_dollars(self._bankroll.text)
        return Contest(self._rules, self.contenders, bankroll, self._rounds, self._sessions, fresh_seed())

    def draw(self, canvas: Canvas, box: Box, run: Callback) -> None:
        table, box = box.cut_top(ROW, 4)
        summary = " · ".join(table_summary(self._rules))
        table_picker(canvas, table, self._tables, self._rules, self._choose_table, summary)
        styles, box = box.cut_top(box.h * _STYLES_SHARE, 4)
        systems, amounts = box.rows(2, 4)
        for place, style in zip(_grid(canvas, styles, "STYLES OF PLAY", len(STYLES)), STYLES, strict=True):
            chosen = style in self._styles
            tip, flip = CHARACTERS[style].description, partial(self._flip_style, style)
            _toggle(canvas, place, CHARACTERS[style].tagline, chosen, flip, tip, face=style)
        places = _grid(canvas, systems, "WAYS TO BET", len(SYSTEMS))
        for place, (key, system) in zip(places, SYSTEMS.items(), strict=True):
            flip = partial(self._flip_system, key)
            _toggle(canvas, place, system.name, key in self._systems, flip, system.method)
        bankroll, length, sessions = _under(canvas, amounts, "EACH PAIRING PLAYS").rows(3, _SPACING)
        self._bankroll.draw(canvas, labelled(canvas, bankroll, "Bankroll", _FIELD_WIDTH), run)
        self._draw_number(canvas, length, "Length", "_rounds", {each: f"{each:,} rounds" for each in LENGTHS})
        self._draw_number(canvas, sessions, "Sessions", "_sessions", {n: f"{n:,}" for n in SESSION_COUNTS})

    def _draw_number(self, canvas: Canvas, row: Box, name: str, field: str, options: dict[int, str]) -> None:
        place = labelled(canvas, row, name, _FIELD_WIDTH)
        stepper(canvas, place, name, options, getattr(self, field), partial(setattr, self, field))

    def _choose_table(self, rules: Rules) -> None:
        self._rules = rules
        self._changed()

    def _flip_style(self, style: str) -> None:
        self._styles ^= {style}

    def _flip_system(self, system: str) -> None:
        self._systems ^= {system}


def _under(canvas: Canvas, box: Box, heading: str) -> Box:
    top, rest = box.cut_top(_SPACING)[1].cut_top(_HEADING, 3)
    eyebrow(canvas, heading, top)
    return rest


def _grid(canvas: Canvas, box: Box, heading: str, count: int) -> list[Box]:
    """Two places to a row. An odd one out has its row to itself."""
    across = [min(2, count - first) for first in range(0, count, 2)]
    rows = _under(canvas, box, heading).rows(len(across), _SPACING)
    return [
        place for row, places in zip(rows, across, strict=True) for place in row.columns(places, _SPACING)
    ]


def _toggle(
    canvas: Canvas, box: Box, label: str, on: bool, flip: Callback, tip: str, face: str | None = None
) -> None:
    palette = surface(canvas, Control(label, box, flip, repeats=True, tip=tip), "chosen" if on else "quiet")
    tick, rest = box.inset(5, 0).cut_right(_TICK_WIDTH)
    if face is None:
        canvas.text(label, rest.cut_left(4)[1], LABEL, palette.label)
    else:
        picture, rest = rest.cut_left(min(box.h - 7, 30), 5)
        draw_face(canvas, picture.centre, picture.w, Likeness(face))
        canvas.paragraph(label, rest, SMALL_STRONG, palette.label, middle=True)
    if on:
        canvas.glyph("check", tick.centre, 12, palette.label)
