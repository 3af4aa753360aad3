"""The seven seats of the form: who sits in each, and under what name."""

from collections.abc import Callable
from functools import partial

from game.engine import format_money
from game.engine.player import HUMAN
from game.players import CHARACTERS
from game.players.seating import EMPTY
from game.ui.kit import Box, Canvas
from game.ui.kit.typography import LABEL, SMALL
from game.ui.kit.widgets.buttons import button
from game.ui.kit.widgets.choices import ARROW_WIDTH, stepper
from game.ui.kit.widgets.faces import draw_face
from game.ui.kit.widgets.page import ROW
from game.ui.scenes.lobby.draft import Chair, Draft
from sprites import lobby
from sprites.theme import BRASS, GOLD, MUTED

KINDS = {EMPTY: "Empty", HUMAN: "A person"} | {style: each.tagline for style, each in CHARACTERS.items()}
SPOT_BUTTON = 66
_PROFILE_TIP = "A profile keeps its bankroll and records under its name. A guest's are forgotten."


def draw_seat_list(canvas: Canvas, box: Box, draft: Draft, refuse: Callable[[str], object]) -> None:
    """`refuse` is told why a spot cannot be added."""
    faces, seats = draft.faces, draft.rows()
    for number, (row, (chair, nth)) in enumerate(zip(box.rows(len(seats)), seats, strict=True), start=1):
        diameter = min(row.h - 3, 44)
        label, row = row.middle(h=ROW).cut_left(12, 6)
        face, row = row.cut_left(diameter, 8)
        canvas.text(str(number), label, LABEL, MUTED, "centre")
        if chair.kind == EMPTY:
            canvas.sprite(lobby.empty_seat(canvas.px(diameter - 4), BRASS), face.centre)
        else:
            draw_face(
                canvas, face.centre, diameter, faces[chair], ring=GOLD if chair.kind == HUMAN else BRASS
            )
        if nth > 1:
            _draw_extra_spot(canvas, row, chair, number, nth)
        else:
            _draw_chair(canvas, row, draft, chair, number, refuse)


def _draw_chair(
    canvas: Canvas, row: Box, draft: Draft, chair: Chair, number: int, refuse: Callable[[str], object]
) -> None:
    kind, row = row.cut_left(row.w * 0.33, 6)
    name, extra = row.cut_left(row.w * 0.34, 6)
    stepper(canvas, kind, f"Seat {number}", KINDS, chair.kind, partial(draft.seat, chair))
    if chair.kind == EMPTY:
        return
    chair.name.label = f"Seat {number} name"
    chair.name.draw(canvas, name)
    if chair.kind != HUMAN:
        canvas.text("Computer player", extra.moved(4, 0), SMALL, MUTED)
        return
    more, identity = extra.cut_right(SPOT_BUTTON, 6)
    _draw_identity(canvas, identity, chair, number, draft.own_bankroll(chair.name.text))
    add = partial(_add_spot, draft, chair, refuse)
    button(canvas, more, "+ Spot", add, id=(chair, 1), tip="Play another spot, from the same bankroll")


def _draw_extra_spot(canvas: Canvas, row: Box, chair: Chair, number: int, nth: int) -> None:
    remove, words = row.cut_right(SPOT_BUTTON, 6)
    canvas.text(f"Spot {nth}, on the same bankroll", words.moved(4, 0), LABEL, MUTED)
    drop = partial(setattr, chair, "spots", chair.spots - 1)
    button(canvas, remove, "Remove", drop, id=(chair, nth), tip=f"Give up seat {number}")


def _add_spot(draft: Draft, chair: Chair, refuse: Callable[[str], object]) -> None:
    if reason := draft.why_no_more_spots(chair):
        refuse(reason)
    else:
        chair.spots += 1


def _draw_identity(canvas: Canvas, box: Box, chair: Chair, number: int, bankroll: int | None) -> None:
    brings = (
        ()
        if bankroll is None
        else tuple(f"Profile,{word} {format_money(bankroll)}" for word in (" with", ""))
    )
    profile = canvas.first_that_fits((*brings, "Profile"), LABEL, box.w - 2 * (ARROW_WIDTH - 4))
    options = {True: profile, False: "Guest"}
    change = partial(setattr, chair, "profile")
    stepper(canvas, box, f"Seat {number} profile", options, chair.profile, change, _PROFILE_TIP)
