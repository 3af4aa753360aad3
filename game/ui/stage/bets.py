"""Draws the betting circles, the chips in them, and chips on their way in or out."""

from game.engine import SeatView, format_money
from game.engine import events as ev
from game.ui.kit import Canvas, Point
from game.ui.kit.amounts import brief_change, brief_money
from game.ui.kit.motion import OPAQUE, between, ease, ease_out, opacity, part
from game.ui.kit.typography import SMALL_STRONG, STRONG, Style
from game.ui.stage.hand_labels import PLAIN
from game.ui.stage.hands import Moment
from game.ui.stage.layout import SeatPlace, TableLayout
from game.ui.stage.name_plates import portrait_centre
from sprites import chips, shapes
from sprites.theme import GOLD, IVORY, faded

Settling = ev.HandSettled | ev.InsuranceSettled

# In radii of the betting circle.
CHIP, SMALL_CHIP = 1.5, 1.1
_SPLIT_SPREAD = 0.8
_PAID_BY = 0.5  # The dealer's chips arrive halfway through, and then the player takes both stacks.


def draw_stack(canvas: Canvas, cents: int, centre: Point, diameter: float, alpha: int = OPAQUE) -> None:
    if cents > 0:
        canvas.sprite(chips.chip_stack(cents, canvas.px(diameter)), (centre[0], centre[1] + 2), alpha)


def draw_bets(canvas: Canvas, moment: Moment, pending: tuple[int, int] | None) -> None:
    """`pending` is a seat and the cents that it has put out but not yet bet."""
    for index, (seat, place) in enumerate(zip(moment.view.seats, moment.layout.seats, strict=True)):
        acting = moment.turn is not None and moment.turn.seat == index
        event = moment.event
        settling = event if isinstance(event, Settling) and event.seat == index else None
        put_out = pending[1] if pending is not None and pending[0] == index else None
        canvas.reuse(_draw_circle, place, seat, acting, put_out, settling)


def _draw_circle(
    canvas: Canvas,
    place: SeatPlace,
    seat: SeatView,
    acting: bool,
    put_out: int | None,
    settling: Settling | None,
) -> None:
    """The chips that are `settling` are in the air, so they are left out here."""
    colour = GOLD if acting else faded(GOLD, 0.45)
    canvas.sprite(shapes.disc(canvas.px(2 * place.radius), None, colour, canvas.px(1 + acting)), place.circle)
    for index, hand in enumerate(seat.hands):
        if hand.net is None and not (isinstance(settling, ev.HandSettled) and settling.hand == index):
            draw_stack(canvas, hand.bet, *_stack_place(place, index, len(seat.hands)))
    draw_stack(canvas, put_out or 0, *_stack_place(place, 0, 1))
    if seat.insurance_net is None and not isinstance(settling, ev.InsuranceSettled):
        draw_stack(canvas, seat.insurance, *_insurance_place(place))
    _label_bet(canvas, place, seat, put_out or sum(hand.bet for hand in seat.hands if hand.net is None))


def draw_chip_motion(canvas: Canvas, moment: Moment, pending: tuple[int, int] | None) -> None:
    event = moment.event
    if not isinstance(event, ev.BetPlaced | ev.Insured | ev.Doubled | ev.HandSplit | Settling):
        return
    place, seat = moment.layout.seats[event.seat], moment.view.seats[event.seat]

    def slide_in(cents: int, to: Point, diameter: float) -> None:
        draw_stack(
            canvas, cents, between(portrait_centre(place.plate), to, ease_out(moment.progress)), diameter
        )

    match event:
        case ev.BetPlaced(cents=cents) if pending != (event.seat, cents):
            slide_in(cents, *_stack_place(place, 0, 1))
        case ev.Insured(stake=stake):
            slide_in(stake, *_insurance_place(place))
        case ev.Doubled(hand=hand):
            slide_in(seat.hands[hand].bet, *_stack_place(place, hand, len(seat.hands)))
        case ev.HandSplit(hand=hand):
            slide_in(seat.hands[hand].bet, *_stack_place(place, hand + 1, len(seat.hands) + 1))
        case ev.HandSettled(hand=hand, net=net):
            _draw_settling(
                canvas, moment, place, seat.hands[hand].bet, net, *_stack_place(place, hand, len(seat.hands))
            )
        case ev.InsuranceSettled(net=net):
            _draw_settling(canvas, moment, place, seat.insurance, net, *_insurance_place(place))


def _draw_settling(
    canvas: Canvas, moment: Moment, place: SeatPlace, stake: int, net: int, at: Point, size: float
) -> None:
    progress, rack, home = moment.progress, _rack_for(moment.layout, place), portrait_centre(place.plate)
    fading = opacity(1 - part(progress, 0.85, 1))
    taken = ease(part(progress, _PAID_BY + 0.1, 1) if net > 0 else progress)
    draw_stack(canvas, stake + min(net, 0), between(at, home, taken), size, fading)
    if net < 0:
        draw_stack(canvas, -net, between(at, rack, ease(progress)), size, fading)
    else:
        paid = between(
            rack, (at[0] - place.outward * size * 0.8, at[1]), ease_out(part(progress, 0, _PAID_BY))
        )
        draw_stack(canvas, net, between(paid, home, taken), size, fading)


def _rack_for(layout: TableLayout, place: SeatPlace) -> Point:
    return layout.racks[place.outward > 0].centre


def _stack_place(place: SeatPlace, hand: int, hands: int) -> tuple[Point, float]:
    """Split hands have a small stack each, two abreast."""
    if hands == 1:
        return place.circle, CHIP * place.radius
    row, column = divmod(hand, 2)
    spread = _SPLIT_SPREAD * place.radius
    down = 0 if hands == 2 else (row - 0.25) * spread * 0.7
    return (place.circle[0] + (column - 0.5) * spread, place.circle[1] + down), SMALL_CHIP * place.radius


def _insurance_place(place: SeatPlace) -> tuple[Point, float]:
    return (place.circle[0] - place.outward * place.radius, place.circle[1] + 7), SMALL_CHIP * place.radius


def _label_bet(canvas: Canvas, place: SeatPlace, seat: SeatView, staked: int) -> None:
    lines: list[tuple[tuple[str, ...], Style]] = []
    if staked:
        lines.append(((format_money(staked), brief_money(staked)), STRONG))
    if seat.insurance:
        amount = (
            brief_money(seat.insurance) if seat.insurance_net is None else brief_change(seat.insurance_net)
        )
        lines.append(((f"Insurance {amount}", f"Ins. {amount}", amount), SMALL_STRONG))
    if not lines:
        return
    for row, (wordings, style) in zip(
        place.bet_label.middle(h=17 * len(lines)).rows(len(lines)), lines, strict=True
    ):
        text = canvas.first_that_fits(wordings, style, row.w - 6)
        ground = (row.cut_left if place.outward > 0 else row.cut_right)(
            min(row.w, canvas.text_width(text, style) + 10)
        )[0]
        canvas.rounded(ground, faded(PLAIN[0], 0.55), 6)
        canvas.text(text, ground.inset(2, 0), style, IVORY, "centre")
