"""The seven seats of the setup screen: who sits in each, and under what name."""

from dataclasses import dataclass
from functools import partial

from game.engine import format_money
from game.engine.player import HUMAN, LONGEST_NAME
from game.engine.rules import MAX_SEATS
from game.players import CHARACTERS, Seat
from game.players.seating import EMPTY, usual_name
from game.storage import Store
from game.ui.kit import Box, Canvas
from game.ui.kit.typography import LABEL, SMALL
from game.ui.kit.widgets.choices import stepper
from game.ui.kit.widgets.page import ROW
from game.ui.kit.widgets.text_field import TextField
from game.ui.stage.felt import draw_portrait
from sprites import shapes
from sprites.expressions import Mood
from sprites.theme import GOLD, LINE, MUTED

KINDS = {EMPTY: "Empty", HUMAN: "Human"} | {style: f"Computer: {style}" for style in CHARACTERS}
_PROFILE_TIP = "A profile keeps its bankroll and records under its name. A guest's are forgotten."


@dataclass
class Chair:
    kind: str
    name: TextField
    profile: bool = False


class SeatList:
    def __init__(self, store: Store, seats: tuple[Seat, ...]) -> None:
        self._chairs = [
            Chair(EMPTY, TextField(f"Seat {number} name", longest=LONGEST_NAME))
            for number in range(1, MAX_SEATS + 1)
        ]
        self._bankrolls = {profile.name.casefold(): profile.bankroll for profile in store.profiles.all()}
        for chair, seat in zip(self._chairs, seats, strict=False):
            chair.kind, chair.profile = seat.style, seat.profile
            chair.name.set(seat.name)
        self._current = store.profiles.current

    @property
    def seats(self) -> tuple[Seat, ...]:
        taken = (chair for chair in self._chairs if chair.kind != EMPTY)
        return tuple(
            Seat(chair.kind, chair.name.text, chair.profile and chair.kind == HUMAN) for chair in taken
        )

    @property
    def some_bring_their_own(self) -> bool:
        return any(self._bankroll_of(seat.name) is not None for seat in self.seats if seat.profile)

    def draw(self, canvas: Canvas, box: Box, bankrolls_carry: bool) -> None:
        for number, (row, chair) in enumerate(zip(box.rows(MAX_SEATS), self._chairs, strict=True), start=1):
            label, row = row.middle(h=ROW).cut_left(12, 6)
            face, row = row.cut_left(ROW + 2, 8)
            kind, row = row.cut_left(row.w * 0.345, 8)
            name, extra = row.cut_left(row.w * 0.4, 8)
            canvas.text(str(number), label, LABEL, MUTED, "centre")
            stepper(canvas, kind, f"Seat {number}", KINDS, chair.kind, partial(self._seat, chair))
            if chair.kind == EMPTY:
                canvas.sprite(shapes.disc(canvas.px(face.w), None, LINE, canvas.px(1)), face.centre)
                continue
            variant = sum(other.kind == chair.kind for other in self._chairs[: number - 1])
            ring = GOLD if chair.kind == HUMAN else LINE
            draw_portrait(canvas, face.centre, face.w, chair.kind, Mood.CALM, ring, variant)
            chair.name.draw(canvas, name)
            if chair.kind == HUMAN:
                self._draw_identity(canvas, extra, chair, number, bankrolls_carry)
            else:
                canvas.text(CHARACTERS[chair.kind].tagline, extra.moved(4, 0), SMALL, MUTED)

    def _draw_identity(
        self, canvas: Canvas, box: Box, chair: Chair, number: int, bankrolls_carry: bool
    ) -> None:
        bankroll = self._bankroll_of(chair.name.text) if bankrolls_carry else None
        options = {
            True: "Profile" if bankroll is None else f"Profile, with {format_money(bankroll)}",
            False: "Guest",
        }
        change = partial(setattr, chair, "profile")
        stepper(canvas, box, f"Seat {number} profile", options, chair.profile, change, _PROFILE_TIP)

    def _bankroll_of(self, name: str) -> int | None:
        return self._bankrolls.get(name.strip().casefold())

    def _seat(self, chair: Chair, kind: str) -> None:
        chair.kind = kind
        others = [other for other in self._chairs if other is not chair and other.kind != EMPTY]
        chair.profile = kind == HUMAN and not any(other.profile for other in others)
        if kind != EMPTY:
            taken = {other.name.text for other in others}
            names = [self._current] * chair.profile + [
                usual_name(kind, nth) for nth in range(1, MAX_SEATS + 1)
            ]
            chair.name.set(next(name for name in names if name not in taken))
