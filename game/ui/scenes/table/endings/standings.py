"""Who finished where, and the panel that lists them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine import SeatView, TableView, format_change, format_money
from game.engine.view import ranks_of
from game.players import Setup
from game.ui.kit import Box, Canvas, Control
from game.ui.kit.amounts import brief_change, brief_money, tally_wordings
from game.ui.kit.typography import SMALL, SMALL_STRONG, STRONG
from game.ui.kit.widgets.buttons import surface
from game.ui.kit.widgets.faces import Likeness, draw_face
from game.ui.kit.widgets.figures import change_colour
from game.ui.kit.widgets.grounds import GLASS, divider, draw_plate
from game.ui.kit.widgets.headings import eyebrow
from sprites.expressions import Mood
from sprites.theme import IVORY, MUTED, SKY, Colour

_HEADING_HEIGHT, _PADDING = 38, 7
_TALLEST_ROW = 54
_LONGEST_EXACT = 9
"""Characters. A longer amount is written briefly."""


class Standing(NamedTuple):
    position: int
    """The player's own seat: the first, of several spots."""
    seat: SeatView
    likeness: Likeness
    net: int
    rank: int
    """Those who tie share one."""

    @property
    def mood(self) -> Mood:
        return Mood.HAPPY if self.net > 0 else Mood.CALM


def standings_of(view: TableView, setup: Setup, likenesses: tuple[Likeness, ...]) -> tuple[Standing, ...]:
    """Best first. People bring their own bankrolls to an endless game, so there only winnings compare."""
    players = view.players
    nets = {index: seat.bankroll - setup.bankroll_of(setup.seats[index]) for index, seat in players.items()}
    by_winnings = {index: 1 + sum(other > net for other in nets.values()) for index, net in nets.items()}
    ranks = by_winnings if view.match_rounds is None else ranks_of(view)
    standings = (
        Standing(index, seat, likenesses[index], nets[index], ranks[index]) for index, seat in players.items()
    )
    return tuple(sorted(standings, key=lambda standing: standing.rank))


def money(cents: int) -> str:
    exact = format_money(cents)
    return exact if len(exact) <= _LONGEST_EXACT else brief_money(cents)


def change(cents: int) -> str:
    exact = format_change(cents)
    return exact if len(exact) <= _LONGEST_EXACT else brief_change(cents)


def draw_standings(
    canvas: Canvas,
    space: Box,
    standings: tuple[Standing, ...],
    accent: Colour,
    chosen: int,
    choose: Callable[[int], object] | None,
    progress: float,
) -> None:
    """The rows are written in turn. Where several people played, each one's row brings up their receipt."""
    height = min(space.h, _HEADING_HEIGHT + _PADDING + _TALLEST_ROW * len(standings))
    panel = space.middle(h=height)
    draw_plate(canvas, panel, GLASS, 12)
    heading, rows = panel.inset(_PADDING, 0).cut_bottom(_PADDING)[1].cut_top(_HEADING_HEIGHT)
    eyebrow(canvas, "Standings", heading, accent, "centre")
    several = sum(standing.seat.human for standing in standings) > 1
    written = standings[: round(progress * len(standings))]
    for row, standing in zip(rows.rows(len(standings)), written, strict=False):
        if choose and several and standing.seat.human:
            name = standing.seat.name
            control = Control(f"Receipt for {name}", row.inset(0, 1.5), partial(choose, standing.position))
            surface(canvas, control, "quiet", 8)
            if standing.position == chosen:
                canvas.rounded(control.box, None, 8, SKY, 1.5)
        else:
            divider(canvas, row.cut_top(0)[0].inset(6, 0))
        _draw_row(canvas, row.inset(6, 0), standing)


def _draw_row(canvas: Canvas, row: Box, standing: Standing) -> None:
    seat = standing.seat
    rank, row = row.cut_left(11, 5)
    canvas.text(str(standing.rank), rank, STRONG, MUTED, "centre")
    face, row = row.cut_left(min(38, row.h - 9), 7)
    draw_face(canvas, face.centre, face.w, standing.likeness, standing.mood)
    upper, lower = row.middle(h=36).cut_top(20)
    bankroll = canvas.text(money(seat.bankroll), upper, STRONG, IVORY, "right")
    canvas.text(seat.name, upper.cut_right(bankroll.w, 6)[1], STRONG, IVORY, may_cut=True)
    net = canvas.text(change(standing.net), lower, SMALL_STRONG, change_colour(standing.net), "right")
    tally = lower.cut_right(net.w, 6)[1]
    # Always in brief, so that the rows are alike.
    wordings = tally_wordings(seat.tally)[-1], f"{seat.tally.wins:,} won", ""
    if seat.left_after:
        wordings = f"Out after hand {seat.left_after}", f"Out after {seat.left_after}", "Out"
    canvas.text(canvas.first_that_fits(wordings, SMALL, tally.w), tally, SMALL, MUTED)
