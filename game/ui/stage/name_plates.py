"""Draws the name plates on the rail, and a computer player's occasional remark."""

from game.engine import MoveWanted, SeatView, TableView, format_money
from game.players import CHARACTERS
from game.ui.kit import Box, Canvas, Control, Point
from game.ui.kit.amounts import brief_money
from game.ui.kit.typography import SMALL, SMALL_STRONG, STRONG
from game.ui.kit.widgets.buttons import focus_ring
from game.ui.stage.commentary import Commentary
from game.ui.stage.felt import draw_portrait
from game.ui.stage.hands import Moment
from game.ui.stage.layout import SeatPlace
from sprites.expressions import Mood
from sprites.theme import DIM, GOLD, INK, IVORY, LINE, MUTED, PANEL, SURROUND, mix

ROOMY_PLATE = 156
_FILL = mix(SURROUND, PANEL, 0.45)


def portrait_centre(plate: Box) -> Point:
    return plate.x + plate.h / 2, plate.centre[1]


def portrait_variant(view: TableView, index: int) -> int:
    """Players of one style are told apart by the order in which they sit."""
    return sum(other.style == view.seats[index].style for other in view.seats[:index])


def draw_plates(
    canvas: Canvas, moment: Moment, talk: Commentary, bankrolls: tuple[int, ...], reasons: dict[int, str]
) -> None:
    """`bankrolls` are as far as they have counted, and `reasons` explain each computer's last move."""
    view = moment.view
    for index, (seat, place) in enumerate(zip(view.seats, moment.layout.seats, strict=True)):
        acting = moment.turn is not None and moment.turn.seat == index
        betting = moment.turn == (index, None)
        status = "Has left" if seat.left else talk.doings.get(index, "")
        if seat.human and acting and isinstance(view.prompt, MoveWanted):
            status = "Your turn"
        elif seat.human and betting:
            status = "Your bet"
        mood = Mood.SAD if seat.left else talk.moods.get(index, Mood.CALM)
        tip = _tip(seat, reasons.get(index, ""))
        canvas.reuse(_draw_plate, place.plate, index, acting, tip, moment.layout.lettering)
        face, ring = portrait_centre(place.plate), GOLD if acting else LINE
        canvas.reuse(
            draw_portrait, face, place.plate.h + 2, seat.style, mood, ring, portrait_variant(view, index)
        )
        # Where only one of them fits, the bankroll matters more to somebody betting than the status does.
        topical = (acting or index == talk.last_mover) and not betting
        canvas.reuse(_write_plate, place.plate, seat, bankrolls[index], status, topical)
    if talk.remark is not None:
        _draw_remark(canvas, moment.layout.seats[talk.remark[0]], talk.remark[1])


def _draw_plate(canvas: Canvas, plate: Box, index: int, acting: bool, tip: str, tip_over: Box) -> None:
    look = canvas.control(
        Control(f"Seat {index + 1}", plate, id=(SeatView, index), tip=tip, tip_over=tip_over)
    )
    canvas.rounded(plate, _FILL, plate.h / 2, GOLD if acting else LINE, 1.5 if acting else 1)
    focus_ring(canvas, plate, look, plate.h / 2)


def _write_plate(
    canvas: Canvas, plate: Box, seat: SeatView, bankroll: int, status: str, topical: bool
) -> None:
    upper, lower = Box(plate.x + plate.h + 5, plate.y + 2, plate.w - plate.h - 15, plate.h - 4).rows(2)
    money = canvas.first_that_fits((format_money(bankroll), brief_money(bankroll)), SMALL_STRONG, lower.w)
    money_width = canvas.text_width(format_money(seat.bankroll), SMALL_STRONG) + 5
    beside_the_name = (
        plate.w >= ROOMY_PLATE and canvas.text_width(seat.name, SMALL_STRONG) + money_width < upper.w
    )
    if beside_the_name:
        upper = upper.cut_right(canvas.text(money, upper, SMALL_STRONG, GOLD, "right").w, 5)[1]
    canvas.text(seat.name, upper, STRONG, DIM if seat.left else IVORY, may_cut=True)
    if status and (beside_the_name or topical or seat.left):
        canvas.text(status, lower.inset(-2, 0).moved(2, 0), SMALL_STRONG, GOLD if beside_the_name else IVORY)
    elif not beside_the_name:
        canvas.text(money, lower, SMALL_STRONG, GOLD)
    elif not seat.human:
        canvas.text(CHARACTERS[seat.style].tagline, lower, SMALL, MUTED, may_cut=True)
    elif any(seat.tally):
        wordings = "{} W · {} L · {} P".format(*seat.tally), "{}-{}-{}".format(*seat.tally)
        canvas.text(canvas.first_that_fits(wordings, SMALL, lower.w), lower, SMALL, MUTED, may_cut=True)


def _tip(seat: SeatView, reason: str) -> str:
    lines = [str(seat.name), f"{format_money(seat.bankroll)} · {seat.tally}"]
    if not seat.human:
        lines = [f"{seat.name} · {seat.tally}", CHARACTERS[seat.style].description]
    return "\n".join([*lines, f"Last move: {reason}"] if reason else lines)


def _draw_remark(canvas: Canvas, place: SeatPlace, remark: str) -> None:
    """The seat's chips have gone by now, so the bubble takes the place of its empty circle."""
    text_width = min(place.hands.w - 16, canvas.text_width(remark, SMALL_STRONG) + 2)
    height = min(42, canvas.paragraph_height(remark, SMALL_STRONG, text_width) + 8)
    bubble = Box.around(place.circle, text_width + 16, height)
    canvas.rounded(bubble, IVORY, 11)
    for across, down, size in ((-16, 3, 7), (-22, 9, 4)):
        canvas.rounded(Box.around((bubble.centre[0] + across, bubble.bottom + down), size, size), IVORY, size)
    canvas.paragraph(remark, bubble.inset(8, 2), SMALL_STRONG, INK, "centre", middle=True)
