"""Draws the name plates on the rail, and the banner that says whose turn it is."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine import SeatView, Tally, format_money
from game.players import CHARACTERS
from game.players.seating import FIRST_PERSON
from game.ui.kit import Box, Canvas, Control, Point
from game.ui.kit.amounts import brief_money
from game.ui.kit.typography import HEADING, SMALL_STRONG, STRONG
from game.ui.kit.widgets.buttons import focus_ring
from game.ui.kit.widgets.faces import Likeness, draw_face
from game.ui.kit.widgets.grounds import lacquer
from game.ui.stage.commentary import Commentary
from game.ui.stage.hands import Moment
from sprites.expressions import Mood
from sprites.theme import BRASS, DIM, GOLD, IVORY

FACE = 1.26
"""The diameter of a portrait, in heights of its plate."""
_BANNER_FACE = 34


class _Plate(NamedTuple):
    """What a plate tells of its seat. The cards are no part of it, so a deal does not redraw it."""

    name: str
    style: str
    tally: Tally
    left: bool
    bankroll: int
    status: str
    reason: str


def face_centre(plate: Box) -> Point:
    return plate.x + plate.h * 0.54, plate.centre[1] - 1


def draw_plates(
    canvas: Canvas,
    moment: Moment,
    talk: Commentary,
    faces: Sequence[Likeness],
    bankrolls: Sequence[int],
    reasons: dict[int, str],
) -> None:
    """`bankrolls` are as far as they have counted, and `reasons` explain each computer's last move."""
    view, turn = moment.view, moment.turn
    for index, (seat, place) in enumerate(zip(view.seats, moment.layout.seats, strict=True)):
        acting = turn is not None and turn.seat == index
        status = "Has left" if seat.left else ""
        if not seat.human and index == talk.last_mover and turn is not None:
            status = status or talk.doings.get(index, "")
        mood = Mood.SAD if seat.left else talk.moods.get(index, Mood.CALM)
        state = _Plate(
            seat.name, seat.style, seat.tally, seat.left, bankrolls[index], status, reasons.get(index, "")
        )
        canvas.reuse(_draw_plate, place.plate, index, state, acting, faces[index], mood)
    if turn is not None and view.seats[turn.seat].human and sum(seat.human for seat in view.seats) > 1:
        doing = "bet" if turn.hand is None else "turn"
        canvas.reuse(_draw_banner, moment.layout.banner, view.seats[turn.seat].name, doing, faces[turn.seat])


def _draw_plate(
    canvas: Canvas, plate: Box, index: int, seat: _Plate, acting: bool, face: Likeness, mood: Mood
) -> None:
    look = canvas.control(Control(f"Seat {index + 1}", plate, id=(SeatView, index), tip=_tip(seat)))
    lacquer(canvas, plate, plate.h / 2, GOLD if acting else None)
    focus_ring(canvas, plate, look, plate.h / 2)
    draw_face(canvas, face_centre(plate), plate.h * FACE, face, mood, GOLD if acting else BRASS)
    upper, lower = plate.inset(0, 2).cut_left(plate.h * FACE + 2)[1].cut_right(5)[1].rows(2)
    amounts = format_money(seat.bankroll), brief_money(seat.bankroll)
    canvas.text(seat.name, upper.cut_right(3)[1], STRONG, DIM if seat.left else IVORY, may_cut=True)
    under = seat.status or canvas.first_that_fits(amounts, SMALL_STRONG, lower.w)
    canvas.text(under, lower, SMALL_STRONG, IVORY if seat.status else GOLD)


def _draw_banner(canvas: Canvas, room: Box, name: str, doing: str, face: Likeness) -> None:
    whose, ending = ("Your", f" {doing}") if name == FIRST_PERSON else (name, f"’s {doing}")
    around = _BANNER_FACE + 22
    banner = room.middle(min(room.w, canvas.text_width(whose + ending, HEADING) + around))
    lacquer(canvas, banner, banner.h / 2, GOLD)
    draw_face(canvas, (banner.x + _BANNER_FACE / 2 - 2, banner.centre[1]), _BANNER_FACE, face, ring=GOLD)
    words = banner.cut_left(_BANNER_FACE + 5)[1].cut_right(12)[1].inset(0, 3)
    # A long name is cut, rather than the word that says what it is wanted for.
    wordings = (
        whose + ending,
        *(f"{whose[:kept].rstrip()}…{ending}" for kept in range(len(whose) - 1, 0, -1)),
    )
    canvas.text(canvas.first_that_fits(wordings, HEADING, words.w), words, HEADING, GOLD, "centre")


def _tip(seat: _Plate) -> str:
    lines = [f"{seat.name} · {format_money(seat.bankroll)}", str(seat.tally)]
    if seat.style in CHARACTERS:
        lines.append(CHARACTERS[seat.style].description)
    return "\n".join([*lines, f"Last move: {seat.reason}"] if seat.reason else lines)
