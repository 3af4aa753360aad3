"""One person's part in a finished round, as a row of the history: cards, moves and result."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.engine import Card, Hand, SideStake, Tally, format_change
from game.engine.rules import MAX_HANDS
from game.engine.spots import spots_of
from game.odds.words import counted
from game.storage import RoundRecord
from game.tour.contests import TourEvent
from game.tour.preparing import Contest
from game.training.standards import AnyStandard
from game.ui.kit import Box, Canvas, Control
from game.ui.kit.amounts import brief_change
from game.ui.kit.typography import ACTION, BODY, SMALL, SMALL_STRONG, STRONG
from game.ui.kit.widgets.buttons import focus_ring
from game.ui.kit.widgets.cards import draw_fan
from game.ui.kit.widgets.figures import change_colour
from game.ui.kit.widgets.headings import eyebrow
from game.ui.scenes.records.moves_made import JudgedMove
from game.ui.scenes.records.wording import correction, cost_in_words, side_bets_in_words, when
from game.ui.stage.hand_labels import LOST, PLAIN, Label, dealer_label, draw_label, hand_label
from game.ui.stage.move_buttons import MOVE_ACTIONS
from sprites.theme import DIM, IVORY, LINE, LOSS, MUTED, PANEL_LIGHT

_LABEL_HEIGHT = 19
_CROSS_WIDTH = 13
_HAND_GAP = 2
_RULE_MARGIN = 3
_MOVE_GAP = 4
_SPOT_GAP = 5
_MOVES_HEIGHT = 22
_NOTE_HEIGHT = 16
_LEAST_HAND_WIDTH = 56
_REMARK = BODY._replace(size=14)


class Row(NamedTuple):
    record: RoundRecord
    seat: int
    """The first of the person's spots."""
    moves: list[JudgedMove]
    """This person's alone."""
    contest: Contest | None = None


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


def draw_round(canvas: Canvas, columns: Columns, row: Row, standard: AnyStandard) -> None:
    record, final = row.record, row.record.final
    player = final.player_at(row.seat)
    number, game, time = columns.round.middle(h=56).rows(3)
    canvas.text(f"Round {record.round:,}", number, STRONG)
    several = sum(each.human for each in final.players.values()) > 1
    canvas.text(_game_in_words(row) + f" · {player.name}" * several, game, SMALL, MUTED, may_cut=True)
    canvas.text(when(record.time), time, SMALL, MUTED)
    if final.dealer:
        _draw_hand(canvas, columns.dealer, final.dealer, dealer_label(Hand(final.dealer), final.rules))
    if not player.hands:
        canvas.text("Sat out", columns.hands, BODY, DIM, "centre")
        return
    _draw_hands(canvas, columns.hands, row)
    remark_height = canvas.paragraph_height("\n", _REMARK, columns.moves.w)  # Two lines.
    moves, remark = columns.moves.middle(h=_MOVES_HEIGHT + remark_height + 2).cut_top(_MOVES_HEIGHT, 2)
    if row.moves:
        _draw_moves(canvas, moves, row)
        _draw_remark(canvas, remark, row, standard)
    else:
        canvas.text("No decision", columns.moves, BODY, DIM)
    _draw_result(canvas, columns.result, row)


def _game_in_words(row: Row) -> str:
    if row.contest is None:
        return f"Game {row.record.game:,}"
    return row.contest.title if isinstance(row.contest, TourEvent) else "Daily deal"


