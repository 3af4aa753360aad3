"""Who is at the table, as portraits round a small one, and the bench of characters who could join them."""

import math
from functools import partial
from typing import NamedTuple

from game.engine import Card
from game.engine.player import HUMAN
from game.engine.rules import MAX_SEATS
from game.players import CHARACTERS
from game.players.roster import STYLES
from game.players.seating import EMPTY
from game.ui.kit import Box, Callback, Canvas, Control, Host, Point
from game.ui.kit.controls import Look
from game.ui.kit.motion import between, blend, ease, opacity, part
from game.ui.kit.typography import SMALL, SMALL_BOLD, SMALL_STRONG
from game.ui.kit.widgets.buttons import focus_ring, icon_button
from game.ui.kit.widgets.cards import draw_card
from game.ui.kit.widgets.faces import Likeness, draw_face
from game.ui.kit.widgets.grounds import divider
from game.ui.kit.widgets.page import panel
from game.ui.scenes.lobby.draft import Chair, Draft
from game.ui.scenes.lobby.layout import lay_out_lobby
from game.ui.scenes.lobby.lettering import style_for_all
from game.ui.sound import Sound
from sprites import lobby, shapes
from sprites.expressions import Mood
from sprites.theme import BRASS, GOLD, IVORY, MUTED, NIGHT, SKY, Colour, faded, mix

HOP_SECONDS, HOP_INTERVAL, HOP_HEIGHT = 0.35, 0.07, 22
LARGEST_FACE = 0.32  # Of the height of the table's part.
BADGE, BADGE_REACH = 17, 0.38
NAME_HEIGHT = 16
TIP_DROP = 30  # Past the heading, on to the felt.
BENCH_ROWS = BENCH_COLUMNS = 2
BENCH_SHARE = 0.26
DEALT = ((Card.parse("KD"), -8, 8), (Card.parse("AC"), 8, -8))
TAGLINES = tuple(character.tagline for character in CHARACTERS.values())
FULL = f"All {MAX_SEATS} seats are taken"

_Sitter = tuple[Chair, str]
"""A chair and the kind of player in it, so that whoever is swapped in is somebody new."""


class _Spot(NamedTuple):
    centre: Point
    diameter: float
    width: float
    """The room for a name."""

    @property
    def face(self) -> Box:
        return Box.around(self.centre, self.diameter, self.diameter)

    @property
    def corner(self) -> Box:
        reach = self.diameter * BADGE_REACH
        return Box.around(self.centre, BADGE + 3, BADGE + 3).moved(reach, -reach)


