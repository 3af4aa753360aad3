"""Before the game: the table, the seats and the stakes."""

from functools import partial

from game.engine import PRESETS, BadInput, format_money
from game.engine.errors import quoted
from game.engine.money import read_dollars
from game.engine.rules import table_name
from game.players import Setup
from game.players.seating import LONGEST_SEED, read_seed
from game.rulebook import distinction, table_summary
from game.saved_games import for_current_profile
from game.ui.destinations import ToNewGame
from game.ui.kit import Box, Canvas, Control, Host, Input, Scene
from game.ui.kit.typography import BODY, SMALL, SMALL_STRONG, STRONG
from game.ui.kit.widgets.buttons import button, surface
from game.ui.kit.widgets.choices import stepper
from game.ui.kit.widgets.figures import change_colour
from game.ui.kit.widgets.page import GAP, ROW, page, panel
from game.ui.kit.widgets.pager import Pager
from game.ui.kit.widgets.text_field import LONGEST_AMOUNT, TextField
from game.ui.scenes.lobby.edges import Edges
from game.ui.scenes.lobby.rule_editor import RuleEditor
from game.ui.scenes.lobby.seat_list import SeatList
from sprites.theme import LOSS, MUTED

TABLES_ON_A_PAGE = 8
USUAL_MATCH_ROUNDS = 10
LONGEST_ROUNDS = 5
LENGTHS = {False: "Endless", True: "Match"}
NUMBERED_GAME = "A numbered game deals the same cards on any machine. It is practice, and is not saved."


class SetupScene(Scene):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        last = for_current_profile(host.store, host.store.games.last_setup() or Setup())
        self._rules, self._name = last.rules, last.saved_as
        self._seats = SeatList(host.store, last.seats)
        self._match = last.match_rounds is not None
        self._stake = TextField("Starting bankroll", format_money(last.stake), LONGEST_AMOUNT)
        self._rounds = TextField("Rounds", str(last.match_rounds or USUAL_MATCH_ROUNDS), LONGEST_ROUNDS)
        self._number = TextField("Game number", "", LONGEST_SEED, "Random")
        self._edges = Edges(host.workers)
        self._pager = Pager("tables")
        self._problem = ""
        self.resume()

    def resume(self) -> None:
        self._custom = self.host.store.tables.all()
        self._tables = [*((table_name(rules), rules) for rules in PRESETS.values()), *self._custom.items()]
        if all(rules != self._rules for _, rules in self._tables):
            self._tables.append((table_name(self._rules), self._rules))
        self._pager.first = next(
            index for index, (_, rules) in enumerate(self._tables) if rules == self._rules
        )

    @property
    def _bankrolls_carry(self) -> bool:
        return not self._match and not self._number.text

    def handle(self, event: Input) -> bool:
        return self._pager.handle(event)

    def update(self, dt: float) -> bool:
        return self._edges.update((self._rules, *(rules for _, rules in self._tables)))

    def draw(self, canvas: Canvas) -> None:
        tables, rest = page(canvas, "Choose your game", self.back)[0].cut_left(300, GAP)
        self._draw_tables(canvas, panel(canvas, tables, "Table", 12))
        last_row, rest = rest.cut_bottom(52, GAP)
        stakes, seats = rest.cut_bottom(84, GAP)
        inside = panel(canvas, seats, "Seats, from the dealer's left")
        self._seats.draw(canvas, inside, self._bankrolls_carry)
        self._draw_stakes(canvas, panel(canvas, stakes))
        start, note = last_row.cut_right(200, GAP)
        if self._problem:
            canvas.paragraph(self._problem, note, BODY, LOSS, middle=True)
        elif self._number.text:
            canvas.paragraph(NUMBERED_GAME, note, BODY, MUTED, middle=True)
        else:
            canvas.paragraph(
                " · ".join(table_summary(self._rules)), note, SMALL, MUTED, middle=True, may_cut=True
            )
        button(canvas, start, "Take a seat", self._start, kind="primary", default=True)

    def _draw_tables(self, canvas: Canvas, box: Box) -> None:
        canvas.text("YOUR EDGE", Box(box.x, box.y - 24, box.w, 16), SMALL_STRONG, MUTED, "right")
        tools, listing = box.cut_bottom(ROW + 4, 8)
        shown = self._pager.showing(len(self._tables), TABLES_ON_A_PAGE)
        if len(self._tables) > TABLES_ON_A_PAGE:
            turning, listing = listing.cut_bottom(26, 6)
            self._pager.draw(canvas, turning)
        for row, index in zip(listing.rows(min(len(self._tables), TABLES_ON_A_PAGE), 5), shown, strict=False):
            name, rules = self._tables[index]
            control = Control(f"Table {index + 1}", row, partial(self._choose, index))
            palette = surface(canvas, control, "chosen" if rules == self._rules else "plain")
            upper, lower = row.inset(10, 0).middle(h=38).rows(2)
            edge, title = upper.cut_right(64)
            canvas.text(name, title, STRONG, palette.label, may_cut=True)
            canvas.text(
                self._edges.in_words(rules), edge, STRONG, change_colour(self._edges.of(rules) or 0), "right"
            )
            canvas.text(distinction(rules), lower, SMALL, MUTED, may_cut=True)
        saved_as = next((name for name, rules in self._custom.items() if rules == self._rules), None)
        if saved_as is not None:
            forget, tools = tools.cut_right(84, 8)
            button(canvas, forget, "Forget", partial(self._forget, saved_as))
        button(canvas, tools, "Change the rules", self._edit_rules)

    def _draw_stakes(self, canvas: Canvas, box: Box) -> None:
        labels, places = (strip.columns(4, 10) for strip in box.cut_top(18, 5))
        self._stake.draw(canvas, places[0], self._start)
        stepper(canvas, places[1], "Length", LENGTHS, self._match, partial(setattr, self, "_match"))
        if self._match:
            self._rounds.draw(canvas, places[2], self._start)
        else:
            canvas.text("Until you cash out", places[2], SMALL, MUTED)
        self._number.draw(canvas, places[3], self._start)
        carried = self._bankrolls_carry and self._seats.some_bring_their_own
        stake = "Others start with" if carried else self._stake.label
        headings = stake, "Length", self._rounds.label, self._number.label
        for place, label in zip(labels, headings, strict=True):
            canvas.text(label, place, SMALL_STRONG, MUTED)

    def _choose(self, index: int) -> None:
        self._name, self._rules = self._tables[index]

    def _edit_rules(self) -> None:
        self.host.push(RuleEditor(self.host, self._rules, partial(setattr, self, "_rules")))

    def _forget(self, name: str) -> None:
        """The rules stay chosen, so a slip can be undone by saving them again."""
        self.host.store.tables.delete(name)
        self.resume()

    def _start(self) -> None:
        try:
            setup = Setup(
                self._rules,
                self._seats.seats,
                read_dollars(self._stake.text),
                _read_rounds(self._rounds.text) if self._match else None,
                read_seed(self._number.text) if self._number.text else None,
                saved_as=self._name if self._custom.get(self._name) == self._rules else "",
            )
            setup.check()
        except BadInput as error:
            self._problem = str(error)
            return
        self._problem = ""
        self.host.go(ToNewGame(setup))


def _read_rounds(text: str) -> int:
    if not text.strip().isdecimal():
        raise BadInput(f"A match is a whole number of rounds, not {quoted(text)}.")
    return int(text)
