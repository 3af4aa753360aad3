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
    """Those of one seat."""
    least, event, turn = moment.view.rules.min_bet, moment.event, moment.turn
    seat, place = moment.view.seats[index], moment.layout.seats[index]
    if isinstance(event, ev.TableCleared):
        seat = replace(seat, hands=(), insurance=0)  # Its chips are on their way home.
    if pending is not None and pending.seat == index:
        _draw_next_bet(canvas, place, pending, won_by(seat), least)
        return
    acting = turn.hand if turn is not None and turn.seat == index else None
    moving = event if isinstance(event, Settling) and event.seat == index else None
    canvas.reuse(
        _draw_seat, place, seat, _stakes_now(moment, index)[: len(seat.hands)], acting, moving, least
    )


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


def _draw_seat(
    canvas: Canvas,
    place: SeatPlace,
    seat: SeatView,
    stakes: tuple[StakePlace, ...],
    acting: int | None,
    moving: Settling | None,
    least: int,
) -> None:
    """The chips that are `moving` are in the air, so they are left out here."""
    circle, in_circles = circle_of(place), any(stake.tag for stake in stakes)
    if not in_circles:
        _draw_circle(canvas, circle, lit=False)
    for index, (hand, stake) in enumerate(zip(seat.hands, stakes, strict=True)):
        if stake.tag:
            _draw_circle(canvas, stake, lit=index == acting)
        taken = min(0, moving.net) if isinstance(moving, ev.HandSettled) and moving.hand == index else 0
        draw_stack(canvas, chips.change_for(still_staked(hand) + taken, least), stake.centre, stake.chip)
        _draw_winnings(canvas, hand.net or 0, least, stake)
    if seat.insurance_net is None and not isinstance(moving, ev.InsuranceSettled):
        insurance = chips.change_for(seat.insurance, least)
        draw_stack(canvas, insurance, circle.winnings[0], circle.chip * INSURANCE_CHIP)
    for index, (hand, stake) in enumerate(zip(seat.hands, stakes, strict=True)):
        if stake.tag:
            draw_label(canvas, stake.tag, _with_insurance(_bet_label(hand, index == acting), seat))
    if seat.insurance and not in_circles:
        draw_label(canvas, place.tag, Label(_insurance_in_words(seat), PLAIN))


def _draw_next_bet(canvas: Canvas, place: SeatPlace, pending: PendingBet, won: int, least: int) -> None:
    circle, alpha = circle_of(place), _OFFERED_ALPHA if pending.offered else OPAQUE
    _draw_circle(canvas, circle, lit=True)
    _draw_winnings(canvas, won, least, circle)
    draw_stack(canvas, pending.chips, circle.centre, circle.chip, alpha, pending.squash)
    amounts = format_money(pending.cents), brief_money(pending.cents)
    if pending.offered:
        draw_label(canvas, place.tag, Label((f"Minimum {amounts[0]}", f"Min. {amounts[1]}"), PLAIN))
    elif pending.cents:
        draw_label(canvas, place.tag, Label(amounts, ACTIVE))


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