class Company:
    def __init__(self, host: Host, draft: Draft, customise: Callback) -> None:
        self._host = host
        self._draft = draft
        self._customise = customise
        self._before: list[_Sitter] = []
        """Who sat where before the last change. At first nobody did, so everybody hops in."""
        self._age = 0.0
        self._bench_turned = False

    def update(self, dt: float) -> bool:
        moving = self._age < self._seconds
        self._age += dt
        return moving

    def hurry(self) -> None:
        self._age = max(self._age, self._seconds)

    def draw_table(self, canvas: Canvas, box: Box) -> None:
        """The panel, and all that is in it but the bench."""
        inner = panel(canvas, box, "At the table")
        seats = f"{len(self._draft.taken)} of {MAX_SEATS} seats"
        canvas.text(seats, Box(inner.x, inner.y - 24, inner.w, 16), SMALL, MUTED, "right")
        bench = _bench_in(box)
        top = Box(bench.x, inner.y + 2, bench.w, bench.y - inner.y - 18)
        divider(canvas, Box(inner.x, bench.y - 8, inner.w, 1))
        felt = canvas.settings.felt_at(self._draft.table.place.room.felt)
        canvas.reuse(_draw_felt, top.inset(18, 0).cut_top(top.h * 0.73)[0], felt)
        self._draw_seats(canvas, top, bench.centre)

    def draw_bench(self, canvas: Canvas, box: Box) -> None:
        """Those who are not at the table come first, and an arrow turns to the rest."""
        arrow, box = _bench_in(box).cut_right(24, 2)
        places = [place for column in box.columns(BENCH_COLUMNS) for place in column.rows(BENCH_ROWS)]
        styles = self._absent_styles(STYLES[-1])[-len(places) if self._bench_turned else 0 :]
        for order, (place, style) in enumerate(zip(places, styles, strict=False)):
            self._draw_on_bench(canvas, place, style, order)
        glyph = "left" if self._bench_turned else "right"
        icon_button(canvas, arrow.middle(h=40), glyph, "More players", self._turn_bench)

    @property
    def _sitters(self) -> list[_Sitter]:
        return [(chair, chair.kind) for chair in self._draft.taken]

    @property
    def _seconds(self) -> float:
        return HOP_SECONDS + (0 if self._before else HOP_INTERVAL * MAX_SEATS)

    def _progress(self, order: int) -> float:
        """On opening they come one by one, which also spreads the drawing of them over several frames."""
        start = 0 if self._before else order * HOP_INTERVAL
        return part(self._age, start, start + HOP_SECONDS)

    def _draw_seats(self, canvas: Canvas, box: Box, bench: Point) -> None:
        sitters, faces = self._sitters, self._draft.faces
        spots, earlier = _spots(box, len(sitters)), _spots(box, len(self._before))
        if len(sitters) < MAX_SEATS:
            self._draw_free_seat(canvas, spots[-1])
        for order, (chair, kind) in reversed(list(enumerate(sitters))):
            spot, progress = spots[order], self._progress(order)
            look, leaving = self._offer_seat(canvas, spot, chair)
            if (chair, kind) in self._before:
                start, hop, shown = earlier[self._before.index((chair, kind))].centre, 0, 1.0
            else:
                start = bench if self._before else (spot.centre[0], spot.centre[1] + HOP_HEIGHT)
                hop, shown = HOP_HEIGHT, progress * 4
            if shown:
                mood, ring = Mood.HAPPY if look.hovered else Mood.CALM, GOLD if kind == HUMAN else BRASS
                centre = between(start, spot.centre, ease(progress), hop)
                draw_face(canvas, centre, spot.diameter, faces[chair], mood, ring, opacity(shown))
            if start == spot.centre or progress == 1:
                _draw_name(canvas, spot, chair.name.text, look)
                if kind != HUMAN:
                    _draw_badges(canvas, spot, look, leaving)

    def _offer_seat(self, canvas: Canvas, spot: _Spot, chair: Chair) -> tuple[Look, Look]:
        """Returns the looks of the portrait, and of the badge that sends a computer player away."""
        name = chair.name.text
        if chair.kind == HUMAN:
            tip = "Names, guests and more people are under Customise"
            person = Control(f"Change {name}", spot.face, self._customise, id=(chair,), tip=tip)
            return _offer(canvas, person), Look()
        swap, leave = partial(self._swap, chair), partial(self._remove, chair)
        tip = f"{name} · {CHARACTERS[chair.kind].tagline} · Press to swap"
        portrait = Control(f"Swap {name}", spot.face, swap, repeats=True, right_press=leave, tip=tip)
        cross = Control(f"Remove {name}", spot.corner, leave, tip=f"Remove {name}")
        return _offer(canvas, portrait), _offer(canvas, cross)

    def _draw_free_seat(self, canvas: Canvas, spot: _Spot) -> None:
        look = _offer(canvas, Control("Add", spot.face, self._add_anybody, tip="Add a computer player"))
        colour = SKY if look.hovered else MUTED
        canvas.sprite(lobby.empty_seat(canvas.px(spot.diameter), colour), spot.centre)
        canvas.glyph("plus", spot.centre, spot.diameter * 0.42, IVORY)
        _draw_name(canvas, spot, "Add", look)

    def _draw_on_bench(self, canvas: Canvas, box: Box, style: str, order: int) -> None:
        character, name = CHARACTERS[style], self._draft.free_name(style)
        room = len(self._draft.taken) < MAX_SEATS
        tip = character.description if room else FULL
        add = partial(self._add, style)
        look = _offer(canvas, Control(f"Add {name}", box, add, id=("bench", order), enabled=room, tip=tip))
        shown = 1 if self._before else self._progress(order + 1)
        if look.hovered and room:
            canvas.rounded(box, faded(SKY, 0.1))
        focus_ring(canvas, box.inset(2), look)
        face, words = box.inset(3).cut_left(box.h - 6, 8)
        if shown:
            likeness = Likeness(style, character.names.index(name) if name in character.names else 0)
            draw_face(canvas, face.centre, face.h, likeness, alpha=opacity(shown * (1 if room else 0.45)))
        if room and shown == 1:
            _draw_badge(canvas, (face.right - 2, face.bottom - 6), "plus", look.hovered, BADGE - 4)
        upper, lower = words.middle(h=min(box.h - 3, 34)).rows(2)
        canvas.text(name, upper, SMALL_BOLD._replace(size=14), IVORY if room else MUTED)
        canvas.text(character.tagline, lower, style_for_all(canvas, TAGLINES, SMALL, lower.w), MUTED)

    def _absent_styles(self, after: str) -> list[str]:
        """Every style, round from this one, with those that nobody at the table plays first."""
        start, present = STYLES.index(after) + 1, {chair.kind for chair in self._draft.taken}
        return sorted(STYLES[start:] + STYLES[:start], key=present.__contains__)

    def _turn_bench(self) -> None:
        self._bench_turned = not self._bench_turned

    def _add_anybody(self) -> None:
        self._add(self._absent_styles(STYLES[-1])[0])

    def _add(self, style: str) -> None:
        self._begin_change()
        self._draft.add(style)

    def _swap(self, chair: Chair) -> None:
        self._begin_change()
        self._draft.seat(chair, self._absent_styles(chair.kind)[0])

    def _remove(self, chair: Chair) -> None:
        self._begin_change()
        self._draft.seat(chair, EMPTY)

    def _begin_change(self) -> None:
        self._before, self._age = self._sitters, 0.0
        self._host.play(Sound.CHIP)


