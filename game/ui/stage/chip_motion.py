"""Draws the chips that an event has on the move: bets going out, losses, winnings, and the gathering."""

from game.engine import events as ev
from game.ui.kit import Canvas, Point
from game.ui.kit.motion import between, ease, ease_out, opacity, part
from game.ui.stage.bets import INSURANCE_CHIP, PendingBet, draw_stack, payout, still_staked
from game.ui.stage.card_layout import StakePlace, circle_of, won_by
from game.ui.stage.hands import Moment
from game.ui.stage.name_plates import face_centre
from sprites.chips import STACK_HEIGHT, change_for

_ARC = 14
_STAGGER = 0.14  # Between the stacks of one payout.
_INSURANCE_PAID_BY = 0.5  # The dealer's chips arrive halfway through, and then the player takes both stacks.


def draw_chip_motion(canvas: Canvas, moment: Moment, pending: PendingBet | None) -> None:
    event, least = moment.event, moment.view.rules.min_bet
    if isinstance(event, ev.TableCleared):
        _draw_gathering(canvas, moment, pending)
    if not isinstance(
        event, ev.BetPlaced | ev.Insured | ev.Doubled | ev.HandSplit | ev.HandSettled | ev.InsuranceSettled
    ):
        return
    place, seat = moment.layout.seats[event.seat], moment.view.seats[event.seat]
    stakes, circle, home = moment.after.stakes[event.seat], circle_of(place), face_centre(place.plate)
    insurance = circle._replace(centre=circle.winnings[0], chip=circle.chip * INSURANCE_CHIP)

    def put_out(cents: int, to: StakePlace, height: float = 0, start: float = 0) -> None:
        progress, (x, y) = part(moment.progress, start, 1), to.centre
        at = between(home, (x, y - height * to.chip), ease_out(progress), _ARC)
        draw_stack(canvas, change_for(cents, least), at, to.chip, opacity(part(progress, 0, 0.25)))

    match event:
        case ev.BetPlaced(cents=cents) if pending is None or pending.seat != event.seat:
            put_out(cents, circle)
        case ev.Insured(stake=stake):
            put_out(stake, insurance)
        case ev.Doubled(hand=hand):
            put_out(seat.hands[hand].bet, stakes[hand], height=STACK_HEIGHT / 3)
        case ev.HandSplit(hand=hand):
            put_out(seat.hands[hand].bet, stakes[hand + 1], start=0.3)
        case ev.HandSettled(hand=hand, net=net) if net > 0:
            _draw_payment(canvas, moment, net, stakes[hand])
        case ev.InsuranceSettled(net=net) if net > 0:
            paid = between(
                moment.layout.rack.centre,
                insurance.centre,
                ease_out(part(moment.progress, 0, _INSURANCE_PAID_BY)),
            )
            taken = part(moment.progress, _INSURANCE_PAID_BY + 0.1, 1)
            _sweep(canvas, change_for(seat.insurance, least), insurance.centre, home, insurance.chip, taken)
            _sweep(canvas, change_for(net, least), paid, home, insurance.chip, taken)
        case ev.HandSettled(net=net) | ev.InsuranceSettled(net=net):
            lost = stakes[event.hand] if isinstance(event, ev.HandSettled) else insurance
            _sweep(
                canvas,
                moment.chips(event.seat, -net),
                lost.centre,
                moment.layout.rack.centre,
                lost.chip,
                moment.progress,
            )


def _draw_payment(canvas: Canvas, moment: Moment, cents: int, stake: StakePlace) -> None:
    """The stacks leave the rack one after another, and come to rest beside the bet."""
    stacks = payout(cents, moment.view.rules.min_bet, stake)
    for number, (stacked, at) in enumerate(stacks):
        progress = part(moment.progress, number * _STAGGER, 1 - (len(stacks) - 1 - number) * _STAGGER)
        on_the_way = between(moment.layout.rack.centre, at, ease_out(progress))
        draw_stack(canvas, stacked, on_the_way, stake.chip, opacity(part(progress, 0, 0.1)))


def _draw_gathering(canvas: Canvas, moment: Moment, pending: PendingBet | None) -> None:
    """Everybody takes in what is theirs, but for a bet that stays out for the next round."""
    least = moment.view.rules.min_bet
    for index, (seat, place) in enumerate(zip(moment.view.seats, moment.layout.seats, strict=True)):
        if pending is not None and pending.seat == index:
            piles = [(0, 0 if pending.begun else won_by(seat), circle_of(place))]
        else:
            hands = zip(seat.hands, moment.before.stakes[index], strict=True)
            piles = [(still_staked(hand), hand.net or 0, stake) for hand, stake in hands]
        for staked, net, stake in piles:
            stacks = [
                (moment.chips(index, staked), stake.centre),
                *(payout(net, least, stake) if net > 0 else ()),
            ]
            for stacked, at in stacks:
                _sweep(canvas, stacked, at, face_centre(place.plate), stake.chip, moment.progress)


def _sweep(
    canvas: Canvas, stacked: tuple[int, ...], start: Point, end: Point, chip: float, progress: float
) -> None:
    """A stack slides away, and melts into where it is going."""
    draw_stack(
        canvas, stacked, between(start, end, ease(progress)), chip, opacity(1 - part(progress, 0.75, 1))
    )
