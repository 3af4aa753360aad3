"""Draws the betting circles, the stacks that stand in them, and the tags that say what those are worth."""

from dataclasses import replace
from typing import NamedTuple

from game.engine import HandView, Outcome, SeatView, format_change, format_money
from game.engine import events as ev
from game.ui.kit import Canvas, Point
from game.ui.kit.amounts import brief_change, brief_money
from game.ui.kit.motion import OPAQUE, between, ease
from game.ui.stage.card_layout import StakePlace, circle_of, stacks_for, won_by
from game.ui.stage.hand_labels import ACTIVE, LOST, PLAIN, WON, Label, draw_label
from game.ui.stage.hands import Moment, slid
from game.ui.stage.layout import CIRCLE, SeatPlace
from sprites import chips

Settling = ev.HandSettled | ev.InsuranceSettled

INSURANCE_CHIP = 0.7
"""Against the size of the seat's own."""
_CHIPS_IN_A_PAYOUT = 5
_OFFERED_ALPHA = 110


class PendingBet(NamedTuple):
    """What a person has in the circle, before the engine hears of it."""

    seat: int
    cents: int
    chips: tuple[int, ...]
    """Those that have landed."""
    offered: bool = False
    """The circle is empty, and this is the minimum that Deal would put there."""
    squash: float = 0
    begun: bool = False
    """The person has touched it, and so has gathered the last round's winnings."""


def draw_stack(
    canvas: Canvas,
    stacked: tuple[int, ...],
    centre: Point,
    diameter: float,
    alpha: int = OPAQUE,
    squash: float = 0,
) -> None:
    if stacked:
        canvas.sprite(chips.stack(stacked, canvas.px(diameter), squash), centre, alpha)