def _draw_hands(canvas: Canvas, box: Box, row: Row) -> None:
    """A rule parts one spot from the next. Hands that have no room are left to the replay."""
    seats = row.record.final.seats
    hands = [(spot, hand) for spot in spots_of(seats, row.seat) for hand in seats[spot].hands]
    room = max(MAX_HANDS, int(box.w // _LEAST_HAND_WIDTH))
    places = box.columns(min(len(hands), room), _HAND_GAP)
    margin = _RULE_MARGIN if hands[0][0] != hands[-1][0] and len(hands) < room else 0
    if len(hands) > room:
        canvas.text(f"+{len(hands) - room + 1} more", places.pop(), SMALL, MUTED, "centre")
    for index, (place, (spot, hand)) in enumerate(zip(places, hands, strict=False)):
        if index and spot != hands[index - 1][0]:
            canvas.fill(Box(place.x - (_HAND_GAP + 1) / 2, place.y, 1, place.h - _LABEL_HEIGHT - 2), LINE)
        label = hand_label(hand, active=False, with_bet=False)
        won, lost, _ = Tally().after(hand.net or 0, hand.outcome)
        briefest = f"{hand.scored().total} {'won' if won else 'lost'}" if won or lost else "Push"
        label = label._replace(wordings=(*label.wordings, briefest))
        _draw_hand(canvas, place, hand.cards, label, hand.doubled, margin)


def _draw_result(canvas: Canvas, box: Box, row: Row) -> None:
    """The whole result, and under it what is in it besides the hands. A tip tells of each side bet."""
    player = row.record.final.player_at(row.seat)
    notes: list[tuple[str, ...]] = [("with insurance",)] if player.insurance_net is not None else []
    if side_bets := [stake for stake in player.side_bets if stake.net]:
        exact, rough = format_change(player.side_net), brief_change(player.side_net)
        name = "side bet" if len(side_bets) == 1 else "side bets"
        notes.append((f"{name} {exact}", f"side {exact}", f"side {rough}", name))
        tip = side_bets_in_words(row.record.final, row.seat)
        look = canvas.control(Control("Side bets", box, id=(SideStake, row.record.id), tip=tip))
        focus_ring(canvas, box, look)
    line = box.middle(h=_NOTE_HEIGHT).moved(0, -8 if len(notes) > 1 else 0)
    canvas.text(format_change(player.net), line, ACTION, change_colour(player.net), "right")
    for place, wordings in enumerate(notes, 1):
        note = canvas.first_that_fits(wordings, SMALL, line.w)
        canvas.text(note, line.moved(0, 3 + place * _NOTE_HEIGHT), SMALL, MUTED, "right")


def _draw_hand(
    canvas: Canvas, box: Box, cards: Sequence[Card], label: Label, doubled: bool = False, margin: float = 0
) -> None:
    under, above = box.cut_bottom(_LABEL_HEIGHT, 2)
    draw_fan(canvas, cards, above.inset(margin, 0), doubled)
    draw_label(
        canvas, under, label._replace(colours=(PANEL_LIGHT, IVORY)) if label.colours == PLAIN else label
    )


def _draw_moves(canvas: Canvas, line: Box, row: Row) -> None:
    """In full if they fit, or else by their keys. A tip then spells them all out."""
    moves = row.moves

    def width_of(made: JudgedMove, name: str) -> float:
        return canvas.text_width(name, SMALL_STRONG) + 12 + _CROSS_WIDTH * bool(made.mistake)

    new_spots = [made for before, made in pairwise(moves) if made.wanted.seat != before.wanted.seat]
    needed = sum(width_of(made, made.name) + _MOVE_GAP for made in moves) + _SPOT_GAP * len(new_spots)
    in_full = needed <= line.w
    if not in_full:
        tip = ", ".join(made.name + (" (mistake)" if made.mistake else "") for made in moves)
        canvas.control(Control("Moves", line, id=(Row, row.record.id), tip=tip))
    for made in moves:
        name = made.name if in_full else MOVE_ACTIONS[made.move].cap
        if made in new_spots:
            gap, line = line.cut_left(_SPOT_GAP)
            canvas.fill(gap._replace(w=1), LINE)
        if not in_full and width_of(made, name) + (0 if made is moves[-1] else 20) > line.w:
            canvas.text("…", line, SMALL_STRONG, MUTED)
            return
        place, line = line.cut_left(width_of(made, name), _MOVE_GAP)
        canvas.rounded(place, LOST[0] if made.mistake else PANEL_LIGHT, 5)
        if made.mistake:
            cross, place = place.cut_left(_CROSS_WIDTH)
            canvas.glyph("cross", cross.moved(4, 0).centre, 12, IVORY)
        canvas.text(name, place, SMALL_STRONG, IVORY, "centre")


def _draw_remark(canvas: Canvas, box: Box, row: Row, standard: AnyStandard) -> None:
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
