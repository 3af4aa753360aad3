"""The controls with which a person bets: the tray of chips, the circle, Deal and the tools beside it."""

from collections.abc import Callable
from functools import partial

from game.engine import DOLLAR, BetWanted, format_money
from game.ui.kit import Action, Box, Callback, Canvas, Control, Input, Key, Point
from game.ui.kit.motion import OPAQUE
from game.ui.kit.widgets.buttons import button, focus_ring
from game.ui.kit.widgets.text_field import LONGEST_AMOUNT, TextField
from game.ui.scenes.table.bet_buttons import TOOLS, Tool, draw_deal, draw_more_tools, draw_tools
from game.ui.scenes.table.tossing import Tossing
from game.ui.scenes.table.tray import (
    CHIP_ACTIONS,
    UNUSABLE_ALPHA,
    chip_places,
    draw_carried,
    draw_chip,
    draw_tray,
)
from game.ui.scenes.table.wager import Wager, chips_for_table
from game.ui.sound import Sound
from game.ui.stage.bets import PendingBet, enlarged, payout, still_staked
from game.ui.stage.chip_motion import taken_in
from game.ui.stage.layout import SeatPlace, TableLayout
from game.ui.stage.name_plates import face_centre
from game.ui.stage.stage_scene import StageScene
from game.ui.stage.stake_layout import StakePlace, circle_of, won_by
from sprites import chips

REST_SECONDS = 1.1
"""How long a result stays in the circle, if the next bet must take its place."""
_NEAR_ENOUGH = 1.1  # In chips. One that is let go this near the circle is in it.
_CIRCLE = (Wager,)
_Carried = tuple[tuple[int, ...], Point]