def payout(cents: int, least: int, stake: StakePlace) -> list[tuple[tuple[int, ...], Point]]:
    """The stacks that winnings are paid in, and where each rests. `least` is the minimum bet in dollars."""
    places = stake.winnings[: stacks_for(cents, least)]
    if len(places) == 1:
        return [(chips.change_for(cents, least), places[0])]
    paid = chips.change_for(cents, least, _CHIPS_IN_A_PAYOUT * len(places) - 2)
    each = -(-len(paid) // len(places))
    return [(paid[number * each : (number + 1) * each], place) for number, place in enumerate(places)]


def still_staked(hand: HandView) -> int:
    """What is left of a bet once the dealer has taken what it lost."""
    return hand.bet + min(0, hand.net or 0)


def draw_bets(canvas: Canvas, moment: Moment, index: int, pending: PendingBet | None) -> None:
    """Those of one seat. Chips that the event has in the air are left out."""
    least, event, turn = moment.view.rules.min_bet, moment.event, moment.turn
    seat, place = moment.view.seats[index], moment.layout.seats[index]
    if isinstance(event, ev.TableCleared):
        seat = replace(seat, hands=(), insurance=0)  # Its chips are on their way home.
    if pending is not None and pending.seat == index:
        _draw_next_bet(canvas, place, pending, seat, least)
        return
    acting = turn.hand if turn is not None and turn.seat == index else None
    moving = event if isinstance(event, Settling) and event.seat == index else None
    stacks = tuple(
        moment.chips(
            index,
            still_staked(hand)
            + (min(0, moving.net) if isinstance(moving, ev.HandSettled) and moving.hand == order else 0),
        )
        for order, hand in enumerate(seat.hands)
    )
    stakes, told = _stakes_now(moment, index)[: len(seat.hands)], index not in moment.withheld
    _draw_chips(canvas, place, seat, stakes, stacks, acting, least)
    if seat.insurance_net is None and not isinstance(moving, ev.InsuranceSettled):
        draw_stack(
            canvas,
            chips.change_for(seat.insurance, least),
            circle_of(place).winnings[0],
            place.chip * INSURANCE_CHIP,
        )
    canvas.reuse(_draw_tags, place, seat, stakes, acting, told)


def _stakes_now(moment: Moment, seat: int) -> tuple[StakePlace, ...]:
    """Each stack follows its hand."""
    before, after, event = moment.before.stakes[seat], moment.after.stakes[seat], moment.event
    if before == after or not after:
        return before
    if isinstance(event, ev.HandSplit) and event.seat == seat:
        after = after[: event.hand + 1] + after[event.hand + 2 :]
    glide = ease(moment.progress)
    return tuple(
        end._replace(
            centre=between(start.centre, end.centre, glide),
            tag=slid(start.tag, end.tag, glide) if start.tag and end.tag else None,
        )
        for start, end in zip(before, after, strict=False)
    )


def _draw_chips(
    canvas: Canvas,
    place: SeatPlace,
    seat: SeatView,
    stakes: tuple[StakePlace, ...],
    stacks: tuple[tuple[int, ...], ...],
    acting: int | None,
    least: int,
) -> None:
    if not any(stake.tag for stake in stakes):
        _draw_circle(canvas, circle_of(place), lit=False)
    for index, (hand, stake, stacked) in enumerate(zip(seat.hands, stakes, stacks, strict=True)):
        if stake.tag:
            _draw_circle(canvas, stake, lit=index == acting)
        draw_stack(canvas, stacked, stake.centre, stake.chip)
        _draw_winnings(canvas, hand.net or 0, least, stake)


def _draw_tags(
    canvas: Canvas,
    place: SeatPlace,
    seat: SeatView,
    stakes: tuple[StakePlace, ...],
    acting: int | None,
    told: bool,
) -> None:
    for index, (hand, stake) in enumerate(zip(seat.hands, stakes, strict=True)):
        label = _bet_label(hand if told else replace(hand, net=None), index == acting)
        _draw_tag(canvas, stake, _with_insurance(label, seat))
    if seat.insurance and not any(stake.tag for stake in stakes):
        draw_label(canvas, place.tag, Label(_insurance_in_words(seat), PLAIN))


def _draw_next_bet(canvas: Canvas, place: SeatPlace, pending: PendingBet, seat: SeatView, least: int) -> None:
    circle, alpha = circle_of(place), _OFFERED_ALPHA if pending.offered else OPAQUE
    _draw_circle(canvas, circle, lit=True)
    _draw_winnings(canvas, 0 if pending.begun else won_by(seat), least, circle)
    draw_stack(canvas, pending.chips, circle.centre, circle.chip, alpha, pending.squash)
    exact, rough = format_money(pending.cents), brief_money(pending.cents)
    if pending.offered:
        _draw_tag(canvas, circle, Label((f"Minimum {exact}", f"Min. {rough}"), PLAIN))
    elif pending.cents:
        # Under the last round's cards, a bare amount could be taken for that round's stake.
        named = (f"Next bet {exact}", f"Next {exact}") if seat.hands and not pending.begun else ()
        _draw_tag(canvas, circle, Label((*named, exact, rough), ACTIVE))


def _draw_tag(canvas: Canvas, stake: StakePlace, label: Label) -> None:
    if stake.tag:
        draw_label(canvas, stake.tag, label, hug_right=stake.tag_beside)


def _draw_winnings(canvas: Canvas, net: int, least: int, stake: StakePlace) -> None:
    for stacked, at in payout(net, least, stake) if net > 0 else ():
        draw_stack(canvas, stacked, at, stake.chip)


def _draw_circle(canvas: Canvas, stake: StakePlace, lit: bool) -> None:
    canvas.sprite(chips.betting_circle(canvas.px(2 * CIRCLE * stake.chip), lit), stake.centre)


def _bet_label(hand: HandView, acting: bool) -> Label:
    if hand.net:
        return Label((format_change(hand.net), brief_change(hand.net)), WON if hand.net > 0 else LOST)
    if hand.outcome is Outcome.PUSH:
        return Label(("Push",), PLAIN)
    return Label((format_money(hand.bet), brief_money(hand.bet)), ACTIVE if acting else PLAIN)


def _with_insurance(label: Label, seat: SeatView) -> Label:
    if not seat.insurance:
        return label
    bet = label.wordings[-1]
    return label._replace(wordings=(*(f"{bet} · {words}" for words in _insurance_in_words(seat)), bet))


def _insurance_in_words(seat: SeatView) -> tuple[str, ...]:
    amount = brief_money(seat.insurance) if seat.insurance_net is None else brief_change(seat.insurance_net)
    return f"Insurance {amount}", f"Ins. {amount}", amount
