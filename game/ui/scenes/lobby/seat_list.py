"""The seven seats of the form: who sits in each, and under what name."""

from functools import partial

from game.engine import format_money
from game.engine.player import HUMAN
from game.players import CHARACTERS
from game.players.seating import EMPTY
from game.ui.kit import Box, Canvas
from game.ui.kit.typography import LABEL, SMALL
from game.ui.kit.widgets.choices import stepper
from game.ui.kit.widgets.faces import draw_face
from game.ui.kit.widgets.page import ROW
from game.ui.scenes.lobby.draft import Chair, Draft
from sprites import lobby
from sprites.theme import BRASS, GOLD, MUTED

KINDS = {EMPTY: "Empty", HUMAN: "A person"} | {style: each.tagline for style, each in CHARACTERS.items()}
_PROFILE_TIP = "A profile keeps its bankroll and records under its name. A guest's are forgotten."


def draw_seat_list(canvas: Canvas, box: Box, draft: Draft) -> None:
    faces, rows = draft.faces, box.rows(len(draft.chairs))
    for number, (row, chair) in enumerate(zip(rows, draft.chairs, strict=True), start=1):
        diameter = min(row.h - 3, 44)
        label, row = row.middle(h=ROW).cut_left(12, 6)
        face, row = row.cut_left(diameter, 8)
        kind, row = row.cut_left(row.w * 0.345, 8)
        name, extra = row.cut_left(row.w * 0.4, 8)
        canvas.text(str(number), label, LABEL, MUTED, "centre")
        stepper(canvas, kind, f"Seat {number}", KINDS, chair.kind, partial(draft.seat, chair))
        if chair.kind == EMPTY:
            canvas.sprite(lobby.empty_seat(canvas.px(diameter - 4), BRASS), face.centre)
            continue
        draw_face(canvas, face.centre, diameter, faces[chair], ring=GOLD if chair.kind == HUMAN else BRASS)
        chair.name.draw(canvas, name)
        if chair.kind == HUMAN:
            _draw_identity(canvas, extra, chair, number, draft.own_bankroll(chair.name.text))
        else:
            canvas.text("Computer player", extra.moved(4, 0), SMALL, MUTED)


def _draw_identity(canvas: Canvas, box: Box, chair: Chair, number: int, bankroll: int | None) -> None:
    options = {
        True: "Profile" if bankroll is None else f"Profile, with {format_money(bankroll)}",
        False: "Guest",
    }
    change = partial(setattr, chair, "profile")
    stepper(canvas, box, f"Seat {number} profile", options, chair.profile, change, _PROFILE_TIP)
