"""The pills on the felt: each hand's total, and later its result."""

from typing import NamedTuple

from game.engine import Hand, HandView, Outcome, format_change, format_money
from game.ui.kit import Box, Canvas
from game.ui.kit.amounts import brief_change, brief_money
from game.ui.kit.typography import ACTION, STRONG
from game.ui.kit.widgets.notes import PILL_PADDING, pill
from sprites.theme import GAIN, GOLD, INK, IVORY, LOSS, Colour, faded

PLAIN: tuple[Colour, Colour] = ((12, 18, 20), IVORY)
ACTIVE: tuple[Colour, Colour] = (GOLD, INK)
WON: tuple[Colour, Colour] = (GAIN, INK)
LOST: tuple[Colour, Colour] = ((140, 28, 38), IVORY)
NATURAL: tuple[Colour, Colour] = (IVORY, INK)

_NAMED_OUTCOMES = Outcome.SURRENDER, Outcome.EVEN_MONEY
_LARGE_FROM = 24  # The height of a label.


class Label(NamedTuple):
    wordings: tuple[str, ...]
    """From the fullest to the briefest."""
    colours: tuple[Colour, Colour]


def hand_label(hand: HandView, active: bool, with_bet: bool, with_result: bool = True) -> Label:
    """The money is left out where a tag on the hand's chips tells it."""
    scored = hand.scored()
    total = "Ace" if scored.soft and len(scored) == 1 else scored.describe().capitalize()
    if hand.outcome is not None and with_result:
        return _result_label(hand, hand.outcome, total, scored.total)
    colours = LOST if scored.bust else NATURAL if scored.blackjack else ACTIVE if active else PLAIN
    if hand.outcome in _NAMED_OUTCOMES:
        return Label((hand.outcome.capitalize(),), PLAIN)
    if not with_bet:
        return Label((total, str(scored.total)), colours)
    exact, brief = format_money(hand.bet), brief_money(hand.bet)
    return Label((f"{total} · {exact}", f"{scored.total} · {exact}", f"{scored.total}·{brief}"), colours)


def dealer_label(dealer: Hand) -> Label:
    if len(dealer) == 1:
        return Label(("Ace", "A") if dealer.soft else (str(dealer.total),), PLAIN)
    return Label(
        (dealer.describe().capitalize(),), LOST if dealer.bust else NATURAL if dealer.blackjack else PLAIN
    )


def draw_label(canvas: Canvas, room: Box, label: Label, hug_right: bool = False) -> None:
    # A large label takes fewer words before it would shrink to the size of a small one.
    style, width = (ACTION, room.w * 0.8) if room.h >= _LARGE_FROM else (STRONG, room.w - PILL_PADDING)
    text = canvas.first_that_fits(label.wordings, style, width)
    if hug_right:
        room = room.cut_right(
            min(room.w, max(room.h * 1.3, canvas.text_width(text, style) + 2 * PILL_PADDING + 2))
        )[0]
    # A dark one needs an edge to stand out on any felt.
    edge = {PLAIN: faded(GOLD, 0.5), LOST: faded(LOSS, 0.6)}.get(label.colours)
    pill(canvas, room, text, *label.colours, style, edge)


def _result_label(hand: HandView, outcome: Outcome, total: str, points: int) -> Label:
    if outcome is Outcome.PUSH:
        return Label((f"{total} · Push", f"{points} Push"), PLAIN)
    if outcome is Outcome.VOID:
        return Label(("Void",), PLAIN)
    name = outcome.capitalize() if outcome in _NAMED_OUTCOMES else total
    if hand.net is None:
        return Label((name,), NATURAL if outcome is Outcome.EVEN_MONEY else PLAIN)
    exact, brief = format_change(hand.net), brief_change(hand.net)
    spelt_out = f"{name} · {'Won' if hand.net > 0 else 'Lost'} {format_money(abs(hand.net))}"
    wordings = spelt_out, f"{name}  {exact}", f"{points} {exact}", f"{points} {brief}"
    return Label(wordings, WON if hand.net > 0 else LOST)
