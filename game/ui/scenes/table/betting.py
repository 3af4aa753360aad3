"""The controls with which a person bets: the tray of chips, the circles, Deal and the tools beside it."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine import Bet, SideBet, format_money
from game.engine.prompts import LEAST_SIDE_BET
from game.ui.kit import Action, Box, Callback, Canvas, Control, Input, Key, Point
from game.ui.kit.controls import ControlId
from game.ui.kit.motion import OPAQUE
from game.ui.kit.widgets.buttons import button, focus_ring
from game.ui.kit.widgets.text_field import LONGEST_AMOUNT, TextField
from game.ui.scenes.table.bet_buttons import (
    TOOLS,
    Tool,
    draw_deal,
    draw_more_tools,
    draw_spot_tools,
    draw_tools,
)
from game.ui.scenes.table.circles import Circles
from game.ui.scenes.table.pay_table import SIDE_BET_ACTIONS
from game.ui.scenes.table.piles import chips_for_table, first_chip
from game.ui.scenes.table.tray import (
    CHIP_ACTIONS,
    UNUSABLE_ALPHA,
    chip_places,
    draw_carried,
    draw_chip,
    draw_tray,
)
from game.ui.scenes.table.wager import Circle, Wager
from game.ui.sound import Sound
from game.ui.stage.layout import TableLayout
from game.ui.stage.stage_scene import StageScene

LastChips = dict[SideBet | None, int]
"""What a click adds to each kind of circle, in dollars."""
_Carried = tuple[tuple[int, ...], Point]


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
        self._last_chips = last_chips
        self._typing: TextField | None = None
        self._carrying = False

    @property
    def chosen_by_key(self) -> Circle | None:
        """To choose a side bet by its key is to point at it, until something else is pointed at."""
        still = self._by_key and self._table.controls.pointed_at == self._pointed_at_then
        return self.wager.chosen[0] if still and self._side_bet else None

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

    def draw(self, canvas: Canvas, layout: TableLayout) -> None:
        canvas.reuse(self._draw_controls, layout)
        self.circles.draw(canvas)

    def _draw_controls(self, canvas: Canvas, layout: TableLayout) -> None:
        """Only input changes them."""
        bar, wager, carried = layout.bar, self.wager, None
        for circle in wager.piles:
            carried = self._offer_circle(canvas, circle) or carried
        if self._typing is None:
            carried = self._draw_tray(canvas, bar.tray) or carried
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

    @property
    def _side_bet(self) -> SideBet | None:
        """The one that is chosen."""
        return self.wager.chosen[0].side_bet

    @property
    def _tray(self) -> dict[int, Box]:
        values = chips_for_table(self.wager.wanted.rules, self._side_bet)
        return chip_places(self._table.stage.layout.bar.tray, values)

    def _more_tools(self) -> tuple[Tool, ...]:
        wager, change = self.wager, self._change
        no_last_bet = None if any(bet.cents for bet in wager.last_bets) else "No bet has been made yet"
        return (
            Tool("Bet ½", partial(change, wager.halve), Action.HALVE_BET),
            Tool("Bet ×2", partial(change, wager.double), Action.DOUBLE_BET),
            Tool("Repeat", partial(change, wager.repeat), Action.REPEAT_BET, no_last_bet),
            Tool("Sit out", self._sit_out, Action.SIT_OUT)
            if wager.wanted.standings is None  # Nobody sits out of a tournament.
            else Tool("Most", self._bet_the_most, Action.MOST_BET),
        )

    def _offer_circle(self, canvas: Canvas, circle: Circle) -> _Carried | None:
        """The stage draws it, and this makes it usable. Returns the chips being carried off it, and where."""
        stacked, kind = self.wager.piles[circle].top, circle.side_bet
        how = f"Click to add ${self._last_chip(circle):,}. A right click takes a chip back."
        control = Control(
            f"{kind.label if kind else 'Betting'} circle",
            self.circles.box(circle),
            partial(self._click_circle, circle),
            id=circle,
            repeats=True,
            focusable=kind is not None,
            shy=kind is not None,
            drop=partial(self._drop_from_circle, circle) if stacked else None,
            right_press=partial(self._take_chip, circle),
            tip=""
            if self.circles.begun or kind
            else "Click to bet on this spot alone."
            if self._only_chooses(circle)
            else how,
        )
        look = canvas.control(control)
        focus_ring(canvas, control.box.inset(2, 1), look, control.box.h / 2)
        return (stacked, look.carried_to) if look.carried_to and stacked else None

    def _draw_tray(self, canvas: Canvas, box: Box) -> _Carried | None:
        """Returns the chips being carried from it, and where."""
        wager, places, carried = self.wager, self._tray, None
        draw_tray(canvas, box, len(places), self._side_bet.label if self._side_bet else "")
        for (dollars, place), action in zip(places.items(), CHIP_ACTIONS, strict=False):
            add, drop = partial(self._add_chip, dollars), partial(self._drop_from_tray, dollars)
            look = canvas.control(
                Control(f"${dollars} chip", place, add, action, repeats=True, drop=drop, shy=True)
            )
            alpha = OPAQUE if wager.has_room_for(dollars) else UNUSABLE_ALPHA
            lift = 0 if look.pressed else 5 if look.hovered else 2
            draw_chip(canvas, dollars, place.moved(0, 1).centre, place.w, lift, alpha)
            focus_ring(canvas, place.moved(0, 1 - lift), look, place.w / 2)
            if look.carried_to:
                carried = wager.piles[wager.chosen[0]].lot_for(dollars), look.carried_to
        return carried

    def _place_in_tray(self, dollars: int) -> Point:
        return self._tray.get(dollars, self._table.stage.layout.bar.tray).centre

    def _last_chip(self, circle: Circle) -> int:
        return self._last_chips.get(circle.side_bet) or first_chip(self.wager.wanted.rules, circle.side_bet)

    def _change(self, change: Callable[[], str | None]) -> bool:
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

    def _only_chooses(self, circle: Circle) -> bool:
        """A click goes back to a main bet, or picks out one spot, without raising it."""
        return not circle.side_bet and self.wager.chosen != (circle,) and self.wager.piles[circle].cents > 0

    def _click_circle(self, circle: Circle) -> None:
        """Nothing is added to a bet that is not yet there to be seen."""
        unseen, only_chooses = self.circles.resting, self._only_chooses(circle)
        self._choose(circle)
        if only_chooses:
            self._table.host.play(Sound.LIFT)
        elif not unseen:
            self._add_chip(self._last_chip(circle))

    def _add_chip(self, dollars: int, start: Point | None = None) -> None:
        if self._change(partial(self.wager.add_chip, dollars)):
            self._last_chips[self._side_bet] = dollars
            for circle in self.wager.chosen:
                self.circles.toss_top_in(circle, start or self._place_in_tray(dollars))

    def _take_chip(self, circle: Circle, start: Point | None = None) -> None:
        lot, top = self.wager.piles[circle].top, self.circles.top_of(circle)
        if lot:
            self._choose(circle)
            self.wager.take_chip()
            self._table.host.play(Sound.LIFT)
            self.circles.toss_out(circle, lot, start or top, self._place_in_tray(sum(lot)))

    def _drop_from_tray(self, dollars: int, at: Point) -> None:
        first, home = self.wager.chosen[0], self._tray.get(dollars)
        if home is not None and home.inset(-4).holds(at):
            self._add_chip(dollars)  # It was a click by a hand on the move.
        elif (circle := self.circles.nearest(at)) is not None:
            self._choose(circle)
            self._add_chip(dollars, at)
        else:
            self.circles.toss_out(
                first, self.wager.piles[first].lot_for(dollars), at, self._place_in_tray(dollars)
            )

    def _drop_from_circle(self, circle: Circle, at: Point) -> None:
        if not self.circles.box(circle).holds(at):
            self._take_chip(circle, at)

    def _toggle_more(self) -> None:
        self.showing_more = not self.showing_more

    def _start_typing(self) -> None:
        least = LEAST_SIDE_BET if self._side_bet else self.wager.wanted.least
        limits = f"{format_money(least)} to {format_money(max(least, self.wager.most))}"
        self._typing = TextField("Amount", "", LONGEST_AMOUNT, limits, self._forgive, spaced=self._deal)
        self._table.controls.focus = self._typing

    def _forgive(self, _: str) -> None:
        self.refusal = ""

    def _take_typed(self) -> bool:
        return self._change(partial(self.wager.set_typed, self._typed))

    def _bet_the_most(self) -> None:
        self._change(partial(self.wager.set_to, self.wager.most))

    def _sit_out(self) -> None:
        self._place_bets([Bet(seat, 0) for seat in self.wager.seats])

    def _deal(self) -> None:
        if self._typing is not None and not self._take_typed():
            return
        self.refusal = self.wager.why_not_deal() or ""
        if self.refusal:
            self._table.host.play(Sound.REFUSED)
        else:
            self._place_bets(self.wager.bets)
