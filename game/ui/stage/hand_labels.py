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
LOST: tuple[Colour, Colour] = ((104, 14, 26), IVORY)
NATURAL: tuple[Colour, Colour] = (IVORY, INK)

_NAMED_OUTCOMES = Outcome.SURRENDER, Outcome.EVEN_MONEY
_LARGE_FROM = 24  # The height of a label.


class Label(NamedTuple):
    wordings: tuple[str, ...]
    """From the fullest to the briefest."""
    colours: tuple[Colour, Colour]

    def or_else(self, briefest: str) -> "Label":
        return self._replace(wordings=(*self.wordings, briefest))


def hand_label(
    hand: HandView, active: bool, with_bet: bool, with_result: bool = True, brief: bool = False
) -> Label:
    """The money is left out where a tag on the hand's chips tells it."""
    scored = hand.scored()
    total = "Ace" if scored.soft and len(scored) == 1 else scored.describe().capitalize()
    if hand.outcome is not None and with_result:
        return _total_and_result(hand, hand.outcome, total, scored.total, brief)
    colours = LOST if scored.bust else NATURAL if scored.blackjack else ACTIVE if active else PLAIN
    if hand.outcome in _NAMED_OUTCOMES:
        return Label((hand.outcome.capitalize(),), PLAIN)
    if not with_bet:
        return Label((total, str(scored.total)), colours)
    exact, rough = format_money(hand.bet), brief_money(hand.bet)
    return Label((f"{total} · {exact}", f"{scored.total} · {exact}", f"{scored.total}·{rough}"), colours)


def dealer_label(dealer: Hand) -> Label:
    if len(dealer) == 1:
        return Label(("Ace", "A") if dealer.soft else (str(dealer.total),), PLAIN)
    return Label(
        (dealer.describe().capitalize(),), LOST if dealer.bust else NATURAL if dealer.blackjack else PLAIN
    )


def draw_label(canvas: Canvas, room: Box, label: Label, hug_right: bool = False) -> None:
    style, width = (
        (ACTION, room.w - 2 * PILL_PADDING) if room.h >= _LARGE_FROM else (STRONG, room.w - PILL_PADDING)
    )
    text = canvas.first_that_fits(label.wordings, style, width)
    if hug_right:
        room = room.cut_right(
            min(room.w, max(room.h * 1.3, canvas.text_width(text, style) + 2 * PILL_PADDING + 2))
        )[0]
    # A dark one needs an edge to stand out on any felt.
    edge = {PLAIN: faded(GOLD, 0.5), LOST: faded(LOSS, 0.8)}.get(label.colours)
    pill(canvas, room, text, *label.colours, style, edge)


def result_label(hand: HandView) -> Label:
    """Pre: the hand is settled."""
    if not hand.net:
        return Label(("Void" if hand.outcome is Outcome.VOID else "Push",), PLAIN)
    verb, size = "Won" if hand.net > 0 else "Lost", abs(hand.net)
    return Label(
        (f"{verb} {format_money(size)}", f"{verb} {brief_money(size)}"), WON if hand.net > 0 else LOST
    )


def insurance_label(net: int) -> Label:
    return Label((f"Insurance {format_change(net)}", f"Ins. {brief_change(net)}"), WON if net > 0 else LOST)


def _total_and_result(hand: HandView, outcome: Outcome, total: str, points: int, brief: bool) -> Label:
    """A `brief` one has a sign in place of a verb, so that a seat's split hands all read alike."""
    name = outcome.capitalize() if outcome in _NAMED_OUTCOMES else total
    if hand.net is None:
        return Label((name,), NATURAL if outcome is Outcome.EVEN_MONEY else PLAIN)
    result = result_label(hand)
    words = result.wordings[0]
    exact, rough = (format_change(hand.net), brief_change(hand.net)) if hand.net else (words, words)
    spelt_out = () if brief else (f"{name} · {words}",)
    return result._replace(
        wordings=(*spelt_out, f"{name} · {exact}", f"{points} · {exact}", f"{points}·{rough}")
    )
