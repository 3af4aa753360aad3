"""Chips by hand: clicked or carried from the tray to a circle, and taken back."""

from collections.abc import Callable
from functools import partial

from game.engine import SideBet
from game.ui.kit import Box, Canvas, Control, Point
from game.ui.kit.motion import OPAQUE
from game.ui.kit.widgets.buttons import focus_ring
from game.ui.scenes.table.circles import Circles
from game.ui.scenes.table.piles import chips_for_table, first_chip
from game.ui.scenes.table.tray import CHIP_ACTIONS, UNUSABLE_ALPHA, chip_places, draw_chip, draw_tray
from game.ui.scenes.table.wager import Circle, Wager
from game.ui.sound import Sound
from game.ui.stage.stage_scene import StageScene

LastChips = dict[SideBet | None, int]
"""What a click adds to each kind of circle, in dollars."""
Carried = tuple[tuple[int, ...], Point]
Change = Callable[[], str | None]
"""It changes a wager, or returns the reason that it cannot."""


class ChipHandling:
    def __init__(
        self,
        table: StageScene,
        wager: Wager,
        circles: Circles,
        last_chips: LastChips,
        choose: Callable[[Circle], None],
        change: Callable[[Change], bool],
    ) -> None:
        """`change` says whether it was made. `last_chips` is kept up to date."""
        self._table = table
        self._wager = wager
        self._circles = circles
        self._last_chips = last_chips
        self._choose = choose
        self._change = change

    def offer_circle(self, canvas: Canvas, circle: Circle) -> Carried | None:
        """The stage draws it, and this makes it usable. Returns the chips being carried off it, and where."""
        stacked, kind = self._wager.piles[circle].top, circle.side_bet
        how = f"Click to add ${self._last_chip(circle):,}. A right click takes a chip back."
        control = Control(
            f"{kind.label if kind else 'Betting'} circle",
            self._circles.box(circle),
            partial(self._click_circle, circle),
            id=circle,
            repeats=True,
            focusable=kind is not None,
            shy=kind is not None,
            drop=partial(self._drop_from_circle, circle) if stacked else None,
            right_press=partial(self._take_chip, circle),
            tip=""
            if self._circles.begun or kind
            else "Click to bet on this spot alone."
            if self._only_chooses(circle)
            else how,
        )
        look = canvas.control(control)
        focus_ring(canvas, control.box.inset(2, 1), look, control.box.h / 2)
        return (stacked, look.carried_to) if look.carried_to and stacked else None

    def draw_tray(self, canvas: Canvas, box: Box) -> Carried | None:
        """Returns the chips being carried from it, and where."""
        wager, places, carried = self._wager, self._tray, None
        draw_tray(canvas, box, len(places), self._wager.side_bet.label if self._wager.side_bet else "")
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

    @property
    def _tray(self) -> dict[int, Box]:
        values = chips_for_table(self._wager.wanted.rules, self._wager.side_bet)
        return chip_places(self._table.stage.layout.bar.tray, values)

    def _place_in_tray(self, dollars: int) -> Point:
        return self._tray.get(dollars, self._table.stage.layout.bar.tray).centre

    def _last_chip(self, circle: Circle) -> int:
        return self._last_chips.get(circle.side_bet) or first_chip(self._wager.wanted.rules, circle.side_bet)

    def _only_chooses(self, circle: Circle) -> bool:
        """A click goes back to a main bet, or picks out one spot, without raising it."""
        return not circle.side_bet and self._wager.chosen != (circle,) and self._wager.piles[circle].cents > 0

    def _click_circle(self, circle: Circle) -> None:
        """Nothing is added to a bet that is not yet there to be seen."""
        unseen, only_chooses = self._circles.resting, self._only_chooses(circle)
        self._choose(circle)
        if only_chooses:
            self._table.host.play(Sound.LIFT)
        elif not unseen:
            self._add_chip(self._last_chip(circle))

    def _add_chip(self, dollars: int, start: Point | None = None) -> None:
        if self._change(partial(self._wager.add_chip, dollars)):
            self._last_chips[self._wager.side_bet] = dollars
            for circle in self._wager.chosen:
                self._circles.toss_top_in(circle, start or self._place_in_tray(dollars))

    def _take_chip(self, circle: Circle, start: Point | None = None) -> None:
        lot, top = self._wager.piles[circle].top, self._circles.top_of(circle)
        if lot:
            self._choose(circle)
            self._wager.take_chip()
            self._table.host.play(Sound.LIFT)
            self._circles.toss_out(circle, lot, start or top, self._place_in_tray(sum(lot)))

    def _drop_from_tray(self, dollars: int, at: Point) -> None:
        first, home = self._wager.chosen[0], self._tray.get(dollars)
        if home is not None and home.inset(-4).holds(at):
            self._add_chip(dollars)  # It was a click by a hand on the move.
        elif (circle := self._circles.nearest(at)) is not None:
            self._choose(circle)
            self._add_chip(dollars, at)
        else:
            self._circles.toss_out(
                first, self._wager.piles[first].lot_for(dollars), at, self._place_in_tray(dollars)
            )

    def _drop_from_circle(self, circle: Circle, at: Point) -> None:
        if not self._circles.box(circle).holds(at):
            self._take_chip(circle, at)