def _offer(canvas: Canvas, control: Control) -> Look:
    """Beside its control, a tip would hide the other players."""
    control.tip_over = lay_out_lobby(canvas.stage).company.cut_top(TIP_DROP)[1]
    return canvas.control(control)


def _bench_in(whole: Box) -> Box:
    return whole.inset(10).cut_bottom(whole.h * BENCH_SHARE)[0]


def _draw_felt(canvas: Canvas, box: Box, felt: Colour) -> None:
    canvas.sprite(lobby.small_table(canvas.area(box)[2:], canvas.scale, felt), box.centre)
    for card, across, angle in DEALT:
        draw_card(canvas, card, (box.centre[0] + across, box.y + box.h * 0.41), box.h / 4, angle)


def _spots(box: Box, taken: int) -> list[_Spot]:
    """Round the table's edge from the dealer's left, which is the right. One more is free, if any is."""
    count = min(taken + 1, MAX_SEATS)
    step = min(box.w / count, box.w / 4.2)
    diameter = min(step - 6, box.h * LARGEST_FACE)
    highest, lowest = box.y + diameter / 2 + 12, box.bottom - NAME_HEIGHT - diameter / 2 - 4
    spots = []
    for index in range(count):
        across = ((count - 1) / 2 - index) * step
        bulge = math.sqrt(max(0, 1 - (across / (box.w * 0.445)) ** 2))
        spots.append(_Spot((box.centre[0] + across, blend(highest, lowest, bulge)), diameter, step))
    return spots


def _draw_name(canvas: Canvas, spot: _Spot, name: str, look: Look) -> None:
    focus_ring(canvas, spot.face, look, spot.diameter)
    place = Box(spot.centre[0] - spot.width / 2, spot.face.bottom + 3, spot.width, NAME_HEIGHT)
    canvas.text(name, place, SMALL_STRONG._replace(size=14), IVORY, "centre", may_cut=True)


def _draw_badges(canvas: Canvas, spot: _Spot, look: Look, leaving: Look) -> None:
    """The cross waits until it is wanted, since a row of them is a clutter."""
    below = spot.corner.moved(0, 2 * spot.diameter * BADGE_REACH)
    _draw_badge(canvas, below.centre, "swap", look.hovered)
    if look.hovered or look.focused or leaving.hovered or leaving.focused:
        _draw_badge(canvas, spot.corner.centre, "cross", leaving.hovered)
    focus_ring(canvas, spot.corner.inset(2), leaving, BADGE)


def _draw_badge(canvas: Canvas, centre: Point, glyph: str, lit: bool, size: float = BADGE) -> None:
    fill, rim = (mix(NIGHT, SKY, 0.3), IVORY) if lit else (NIGHT, BRASS)
    canvas.sprite(shapes.disc(canvas.px(size), fill, rim, canvas.px(1)), centre)
    canvas.glyph(glyph, centre, size * 0.64, IVORY)
