"""The four things that every plan needs, in a strip: a table, a count, a bankroll and a spread."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine import DOLLAR, BadInput, Rules, format_money
from game.engine.money import read_dollars
from game.odds.words import counted
from game.players.game_plan import MOST_BANKROLL
from game.rulebook import table_summary
from game.ui.kit import Action, Box, Canvas, Control, Host
from game.ui.kit.typography import LABEL
from game.ui.kit.widgets.buttons import surface
from game.ui.kit.widgets.choices import stepper
from game.ui.kit.widgets.page import ROW
from game.ui.kit.widgets.tables import table_picker, tables_on_offer
from game.ui.kit.widgets.text_field import LONGEST_AMOUNT
from game.ui.scenes.planner.entries import SPACING, TypedEntry, captioned, offered
from game.ui.scenes.planner.worksheet import Worksheet
from sprites.theme import MUTED

SPREADS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 16, 20, 24, 30, 40, 50, 75, 100)
_COUNT_SHARE, _BANKROLL_SHARE, _SPREAD_SHARE = 0.19, 0.155, 0.17
_DEALT = {"last-card": "dealt to the end", "every-round": "always shuffled"}


class Givens:
    def __init__(self, host: Host, sheet: Worksheet, rules: Rules, open_counts: Callable[[], object]) -> None:
        self._store, self._sheet, self._open_counts = host.store, sheet, open_counts
        self._tables = tables_on_offer(host.store, [*host.store.tables.all().values(), rules])
        self._tables |= tables_on_offer(host.store, [self.table])
        self.bankroll = TypedEntry(
            "Bankroll", LONGEST_AMOUNT + 2, lambda: format_money(sheet.plan.bankroll), self._take_bankroll
        )

    @property
    def table(self) -> Rules:
        """The table on offer that the plan is for, whose cut card it may have moved."""
        rules = self._sheet.plan.rules
        cut_alike = (
            table
            for table in self._tables
            if replace(table, shuffle=rules.shuffle, penetration=rules.penetration) == rules
        )
        return rules if rules in self._tables else next(cut_alike, rules)

    def look_for_tables(self) -> None:
        """The plan's may be new, and one may have been saved since the list was made."""
        self._tables = tables_on_offer(self._store, [*self._tables, *self._store.tables.all().values()])
        self._tables |= tables_on_offer(self._store, [self.table])

    def draw(self, canvas: Canvas, strip: Box) -> None:
        sheet, plan = self._sheet, self._sheet.plan
        undo, rest = strip.cut_right(ROW, SPACING)
        spread, rest = rest.cut_right(strip.w * _SPREAD_SHARE, SPACING)
        bankroll, rest = rest.cut_right(strip.w * _BANKROLL_SHARE, SPACING)
        count, table = rest.cut_right(strip.w * _COUNT_SHARE, SPACING)
        dealt = _DEALT.get(plan.rules.shuffle, f"{plan.rules.penetration:.0%} dealt")
        company = counted(plan.others, "other") if plan.others else "alone"
        place = captioned(canvas, table, f"Table · {dealt} · {company}")
        summary = f"{' · '.join(table_summary(plan.rules))}. Details has other rules."
        table_picker(canvas, place, self._tables, self.table, sheet.choose_table, summary)
        self._draw_count(canvas, captioned(canvas, count, "Count"))
        self.bankroll.draw_captioned(canvas, bankroll, "Bankroll")
        room = plan.rules.max_cents // plan.unit
        usual = [min(each, room) for each in SPREADS]
        spreads = offered(usual, plan.spread, lambda top: f"1 to {top:,}")
        tip = f"The best ramp bets from 1 unit of {format_money(plan.unit)} up to this many."
        place = captioned(canvas, spread, "Spread" if plan.spread <= room else f"Table's limit: {room:,}")
        stepper(canvas, place, "Spread", spreads, plan.spread, partial(sheet.set, "spread"), tip, wraps=False)
        self._draw_undo(canvas, undo.cut_bottom(ROW)[0])

    def _draw_count(self, canvas: Canvas, box: Box) -> None:
        tip = f"Choose a count, or make your own. Key: {Action.CHOOSE_COUNT.cap}"
        palette = surface(
            canvas, Control("Count", box, self._open_counts, Action.CHOOSE_COUNT, tip=tip), radius=7
        )
        pencil, name = box.inset(9, 0).cut_right(14, 4)
        canvas.text(self._sheet.plan.count.name, name, LABEL, palette.label, may_cut=True)
        canvas.glyph("type", pencil.centre, 14, MUTED)

    def _draw_undo(self, canvas: Canvas, box: Box) -> None:
        sheet, tip = self._sheet, f"Undo the last change. Key: {Action.UNDO_CHANGE.cap}"
        control = Control(
            "Undo", box, sheet.undo, Action.UNDO_CHANGE, enabled=sheet.can_undo, repeats=True, tip=tip
        )
        canvas.glyph("undo", box.centre, 16, surface(canvas, control, radius=7).label)

    def _take_bankroll(self, text: str) -> None:
        cents = read_dollars(text)
        if not DOLLAR <= cents <= MOST_BANKROLL:
            raise BadInput(
                f"A bankroll is from $1 to {format_money(MOST_BANKROLL)}, not {format_money(cents)}."
            )
        self._sheet.change(bankroll=cents)
