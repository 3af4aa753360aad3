"""The controls with which a person bets: the tray of chips, the circles, Deal and the tools beside it."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine import Bet, format_money
from game.engine.prompts import LEAST_SIDE_BET
from game.ui.kit import Action, Callback, Canvas, Input, Key
from game.ui.kit.controls import ControlId
from game.ui.kit.widgets.buttons import button
from game.ui.kit.widgets.text_field import LONGEST_AMOUNT, TextField
from game.ui.scenes.table.bet_buttons import (
    TOOLS,
    Tool,
    draw_deal,
    draw_more_tools,
    draw_spot_tools,
    draw_tools,
)
from game.ui.scenes.table.chip_handling import Change, ChipHandling, LastChips
from game.ui.scenes.table.circles import Circles
from game.ui.scenes.table.pay_table import SIDE_BET_ACTIONS
from game.ui.scenes.table.tray import draw_carried
from game.ui.scenes.table.wager import Circle, Wager
from game.ui.sound import Sound
from game.ui.stage.layout import TableLayout
from game.ui.stage.stage_scene import StageScene


class BettingBar:
    def __init__(
        self,
        table: StageScene,
        wager: Wager,
        place_bets: Callable[[Sequence[Bet]], None],
        deals: bool,
        last_chips: LastChips,
    ) -> None:
        """`deals` is false while another person has still to bet. It keeps `last_chips` up to date."""
        self.wager = wager
        self.circles = Circles(table, wager)
        self.refusal = ""
        self.showing_more = False
        self._by_key = False
        self._pointed_at_then: ControlId | None = None
        self._table = table
        self._place_bets = place_bets
        self._deals = deals
        self._chips = ChipHandling(table, wager, self.circles, last_chips, self._choose, self._change)
        self._typing: TextField | None = None
        self._carrying = False

    @property
    def chosen_by_key(self) -> Circle | None:
        """To choose a side bet by its key is to point at it, until something else is pointed at."""
        still = self._by_key and self._table.controls.pointed_at == self._pointed_at_then
        return self.wager.chosen[0] if still and self.wager.side_bet else None

    def handle(self, event: Input) -> bool:
        if not isinstance(event, Key):
            self._by_key = False
            return False
        if self._typing is not None and event.presses(Action.BACK):
            self._typing, self.refusal = None, ""
            return True
        for kind in self.wager.wanted.rules.side_bets:
            if event.presses(SIDE_BET_ACTIONS[kind]):
                self._choose_by_key(partial(self.wager.toggle_side_bet, kind))
                return True
        # The keys of the further tools work while those are put away.
        tool = next((tool for tool in self._more_tools() if event.presses(tool.action)), None)
        if tool is not None and tool.press and tool.why_not is None:
            tool.press()
        return tool is not None

    def update(self, dt: float) -> bool:
        was_carrying, self._carrying = self._carrying, self._table.controls.carried is not None
        if self._carrying and not was_carrying:
            self._table.host.play(Sound.LIFT)
            self.circles.begin()
        return self.circles.update(dt)

    def put_out(self, cents: int) -> None:
        """Make the main bet this much, whichever circle was chosen."""
        self._choose(Circle(self.wager.seats[0]))
        self._change(partial(self.wager.set_to, cents))

    def lay_out(self, bets: Sequence[int]) -> None:
        """Put these cents on the first spots, and nothing anywhere else."""
        self._change(partial(self.wager.set_all, bets))

    def refuse(self, reason: str) -> None:
        self.refusal = reason
        self._table.host.play(Sound.REFUSED)

    def sit_out(self) -> None:
        self._place_bets([Bet(seat, 0) for seat in self.wager.seats])

    def draw(self, canvas: Canvas, layout: TableLayout) -> None:
        canvas.reuse(self._draw_controls, layout)
        self.circles.draw(canvas)

    def _draw_controls(self, canvas: Canvas, layout: TableLayout) -> None:
        """Only input changes them."""
        bar, wager, carried = layout.bar, self.wager, None
        for circle in wager.piles:
            carried = self._chips.offer_circle(canvas, circle) or carried
        if self._typing is None:
            carried = self._chips.draw_tray(canvas, bar.tray) or carried
        else:
            field, ok = bar.tray.inset(8, 0).middle(h=38).cut_left(bar.tray.w - 80, 8)
            self._typing.draw(canvas, field, self._take_typed, default=True)
            button(canvas, ok, "Set", self._take_typed)
        cents = wager.to_deal_after(self._typed)
        draw_deal(canvas, bar.deal, "Deal" if self._deals else "Bet", cents, self._deal)
        presses: tuple[Callback, ...] = (
            partial(self._change, wager.undo),
            partial(self._change, wager.clear),
            self._start_typing,
        )
        usable = wager.can_undo, wager.can_clear, True
        tools = [
            Tool(label, press, action, None if ready else "No chips are out")
            for (label, action), press, ready in zip(TOOLS, presses, usable, strict=True)
        ]
        draw_tools(canvas, bar.tools, tools, self.showing_more, self._toggle_more)
        if self.showing_more:
            draw_more_tools(canvas, bar.recent, self._more_tools())
        if len(wager.seats) > 1:
            next_spot = Tool(
                "Next spot", partial(self._choose_by_key, wager.choose_next_spot), Action.NEXT_SPOT
            )
            same = Tool("Same on all", partial(self._change, wager.match), Action.SAME_ON_ALL)
            draw_spot_tools(canvas, layout.spot_tools, (next_spot, same))
        if carried is not None:
            draw_carried(canvas, *carried, self.circles.chip(Circle(wager.seats[0])))

    @property
    def _typed(self) -> str:
        return self._typing.text if self._typing else ""

    def _more_tools(self) -> tuple[Tool, ...]:
        wager, change = self.wager, self._change
        no_last_bet = None if any(bet.cents for bet in wager.last_bets) else "No bet has been made yet"
        return (
            Tool("Bet ½", partial(change, wager.halve), Action.HALVE_BET),
            Tool("Bet ×2", partial(change, wager.double), Action.DOUBLE_BET),
            Tool("Repeat", partial(change, wager.repeat), Action.REPEAT_BET, no_last_bet),
            Tool("Sit out", self.sit_out, Action.SIT_OUT)
            if wager.wanted.standings is None  # Nobody sits out of a tournament.
            else Tool("Most", self._bet_the_most, Action.MOST_BET),
        )

    def _change(self, change: Change) -> bool:
        self.circles.begin()
        self.refusal = change() or ""
        self._table.host.play(Sound.REFUSED if self.refusal else Sound.CHIP)
        if not self.refusal:
            self._typing = None
        return not self.refusal

    def _choose(self, circle: Circle) -> None:
        self.circles.begin()
        self.wager.chosen, self.refusal = (circle,), ""

    def _choose_by_key(self, choose: Callback) -> None:
        self.circles.begin()
        choose()
        self.refusal, self._by_key, self._pointed_at_then = "", True, self._table.controls.pointed_at
        self._table.host.play(Sound.LIFT)

    def _toggle_more(self) -> None:
        self.showing_more = not self.showing_more

    def _start_typing(self) -> None:
        least = LEAST_SIDE_BET if self.wager.side_bet else self.wager.wanted.least
        limits = f"{format_money(least)} to {format_money(max(least, self.wager.most))}"
        self._typing = TextField("Amount", "", LONGEST_AMOUNT, limits, self._forgive, spaced=self._deal)
        self._table.controls.focus = self._typing

    def _forgive(self, _: str) -> None:
        self.refusal = ""

    def _take_typed(self) -> bool:
        return self._change(partial(self.wager.set_typed, self._typed))

    def _bet_the_most(self) -> None:
        self._change(partial(self.wager.set_to, self.wager.most))

    def _deal(self) -> None:
        if self._typing is not None and not self._take_typed():
            return
        if refusal := self.wager.why_not_deal():
            self.refuse(refusal)
        else:
            self.refusal = ""
            self._place_bets(self.wager.bets)
