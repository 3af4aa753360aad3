"""The receipt for one person's game, which prints upwards out of its machine."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine import HandView, SeatView, format_change
from game.players.seating import FIRST_PERSON
from game.ui.kit import Box, Canvas
from game.ui.kit.amounts import accuracy_in_words, counted, tally_wordings
from game.ui.kit.motion import ease
from game.ui.kit.typography import ACTION, FIGURE, HEADING, LABEL, SMALL
from game.ui.kit.widgets.cards import draw_fan
from game.ui.kit.widgets.headings import eyebrow
from game.ui.scenes.table.endings.evening import Evening
from game.ui.scenes.table.endings.standings import Standing, change, money
from game.ui.stage.entrances import rising
from game.ui.stage.hand_labels import bonus_name
from sprites import hall_furniture, shapes
from sprites.theme import INK, PAPER, RED, SEPIA, Colour, faded

PRINTING_SECONDS = 1.3
PRINTER_HEIGHT = 30

_GREEN_INK: Colour = (16, 104, 72)
_RED_INK: Colour = (168, 30, 38)
_OVERHANG, _MARGIN, _HEAD, _FOOT = 10, 14, 12, 4
_MOST_STRETCH = 1.2
_LINE_FEEDS = 9
_MOST_MARKS = 20
_FIGURE_HEIGHT, _NOTE_HEIGHT = 25, 16


class Receipt(NamedTuple):
    table: str
    standing: Standing
    evening: Evening
    practice: bool


class _Section(NamedTuple):
    height: float
    draw: Callable[[Canvas, Box, Receipt], None]


def draw_receipt(canvas: Canvas, space: Box, receipt: Receipt, progress: float) -> None:
    """The printer stands at the foot of the space."""
    printer, above = space.cut_bottom(PRINTER_HEIGHT)
    needed = sum(section.height for section in _sections(receipt))
    stretch = min(_MOST_STRETCH, (above.h - _HEAD - _FOOT) / needed)
    height = _HEAD + needed * stretch + _FOOT
    slip = above.inset(_OVERHANG, 0).cut_bottom(height)[0].moved(0, 1)
    feeds, feeding = divmod(progress * _LINE_FEEDS, 1)
    sunk = height * (1 - (feeds + ease(feeding)) / _LINE_FEEDS)
    with rising(canvas, slip.bottom, sunk):
        canvas.sprite(hall_furniture.paper((slip.w, slip.h), canvas.scale), slip.centre)
        rest = slip.inset(_MARGIN, 0).cut_top(_HEAD)[1]
        for index, section in enumerate(_sections(receipt)):
            box, rest = rest.cut_top(section.height * stretch)
            if box.y + sunk < slip.bottom:
                canvas.reuse(_draw_section, box, section, receipt, ruled=index > 0)
    canvas.sprite(hall_furniture.printer((printer.w, printer.h), canvas.scale), printer.centre)


def _sections(receipt: Receipt) -> list[_Section]:
    played = any(receipt.standing.seat.tally)
    sections = [_Section(84 if played else 64, _draw_heading)]
    if receipt.evening.searching or receipt.evening.best_gain:
        sections.append(_Section(89, _draw_best_hand))
    if played:
        sections += _Section(66, _draw_peak), _Section(60, _draw_accuracy)
    return [*sections, _Section(56, _draw_result)]


def _draw_section(canvas: Canvas, box: Box, section: _Section, receipt: Receipt, ruled: bool) -> None:
    if ruled:
        size = canvas.px(box.w), canvas.px(3)
        course = (1, size[1] / 2), (size[0] - 1, size[1] / 2)
        rule = shapes.polyline(size, course, faded(SEPIA, 0.6), canvas.scale, True)
        canvas.sprite(rule, (box.centre[0], box.y))
    section.draw(canvas, box.inset(0, 3 + (box.h - section.height) / 4), receipt)


def _draw_heading(canvas: Canvas, box: Box, receipt: Receipt) -> None:
    seat = receipt.standing.seat
    table, box = box.cut_top(16)
    title, box = box.cut_top(24)
    eyebrow(canvas, receipt.table, table, SEPIA, "centre", may_cut=True)
    whose = "Your evening" if seat.name == FIRST_PERSON else f"{seat.name}’s evening"
    canvas.text(
        canvas.first_that_fits((whose, seat.name), HEADING, title.w), title, HEADING, INK, "centre", True
    )
    if not any(seat.tally):
        canvas.text("No hand was played", box, SMALL, SEPIA, "centre")
        return
    rounds, tally = box.rows(2)
    count = counted(receipt.evening.rounds, "round") + " of practice" * receipt.practice
    canvas.text(count, rounds, SMALL, SEPIA, "centre")
    canvas.text(
        canvas.first_that_fits(tally_wordings(seat.tally), SMALL, tally.w), tally, SMALL, SEPIA, "centre"
    )


def _draw_best_hand(canvas: Canvas, box: Box, receipt: Receipt) -> None:
    evening = receipt.evening
    box = _entry(canvas, box, "Best hand", change(evening.best_gain) if evening.best_gain else "")
    if evening.best_spot is None:
        why = "Looking…" if evening.searching else "Its cards could not be read"
        canvas.text(why, box, SMALL, SEPIA, "centre")
        return
    hand = max(evening.best_spot.hands, key=lambda hand: hand.net or 0)
    words, cards = box.cut_right(70, 2)
    width = min(cards.w, cards.h * (0.3 + 0.46 * len(hand.cards)))
    draw_fan(canvas, hand.cards, cards.cut_left(width)[0].inset(0, 1), spread=0.62 if width < cards.w else 0)
    canvas.paragraph(_story(hand, evening.best_spot), words, SMALL, SEPIA, "right", middle=True)


def _story(hand: HandView, spot: SeatView) -> str:
    if spot.side_net > spot.net - spot.side_net:  # The side bets won more than all the rest.
        return f"Side bet\nwon {max(stake.line.odds for stake in spot.side_bets if stake.line)}:1"
    if len(spot.hands) > 1:
        return f"Split into\n{len(spot.hands)} hands"
    if hand.natural:
        return "Blackjack"
    if (hand.net or 0) <= 0:
        return "Insurance\npaid"
    if hand.bonus is not None:
        return bonus_name(hand.bonus)
    return ("Doubled\nto " if hand.doubled else "Won\nwith ") + str(hand.scored().total)


def _draw_peak(canvas: Canvas, box: Box, receipt: Receipt) -> None:
    line, searching = receipt.evening.line, receipt.evening.searching
    peak = max(line, key=lambda point: point[1], default=None)
    box = _entry(canvas, box, "Peak", money(peak[1]) if peak and not searching else "")
    if peak is None or line[-1][0] == 0:
        return
    size, edge = (canvas.px(box.w), canvas.px(box.h)), 4 * canvas.scale
    least = min(bankroll for _, bankroll in line)

    def plotted(number: int, bankroll: int) -> tuple[float, float]:
        fall = (peak[1] - bankroll) / (peak[1] - least) if peak[1] > least else 0.5
        return edge + (size[0] - 2 * edge) * number / line[-1][0], edge + (size[1] - 2.2 * edge) * fall

    points, ink = tuple(plotted(*point) for point in line), _ink_for(receipt.standing.net)
    area = *points, (points[-1][0], size[1]), (points[0][0], size[1])
    canvas.sprite(shapes.polygon(size, area, faded(ink, 0.15)), box.centre)
    canvas.sprite(shapes.polyline(size, points, ink, 1.8 * canvas.scale), box.centre)
    if not searching:
        x, y = plotted(*peak)
        dot = shapes.disc(canvas.px(9), RED, PAPER, canvas.px(1))
        canvas.sprite(dot, (box.x + x / canvas.scale, box.y + y / canvas.scale))


def _draw_accuracy(canvas: Canvas, box: Box, receipt: Receipt) -> None:
    made, right = receipt.evening.moves or (0, 0)
    box = _entry(canvas, box, "Accuracy", accuracy_in_words(right / made) if made else "")
    if not made:
        why = "Grading the moves…" if receipt.evening.moves is None else "There was no move to make"
        canvas.text(why, box, SMALL, SEPIA, "centre")
        return
    note, row = box.cut_bottom(_NOTE_HEIGHT, 2)
    marks = min(_MOST_MARKS, made)
    for index, mark in enumerate(row.columns(_MOST_MARKS, 2)[:marks]):
        # Rounding down, so that a single slip in a long game still shows.
        if index < marks * right // made:
            canvas.rounded(mark.middle(h=9), _GREEN_INK, 1.5)
        else:
            canvas.glyph("cross", mark.centre, 12, _RED_INK)
    wordings = f"{right:,} of {counted(made, 'move')} right", f"{right:,} of {made:,}"
    canvas.text(canvas.first_that_fits(wordings, SMALL, note.w), note, SMALL, SEPIA)


def _draw_result(canvas: Canvas, box: Box, receipt: Receipt) -> None:
    bankroll, net = receipt.standing.seat.bankroll, receipt.standing.net
    note, figure = box.cut_bottom(_NOTE_HEIGHT + 2)
    label = canvas.text("Result", figure, HEADING, INK)
    canvas.text(format_change(net), figure.cut_left(label.w, 8)[1], FIGURE, _ink_for(net), "right")
    canvas.text(f"From {money(bankroll - net)} to {money(bankroll)}", note, SMALL, SEPIA, "right")


def _entry(canvas: Canvas, box: Box, label: str, figure: str) -> Box:
    """Returns the space under it."""
    row, rest = box.cut_top(_FIGURE_HEIGHT)
    written = canvas.text(label, row, LABEL, SEPIA)
    canvas.text(figure, row.cut_left(written.w, 6)[1], ACTION, INK, "right")
    return rest


def _ink_for(net: int) -> Colour:
    return _GREEN_INK if net > 0 else _RED_INK if net < 0 else INK