class BettingBar:
    def __init__(
        self,
        table: StageScene,
        wanted: BetWanted,
        place_bet: Callable[[int], None],
        deals: bool,
        last_chip: int,
    ) -> None:
        """`deals` is false while another person has still to bet. A click on the circle adds `last_chip`."""
        self.wager = Wager(wanted, table.stage.placed.get(wanted.seat, ()))
        self.last_chip = last_chip
        self.refusal = ""
        self.showing_more = False
        self._table = table
        self._place_bet = place_bet
        self._deals = deals
        self._typing: TextField | None = None
        self._tossing = Tossing()
        self._carrying = False
        self._values = chips_for_table(wanted.rules)
        self._begun = False
        self._hands = table.stage.view.seats[wanted.seat].hands
        stays = len(self._hands) == 1 and still_staked(self._hands[0]) == self.wager.cents
        self._rest = (
            REST_SECONDS * table.host.settings.pace if self._animated and self._hands and not stays else 0
        )
        if self._animated and not self._hands:
            self._bring_out()

    @property
    def pending(self) -> PendingBet | None:
        """The bet as it is to be seen in the circle. None while the last one's result still rests there."""
        wager, seat = self.wager, self.wager.wanted.seat
        if self._rest > 0:
            return None
        if not wager.cents:
            offer = chips.change_for(wager.to_deal, wager.wanted.rules.min_bet)
            return PendingBet(seat, wager.to_deal, offer, offered=True, begun=self._begun)
        lifted = wager.top if self._table.controls.carried == _CIRCLE else ()
        landed = wager.chips[: max(0, len(wager.chips) - self._tossing.arriving - len(lifted))]
        cents = wager.cents - sum(lifted) * DOLLAR
        return PendingBet(seat, cents, landed, squash=self._tossing.squash, begun=self._begun)

    def handle(self, event: Input) -> bool:
        if not isinstance(event, Key):
            return False
        if self._typing is not None and event.presses(Action.BACK):
            self._typing, self.refusal = None, ""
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
            self._begin()
        resting = self._rest > 0
        self._rest -= dt
        if resting and self._rest <= 0:
            self._bring_out()
            return True
        return self._tossing.update(dt)

    def draw(self, canvas: Canvas, layout: TableLayout) -> None:
        canvas.reuse(self._draw_controls, layout)
        self._tossing.draw(canvas, self._circle.chip)

    def _draw_controls(self, canvas: Canvas, layout: TableLayout) -> None:
        """Only input changes them."""
        bar, wager = layout.bar, self.wager
        carried = self._draw_circle(canvas)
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
        usable = wager.can_undo, wager.cents > 0, True
        tools = [
            Tool(label, press, action, None if ready else "No chips are out")
            for (label, action), press, ready in zip(TOOLS, presses, usable, strict=True)
        ]
        draw_tools(canvas, bar.tools, tools, self.showing_more, self._toggle_more)
        if self.showing_more:
            draw_more_tools(canvas, bar.recent, self._more_tools())
        if carried is not None:
            draw_carried(canvas, *carried, self._circle.chip)

    @property
    def _typed(self) -> str:
        return self._typing.text if self._typing else ""

    @property
    def _animated(self) -> bool:
        return self._table.host.settings.animated

    @property
    def _seat(self) -> SeatPlace:
        return self._table.stage.layout.seats[self.wager.wanted.seat]

    @property
    def _circle(self) -> StakePlace:
        return circle_of(self._seat) if self._hands else enlarged(circle_of(self._seat))

    def _more_tools(self) -> tuple[Tool, ...]:
        wager, change = self.wager, self._change
        no_last_bet = None if wager.wanted.last_bet else "No bet has been made yet"
        return (
            Tool("Bet ½", partial(change, wager.halve), Action.HALVE_BET),
            Tool("Bet ×2", partial(change, wager.double), Action.DOUBLE_BET),
            Tool("Repeat", partial(change, wager.repeat), Action.REPEAT_BET, no_last_bet),
            Tool("Sit out", partial(self._place_bet, 0), Action.SIT_OUT),
        )

    def _draw_circle(self, canvas: Canvas) -> _Carried | None:
        """The stage draws it, and this makes it usable. Returns the chips being carried off it, and where."""
        stacked = self.wager.top
        control = Control(
            "Betting circle",
            _circle_box(self._circle),
            self._click_circle,
            id=_CIRCLE,
            repeats=True,
            focusable=False,
            drop=self._drop_from_circle if stacked else None,
            right_press=self._take_chip,
            tip="" if self._begun else f"Click to add ${self.last_chip:,}. A right click takes a chip back.",
        )
        carried_to = canvas.control(control).carried_to
        return (stacked, carried_to) if carried_to and stacked else None

    def _draw_tray(self, canvas: Canvas, box: Box) -> _Carried | None:
        """Returns the chips being carried from it, and where."""
        draw_tray(canvas, box, len(self._values))
        carried = None
        for (dollars, place), action in zip(
            chip_places(box, self._values).items(), CHIP_ACTIONS, strict=False
        ):
            add, drop = partial(self._add_chip, dollars), partial(self._drop_from_tray, dollars)
            look = canvas.control(
                Control(f"${dollars} chip", place, add, action, repeats=True, drop=drop, shy=True)
            )
            fits = self.wager.cents + dollars * DOLLAR <= self.wager.wanted.most
            lift = 0 if look.pressed else 5 if look.hovered else 2
            draw_chip(
                canvas, dollars, place.moved(0, 1).centre, place.w, lift, OPAQUE if fits else UNUSABLE_ALPHA
            )
            focus_ring(canvas, place.moved(0, 1 - lift), look, place.w / 2)
            carried = (self.wager.lot_for(dollars), look.carried_to) if look.carried_to else carried
        return carried

    def _place_in_tray(self, dollars: int) -> Point:
        box = self._table.stage.layout.bar.tray
        return chip_places(box, self._values).get(dollars, box).centre

    def _bring_out(self) -> None:
        """The last bet comes out again. Where stakes are still lying there, they melt into it."""
        if any(map(still_staked, self._hands)):
            self._table.host.fade_in()
        else:
            self._tossing.toss_in(self.wager.chips, face_centre(self._seat.plate), self._seat.circle)

    def _begin(self) -> None:
        """At the first touch the last round is over: the lights come up, and its winnings are gathered."""
        stage, self._rest = self._table.stage, 0
        self._tossing.land_all()
        if self._begun:
            return
        self._begun = True
        stage.talk.bet_changed()
        stage.celebration.clear()
        won = won_by(stage.view.seats[self.wager.wanted.seat])
        for stacked, at in payout(won, stage.view.rules.min_bet, self._circle) if self._animated else ():
            self._tossing.toss_out(stacked, at, taken_in(self._seat.plate, at))

    def _foot_of_top(self) -> Point:
        (x, y), beneath = self._seat.circle, len(self.wager.chips) - len(self.wager.top)
        return x, y - chips.rise(beneath) * self._circle.chip

    def _change(self, change: Callable[[], str | None]) -> bool:
        self._begin()
        self.refusal = change() or ""
        self._table.host.play(Sound.REFUSED if self.refusal else Sound.CHIP)
        if not self.refusal:
            self._typing = None
        return not self.refusal

    def _click_circle(self) -> None:
        """Nothing is added to a bet that is not yet there to be seen."""
        if self._rest > 0:
            self._begin()
        else:
            self._add_chip(self.last_chip)

    def _add_chip(self, dollars: int, start: Point | None = None) -> None:
        if self._change(partial(self.wager.add_chip, dollars)):
            self.last_chip = dollars
            if self._animated:
                self._tossing.toss_in(
                    self.wager.top, start or self._place_in_tray(dollars), self._foot_of_top()
                )

    def _take_chip(self, start: Point | None = None) -> None:
        if not self.wager.chips:
            return
        lot, top = self.wager.top, self._foot_of_top()
        self._begin()
        self.wager.take_chip()
        self.refusal = ""
        self._table.host.play(Sound.LIFT)
        if self._animated:
            self._tossing.toss_out(lot, start or top, self._place_in_tray(sum(lot)))

    def _in_circle(self, at: Point) -> bool:
        return _circle_box(self._circle).inset(-_NEAR_ENOUGH * self._seat.chip).holds(at)

    def _drop_from_tray(self, dollars: int, at: Point) -> None:
        if chip_places(self._table.stage.layout.bar.tray, self._values)[dollars].inset(-4).holds(at):
            self._add_chip(dollars)  # It was a click by a hand on the move.
        elif self._in_circle(at):
            self._add_chip(dollars, at)
        elif self._animated:
            self._tossing.toss_out(self.wager.lot_for(dollars), at, self._place_in_tray(dollars))

    def _drop_from_circle(self, at: Point) -> None:
        if not _circle_box(self._circle).holds(at):
            self._take_chip(at)

    def _toggle_more(self) -> None:
        self.showing_more = not self.showing_more

    def _start_typing(self) -> None:
        limits = f"{format_money(self.wager.wanted.least)} to {format_money(self.wager.wanted.most)}"
        self._typing = TextField("Amount", "", LONGEST_AMOUNT, limits, self._forgive, spaced=self._deal)
        self._table.controls.focus = self._typing

    def _forgive(self, _: str) -> None:
        self.refusal = ""

    def _take_typed(self) -> bool:
        return self._change(partial(self.wager.set_typed, self._typed))

    def _deal(self) -> None:
        if self._typing is not None and not self._take_typed():
            return
        self.refusal = self.wager.wanted.why_not(self.wager.to_deal) or ""
        if self.refusal:
            self._table.host.play(Sound.REFUSED)
        else:
            self._place_bet(self.wager.to_deal)


def _circle_box(circle: StakePlace) -> Box:
    return Box.holding((circle.box, Box.around(circle.centre, 2 * circle.chip, 1.3 * circle.chip)))
