"""The ramp on the felt: a tower of chips for each count, and the best ramp as a line among them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.engine import DOLLAR, format_money
from game.odds.ramps import Ramp, Step
from game.simulation.planner.outlook import Outlook
from game.ui.kit import Box, Canvas
from game.ui.kit.amounts import brief_money
from game.ui.kit.typography import SMALL, SMALL_BOLD, SMALL_STRONG, STRONG
from game.ui.scenes.planner.columns import Column
from sprites import chips
from sprites.designs import LETTERING
from sprites.theme import BLACK, INK, IVORY, NIGHT, PAPER, faded

GUTTER = 52
"""At the left, for the names of the rows."""
_HEADLINE, _ROW, _TAG = 18, 19, 18
_WIDEST_CHIP, _CHIP_SHARE = 42, 0.76
_CHIP_THICKNESS = 0.125  # In diameters.
_SLIMMER = 0.4  # For each further spot.
_WIDEST_COLUMN = 110


class Felt(NamedTuple):
    """Where things are. Heights are shares of the `ceiling`, which is a bet in units."""

    inside: Box
    columns: tuple[Column, ...]
    ceiling: int

    @property
    def lanes(self) -> list[Box]:
        """One for each column, from under the headline to the foot of the felt."""
        room = self.inside.cut_top(_HEADLINE, 2)[1].cut_left(GUTTER)[1]
        return room.middle(min(room.w, _WIDEST_COLUMN * len(self.columns))).columns(len(self.columns))

    @property
    def diameter(self) -> float:
        return min(_WIDEST_CHIP, self.lanes[0].w * _CHIP_SHARE)

    @property
    def ground(self) -> float:
        return self.inside.bottom - 2 * _ROW - self.diameter * 0.42 - 3

    @property
    def reach(self) -> float:
        """The height of the tallest tower."""
        return self.ground - self.lanes[0].y - _TAG - self.diameter * chips.TILT / 2 - 4

    def height(self, share: float) -> float:
        """The least bet of a wide spread is still a whole chip."""
        return max(self.diameter * _CHIP_THICKNESS, self.reach * share)

    def level(self, share: float) -> float:
        return self.ground - self.reach * share


def draw_towers(
    canvas: Canvas, felt: Felt, outlook: Outlook, heights: Sequence[float], lit: Column | None, hint: str
) -> None:
    plan, lanes = outlook.plan, felt.lanes
    rows = felt.inside.cut_bottom(2 * _ROW)[0].rows(2)
    canvas.rounded(rows[1].inset(-3, 0), faded(BLACK, 0.3), 5)
    for row, name in zip(rows, ("Best", "Count"), strict=True):
        canvas.text(
            name, row.cut_left(GUTTER)[0].inset(3, 0), SMALL_STRONG, LETTERING if name == "Best" else IVORY
        )
    _draw_headline(canvas, felt.inside.cut_top(_HEADLINE)[0], hint)
    for column, lane in zip(felt.columns, lanes, strict=True):
        if column == lit:
            canvas.rounded(lane.inset(1, 0), faded(IVORY, 0.1), 7)
        circle = chips.betting_circle(canvas.px(felt.diameter * 1.2), lit=False)
        canvas.sprite(circle, (lane.centre[0], felt.ground))
    bets = [
        (lane, plan.ramp.at(column.at), plan.unit, height)
        for column, lane, height in zip(felt.columns, lanes, heights, strict=True)
    ]
    # The line comes to the front only when there is a difference to see.
    if plan.ramp == outlook.best:
        _draw_best_line(canvas, felt, outlook.best)
    for bet in bets:
        _draw_tower(canvas, felt, *bet)
    if plan.ramp != outlook.best:
        _draw_best_line(canvas, felt, outlook.best)
    for column, lane, bet in zip(felt.columns, lanes, bets, strict=True):
        best, count = (Box(lane.x, row.y, lane.w, row.h) for row in rows)
        _draw_tag(canvas, felt, *bet, lit=column == lit)
        step = outlook.best.at(column.at)
        canvas.text(_amount(canvas, step, plan.unit, lane.w), best, SMALL_STRONG, LETTERING, "centre")
        canvas.text(
            canvas.first_that_fits(column.labels, STRONG, lane.w - 5),
            count.inset(2, 0),
            STRONG,
            IVORY,
            "centre",
        )


def bet_in_words(step: Step, unit: int) -> str:
    """`bet $60 (2 × $25, 2 × $5)`."""
    if not step.spots:
        return "sit out"
    cents = step.units * unit
    cut = Counter(chips.chips_for(cents))
    made_of = ", ".join(f"{many} × {format_money(dollars * DOLLAR)}" for dollars, many in cut.items())
    spots = f" on each of {step.spots} spots" if step.spots > 1 else ""
    return f"bet {format_money(cents)}{spots}" + (f" ({made_of})" if cut.total() > 1 else "")


def _draw_headline(canvas: Canvas, row: Box, hint: str) -> None:
    name, row = row.cut_right(canvas.text_width("Best ramp", SMALL_STRONG) + 4, 5)
    sample, row = row.cut_right(22, 10)
    canvas.text("Best ramp", name, SMALL_STRONG, LETTERING)
    canvas.fill(sample.middle(h=2), LETTERING)
    canvas.text(hint, row.inset(3, 0), SMALL._replace(size=14), IVORY, may_cut=True)


def _draw_best_line(canvas: Canvas, felt: Felt, best: Ramp) -> None:
    """It steps at every count, even where a column stands for several."""
    strokes: list[Box] = []
    last = None
    for column, lane in zip(felt.columns, felt.lanes, strict=True):
        for count, part in zip(column.counts, lane.columns(len(column.counts)), strict=True):
            if units := best.at(count).units:
                level = felt.level(units / felt.ceiling)
                strokes.append(Box(part.x, level - 1, part.w + 1, 2))
                if last is not None and last != level:
                    strokes.append(Box(part.x - 1, min(level, last) - 1, 2, abs(last - level) + 2))
                last = level
    for grow, colour in ((1, NIGHT), (0, LETTERING)):  # The dark edge shows it against any chip.
        for stroke in strokes:
            canvas.fill(stroke.inset(-grow), colour)


def _draw_tower(canvas: Canvas, felt: Felt, lane: Box, step: Step, unit: int, share: float) -> None:
    """One for each spot."""
    middle = lane.centre[0]
    if not step.spots:
        canvas.glyph("sit-out", (middle, felt.ground - 1), felt.diameter * 0.46, faded(IVORY, 0.8))
        return
    diameter, height = felt.diameter / (1 + _SLIMMER * (step.spots - 1)), felt.height(share)
    colours = _colours(step.units * unit, max(1, round(height / (diameter * _CHIP_THICKNESS))))
    tower = chips.tower(colours, canvas.px(diameter), canvas.px(height))
    for spot in range(step.spots):  # From the back to the front.
        aside = (step.spots - 1) / 2 - spot
        across = aside * (felt.diameter * 1.12 - diameter) / max(1, step.spots - 1)
        canvas.sprite(tower, (middle + across, felt.ground - height / 2 - aside * 7))


def _draw_tag(canvas: Canvas, felt: Felt, lane: Box, step: Step, unit: int, share: float, lit: bool) -> None:
    amount = _amount(canvas, step, unit, lane.w - 3)
    if step.spots > 1:
        amount = canvas.first_that_fits(
            (f"{amount}×{step.spots}", f"{amount.removeprefix('$')}×{step.spots}", amount),
            SMALL_BOLD,
            lane.w - 5,
        )
    width = min(lane.w - 1, canvas.text_width(amount, SMALL_BOLD) + 11)
    top = felt.ground - felt.height(share) - felt.diameter * chips.TILT / 2 - 3
    tag = Box(lane.x, top - _TAG, lane.w, _TAG).middle(width)
    canvas.rounded(tag, PAPER if lit else NIGHT, _TAG / 2)
    canvas.text(amount, tag, SMALL_BOLD, INK if lit else IVORY, "centre")


def _amount(canvas: Canvas, step: Step, unit: int, width: float) -> str:
    if not step.spots:
        return "Out"
    cents = step.units * unit
    thousands = f"{cents / DOLLAR / 1000:.2g}K"
    return canvas.first_that_fits(
        (brief_money(cents), brief_money(cents).lstrip("$"), thousands), SMALL_BOLD, width
    )


def _colours(cents: int, count: int) -> tuple[int, ...]:
    """So many chips in the colours that make up a bet, each colour as tall as its share of the money."""
    real, passed = chips.chips_for(cents), 0
    colours: list[int] = []
    for dollars in real:
        passed += dollars
        colours += [dollars] * (round(count * passed / sum(real)) - len(colours))
    return tuple(colours)
