"""One person's part in a finished round, as a row of the history: cards, moves and result."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine import Card, Hand, format_change
from game.storage import RoundRecord
from game.training.coach import Standard
from game.ui.kit import Box, Canvas, Control
from game.ui.kit.amounts import counted
from game.ui.kit.typography import ACTION, BODY, SMALL, SMALL_STRONG, STRONG
from game.ui.kit.widgets.cards import draw_fan
from game.ui.kit.widgets.figures import change_colour
from game.ui.kit.widgets.headings import eyebrow
from game.ui.scenes.records.moves_made import JudgedMove
from game.ui.scenes.records.wording import correction, cost_in_words, when
from game.ui.stage.hand_labels import LOST, PLAIN, Label, dealer_label, draw_label, hand_label
from game.ui.stage.move_buttons import MOVE_ACTIONS
from sprites.theme import DIM, IVORY, LOSS, MUTED, PANEL_LIGHT

_LABEL_HEIGHT = 19
_CROSS_WIDTH = 13
_MOVE_GAP = 4
_MOVES_HEIGHT = 22
_REMARK = BODY._replace(size=14)


class Row(NamedTuple):
    record: RoundRecord
    seat: int
    moves: list[JudgedMove]
    """This seat's alone."""


class Columns(NamedTuple):
    round: Box
    hands: Box
    dealer: Box
    moves: Box
    result: Box
    buttons: Box

    @classmethod
    def of(cls, row: Box) -> "Columns":
        number, rest = row.cut_left(row.w * 0.135, 2)
        buttons, rest = rest.cut_right(102, 12)
        result, rest = rest.cut_right(row.w * 0.095, 4)
        hands, rest = rest.cut_left(rest.w * 0.42, 8)
        dealer, moves = rest.cut_left(rest.w * 0.32, 12)
        return cls(number, hands, dealer, moves, result, buttons)


def draw_column_names(canvas: Canvas, row: Box) -> None:
    columns = Columns.of(row)
    eyebrow(canvas, "Round", columns.round)
    eyebrow(canvas, "Hand", columns.hands, align="centre")
    eyebrow(canvas, "Dealer", columns.dealer, align="centre")
    eyebrow(canvas, "Moves", columns.moves)
    eyebrow(canvas, "Result", columns.result, align="right")


def draw_round(canvas: Canvas, columns: Columns, row: Row, standard: Standard) -> None:
    record, final = row.record, row.record.final
    seat = final.seats[row.seat]
    number, game, time = columns.round.middle(h=56).rows(3)
    canvas.text(f"Round {record.round:,}", number, STRONG)
    several = sum(each.human for each in final.seats) > 1
    canvas.text(f"Game {record.game:,}" + f" · {seat.name}" * several, game, SMALL, MUTED, may_cut=True)
    canvas.text(when(record.time), time, SMALL, MUTED)
    if final.dealer:
        _draw_hand(canvas, columns.dealer, final.dealer, dealer_label(Hand(final.dealer), final.rules))
    if not seat.hands:
        canvas.text("Sat out", columns.hands, BODY, DIM, "centre")
        return
    for place, hand in zip(columns.hands.columns(len(seat.hands), 2), seat.hands, strict=True):
        label = hand_label(hand, active=False, with_bet=False)
        briefest = f"{hand.scored().total} {'won' if hand.net > 0 else 'lost'}" if hand.net else "Push"
        label = label._replace(wordings=(*label.wordings, briefest))
        _draw_hand(canvas, place, hand.cards, label, hand.doubled)
    remark_height = canvas.paragraph_height("\n", _REMARK, columns.moves.w)  # Two lines.
    moves, remark = columns.moves.middle(h=_MOVES_HEIGHT + remark_height + 2).cut_top(_MOVES_HEIGHT, 2)
    if row.moves:
        _draw_moves(canvas, moves, row)
        _draw_remark(canvas, remark, row, standard)
    else:
        canvas.text("No decision", columns.moves, BODY, DIM)
    canvas.text(format_change(seat.net), columns.result, ACTION, change_colour(seat.net), "right")
    if seat.insurance_net is not None:
        canvas.text("with insurance", columns.result.middle(h=18).moved(0, 19), SMALL, MUTED, "right")


def _draw_hand(canvas: Canvas, box: Box, cards: Sequence[Card], label: Label, doubled: bool = False) -> None:
    under, above = box.cut_bottom(_LABEL_HEIGHT, 2)
    draw_fan(canvas, cards, above, doubled)
    draw_label(
        canvas, under, label._replace(colours=(PANEL_LIGHT, IVORY)) if label.colours == PLAIN else label
    )


def _draw_moves(canvas: Canvas, line: Box, row: Row) -> None:
    """In full if they fit, or else by their keys. A tip then spells them all out."""
    moves = row.moves

    def width_of(made: JudgedMove, name: str) -> float:
        return canvas.text_width(name, SMALL_STRONG) + 12 + _CROSS_WIDTH * bool(made.mistake)

    in_full = sum(width_of(made, made.name) + _MOVE_GAP for made in moves) <= line.w
    if not in_full:
        tip = ", ".join(made.name + (" (mistake)" if made.mistake else "") for made in moves)
        canvas.control(Control("Moves", line, id=(Row, row.record.id), tip=tip))
    for made in moves:
        name = made.name if in_full else MOVE_ACTIONS[made.move].cap
        if not in_full and width_of(made, name) + (0 if made is moves[-1] else 20) > line.w:
            canvas.text("…", line, SMALL_STRONG, MUTED)
            return
        place, line = line.cut_left(width_of(made, name), _MOVE_GAP)
        canvas.rounded(place, LOST[0] if made.mistake else PANEL_LIGHT, 5)
        if made.mistake:
            cross, place = place.cut_left(_CROSS_WIDTH)
            canvas.glyph("cross", cross.moved(4, 0).centre, 12, IVORY)
        canvas.text(name, place, SMALL_STRONG, IVORY, "centre")


def _draw_remark(canvas: Canvas, box: Box, row: Row, standard: Standard) -> None:
    mistakes = [(made.wanted, made.mistake) for made in row.moves if made.mistake]
    if not mistakes:
        remark = "Not graded yet" if row.record.grades is None else "No mistakes"
        if any(made.favoured for made in row.moves):
            remark = "Off the book, but the cards left favoured it"
        canvas.paragraph(remark, box, _REMARK, MUTED)
        return
    wanted, verdict = mistakes[0]
    what = (
        correction(wanted, verdict.move, standard)
        if len(mistakes) == 1
        else counted(len(mistakes), "mistake")
    )
    cost = cost_in_words(sum(verdict.cost for _, verdict in mistakes))
    canvas.paragraph(f"{what}\nCost {cost}", box, _REMARK, LOSS)
