"""Sets any rule of a table, and shows what each change does to its edge."""

from collections.abc import Callable
from functools import partial

from game.engine import DOLLAR, BadInput, Rules, format_money
from game.engine.deck import MAX_DECKS
from game.engine.money import read_dollars
from game.engine.options import with_options
from game.engine.rules import CHOICES, MAX_HANDS
from game.ui.kit import Box, Canvas, Host, Scene
from game.ui.kit.amounts import signed
from game.ui.kit.dialogs import NamePrompt
from game.ui.kit.typography import BODY, SMALL, Style
from game.ui.kit.widgets.buttons import button
from game.ui.kit.widgets.choices import Options, labelled, option_row
from game.ui.kit.widgets.figures import change_colour
from game.ui.kit.widgets.page import GAP, ROW, page, panel
from game.ui.kit.widgets.text_field import AMOUNT_CHARACTERS, TextField
from game.ui.scenes.setup.edges import Edges
from sprites.fonts import Face
from sprites.theme import IVORY, LOSS, MUTED

CONTROL_WIDTH = 152
EDGE_FIGURE = Style(Face.SANS_BOLD, 42)
LIMITS = {"min_bet": "Minimum bet", "max_bet": "Maximum bet"}

THE_HOUSE: Options = {
    "decks": ("Decks", {decks: str(decks) for decks in range(1, MAX_DECKS + 1)}),
    "shuffle": (
        "Shuffle",
        {"cut-card": "At the cut card", "last-card": "At the last card", "every-round": "Every round"},
    ),
    "penetration": ("Cut card after", {percent / 100: f"{percent}%" for percent in range(50, 91, 5)}),
    "hit_soft_17": ("Dealer hits soft 17", None),
    "hole_card": ("Hole card and peek", None),
}
THE_PLAYER: Options = {
    "blackjack_pays": (
        "Blackjack pays",
        {odds: odds.replace(":", " to ") for odds in CHOICES["blackjack_pays"]},
    ),
    "double_on": ("Double on", {"any": "Any two cards", "9-11": "Hard 9 to 11", "10-11": "Hard 10 or 11"}),
    "max_hands": (
        "Split to",
        {1: "No splitting"} | {hands: f"{hands} hands" for hands in range(2, MAX_HANDS + 1)},
    ),
    "double_after_split": ("Double after a split", None),
    "resplit_aces": ("Resplit aces", None),
    "surrender": ("Surrender", None),
    "insurance": ("Insurance and even money", None),
}


class RuleEditor(Scene):
    """Every usable change goes to `changed` at once, so going back loses nothing."""

    def __init__(self, host: Host, rules: Rules, changed: Callable[[Rules], object]) -> None:
        super().__init__(host)
        self._first = self._rules = rules
        self._changed = changed
        self._edges = Edges(host.worker)
        self._problem = ""
        self._limits = {
            key: TextField(
                label,
                format_money(getattr(rules, key) * DOLLAR),
                12,
                AMOUNT_CHARACTERS,
                changed=self._read_limits,
            )
            for key, label in LIMITS.items()
        }

    def update(self, dt: float) -> bool:
        return self._edges.update((self._rules, self._first))

    def draw(self, canvas: Canvas) -> None:
        side, options = page(canvas, "Table rules", self.back)[0].cut_right(232, GAP)
        house, player = options.columns(2, GAP)
        rows = panel(canvas, house, "The house").rows(len(THE_HOUSE) + len(LIMITS))
        self._draw_options(canvas, rows, THE_HOUSE)
        for row, field in zip(rows[len(THE_HOUSE) :], self._limits.values(), strict=True):
            field.draw(canvas, labelled(canvas, row.middle(h=ROW), field.label, CONTROL_WIDTH))
        self._draw_options(canvas, panel(canvas, player, "The player").rows(len(THE_PLAYER)), THE_PLAYER)
        buttons, side = side.cut_bottom(104, GAP)
        edge, problem = side.cut_top(250, GAP)
        self._draw_edge(canvas, panel(canvas, edge, "Your edge"))
        canvas.paragraph(self._problem, problem, BODY, LOSS)
        save, done = buttons.rows(2, 8)
        why_not = "Mend the limits first" if self._problem else None
        button(canvas, save, "Save as a table", self._ask_for_name, why_not=why_not)
        button(canvas, done, "Done", self.back, kind="primary", why_not=why_not)

    def _draw_options(self, canvas: Canvas, rows: list[Box], options: Options) -> None:
        for row, (key, (label, choices)) in zip(rows, options.items(), strict=False):
            line, value, change = row.middle(h=ROW), getattr(self._rules, key), partial(self._set, key)
            if choices is not None and value not in choices:  # A share that came from a table file.
                choices = {**choices, value: f"{value:.0%}"}
            option_row(canvas, line, label, choices, value, change, CONTROL_WIDTH)

    def _draw_edge(self, canvas: Canvas, box: Box) -> None:
        edge, first = self._edges.of(self._rules), self._edges.of(self._first)
        figure, rest = box.cut_top(54, 4)
        canvas.text(self._edges.in_words(self._rules), figure, EDGE_FIGURE, change_colour(edge or 0))
        if edge is None:
            canvas.paragraph("Working out every hand for these rules.", rest, BODY, MUTED)
            return
        meaning, change = rest.cut_top(92)
        amount = format_money(round(abs(edge) * 10 * DOLLAR))
        verb = "win" if edge > 0 else "lose"
        words = f"With basic strategy, you {verb} {amount} on average for every $1,000 that you bet."
        canvas.paragraph(words, meaning, BODY, IVORY)
        if first is not None and self._rules != self._first:
            canvas.paragraph(
                f"Your changes moved it by {signed(edge - first, 2)} points.", change, SMALL, MUTED
            )

    def _set(self, key: str, value: object) -> None:
        self._use(with_options(self._rules, {key: value}))

    def _use(self, rules: Rules) -> None:
        self._rules = rules
        self._changed(rules)

    def _read_limits(self, _: str) -> None:
        try:
            limits = {key: read_dollars(field.text) // DOLLAR for key, field in self._limits.items()}
            self._use(with_options(self._rules, limits))
            self._problem = ""
        except BadInput as error:
            self._problem = (
                str(error)
                .replace("min_bet", "The minimum")
                .replace("above max_bet", "above the maximum")
                .replace("max_bet", "The maximum")
            )

    def _ask_for_name(self) -> None:
        def save(name: str) -> None:
            self.host.store.save_table(name, self._rules)
            self.host.toast("Saved. It is now in the list of tables.")

        self.host.push(NamePrompt(self.host, "Name this table", "", save))
