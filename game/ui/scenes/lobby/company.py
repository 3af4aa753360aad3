"""Who is at the table, as portraits round a small one, and how they come and go."""

from functools import partial

from game.engine import Card
from game.engine.player import HUMAN
from game.engine.rules import MAX_SEATS
from game.players import CHARACTERS
from game.players.seating import EMPTY
from game.ui.kit import Box, Callback, Canvas, Control, Host
from game.ui.kit.controls import Look
from game.ui.kit.motion import ease, opacity, part
from game.ui.kit.typography import CAPTION, SMALL
from game.ui.kit.widgets.buttons import focus_ring
from game.ui.kit.widgets.cards import draw_loose_card
from game.ui.kit.widgets.page import panel
from game.ui.scenes.lobby.bench import Bench, face_spot
from game.ui.scenes.lobby.draft import Chair, Draft, End
from game.ui.scenes.lobby.seating_plan import NAME_HEIGHT, Row, Sitter, Spot, row_of, spots_for
from game.ui.scenes.lobby.tokens import BADGE, draw_badge, draw_token, offer
from game.ui.sound import Sound
from sprites import lobby, shapes
from sprites.expressions import Mood
from sprites.portraits import medallion
from sprites.theme import BRASS, GOLD, IVORY, MUTED, SKY, Colour

HOP_SECONDS, HOP_INTERVAL, HOP_HEIGHT = 0.4, 0.06, 22
BADGE_REACH = 0.38
BENCH_SHARE = 0.26
DEALT = ((Card.parse("KD"), -8, 8), (Card.parse("AC"), 8, -8))
FREE_SEAT_TIPS = {
    End.FIRST: "Add a computer player, who plays first",
    End.LAST: "Add a computer player, who plays last",
}


class Company:
    def __init__(self, host: Host, draft: Draft, customise: Callback) -> None:
        self._host = host
        self._draft = draft
        self._customise = customise
        self._bench = Bench(draft, self._add)
        self._before: Row = ()
        """Who sat where before the last change. At first nobody did, so everybody hops in."""
        self._benched_before: list[str] = []
        self._age = 0.0

    def update(self, dt: float) -> bool:
        moving = self._age < self._seconds
        self._age += dt
        return moving

    def hurry(self) -> None:
        self._age = max(self._age, self._seconds)

    def draw_table(self, canvas: Canvas, box: Box) -> None:
        """The panel, and all that is in it but the bench."""
        inner = panel(canvas, box, "At the table")
        seats = f"{self._draft.seats_taken} of {MAX_SEATS} seats"
        canvas.text(seats, Box(inner.x, inner.y - 24, inner.w, 16), SMALL, MUTED, "right")
        top = _table_in(box)
        felt = canvas.settings.felt_at(self._draft.table.place.room.felt)
        canvas.reuse(_draw_felt, top.inset(18, 0).cut_top(top.h * 0.73)[0], felt)
        self._draw_seats(canvas, top)

    def draw_bench(self, canvas: Canvas, box: Box) -> None:
        """And whoever is on the way from it, over everything else."""
        bench = _bench_in(box)
        self._bench.draw(canvas, bench, self._shown_on_bench)
        for each, spot in spots_for(row_of(self._draft), _table_in(box)).items():
            if isinstance(each, Sitter) and self._is_hopping_up(each):
                start = face_spot(bench, self._benched_before.index(each.name))
                at = start.towards(spot, ease(self._progress()), HOP_HEIGHT)
                _draw_portrait(canvas, each, spot, at)

    @property
    def _seconds(self) -> float:
        return HOP_SECONDS + (0 if self._before else HOP_INTERVAL * MAX_SEATS)

    def _progress(self, order: int = 0) -> float:
        """On opening they come one by one, which also spreads the drawing of them over several frames."""
        start = 0 if self._before else order * HOP_INTERVAL
        return part(self._age, start, start + HOP_SECONDS)

    def _is_hopping_up(self, sitter: Sitter) -> bool:
        new = sitter.nth == 1 and sitter not in self._before
        return self._progress() < 1 and new and sitter.name in self._benched_before

    def _shown_on_bench(self, order: int, name: str) -> float:
        return 1 if name in self._benched_before else part(self._progress(order + 1), 0.2, 1)

    def _draw_seats(self, canvas: Canvas, box: Box) -> None:
        spots, earlier = spots_for(row_of(self._draft), box), spots_for(self._before, box)
        for each, spot in earlier.items():
            if each not in spots:
                _draw_leaving(canvas, each, spot, 1 - 2 * self._progress())
        for order, (each, spot) in reversed(list(enumerate(spots.items()))):
            progress = self._progress(order)
            if each in earlier:
                at, shown = earlier[each].towards(spot, ease(progress)), 1.0
            elif isinstance(each, End):
                at, shown = spot, part(progress, 0.5, 1)
            else:
                below = spot._replace(centre=spot.face.moved(0, HOP_HEIGHT).centre)
                at = below.towards(spot, ease(progress), HOP_HEIGHT)
                shown = 0 if self._is_hopping_up(each) else progress * 4
            named = each in earlier or progress == 1
            if isinstance(each, End):
                self._draw_free_seat(canvas, each, spot, at, shown, named)
            else:
                self._draw_sitter(canvas, each, spot, at, shown, named)

    def _draw_sitter(
        self, canvas: Canvas, sitter: Sitter, spot: Spot, at: Spot, shown: float, named: bool
    ) -> None:
        look, corner = self._offer_seat(canvas, spot, sitter)
        _draw_portrait(canvas, sitter, spot, at, shown, Mood.HAPPY if look.hovered else Mood.CALM)
        focus_ring(canvas, spot.face, look, spot.diameter)
        if named:
            _draw_name(canvas, at, sitter.caption)
            _draw_badges(canvas, at, sitter, look, corner)

    def _offer_seat(self, canvas: Canvas, spot: Spot, sitter: Sitter) -> tuple[Look, Look]:
        """Returns the looks of the portrait, and of the badge at its corner that adds or removes a seat."""
        chair, name = sitter.chair, sitter.name
        if sitter.nth > 1:
            label, drop = f"Remove {name}, spot {sitter.nth}", partial(self._drop_spot, chair)
            extra = Control(label, spot.face, drop, id=(chair, sitter.nth), tip="Press to give up this spot")
            look = offer(canvas, extra)
            return look, look._replace(ringed=False)
        if sitter.kind == HUMAN:
            tip = "The + gives you another spot.\nNames and more people are under Customise."
            person = Control(f"Change {name}", spot.face, self._customise, id=(chair,), tip=tip)
            tip = self._draft.why_no_more_spots(chair) or "Play another spot, from the same bankroll"
            plus = Control(
                f"Another spot for {name}", _corner_of(spot), partial(self._add_spot, chair), tip=tip
            )
            return offer(canvas, person), offer(canvas, plus)
        swap, leave = partial(self._swap, chair), partial(self._remove, chair)
        tip = f"{name} · {CHARACTERS[sitter.kind].tagline} · Press to swap"
        portrait = Control(f"Swap {name}", spot.face, swap, repeats=True, right_press=leave, tip=tip)
        cross = Control(f"Remove {name}", _corner_of(spot), leave, tip=f"Remove {name}")
        return offer(canvas, portrait), offer(canvas, cross)

    def _draw_free_seat(
        self, canvas: Canvas, end: End, spot: Spot, at: Spot, shown: float, named: bool
    ) -> None:
        """The focus goes by the label, so that it stays on a free seat for as long as there is one."""
        usual = end is self._draft.free_ends[0]
        label, add = "Add" if usual else "Add first", partial(self._add_anybody, end)
        look = offer(canvas, Control(label, spot.face, add, id=(End, usual), tip=FREE_SEAT_TIPS[end]))
        _draw_empty_seat(canvas, spot, at, shown, SKY if look.hovered else MUTED)
        focus_ring(canvas, spot.face, look, spot.diameter)
        if named:
            _draw_name(canvas, at, "Add")

    def _add_anybody(self, end: End) -> None:
        self._add(self._draft.absent_styles()[0], end)

    def _add(self, style: str, end: End | None = None) -> None:
        self._begin_change()
        self._draft.add(style, end or self._draft.free_ends[0])

    def _add_spot(self, chair: Chair) -> None:
        if reason := self._draft.why_no_more_spots(chair):
            self._host.play(Sound.REFUSED)
            self._host.toast(reason)
        else:
            self._begin_change()
            chair.spots += 1

    def _drop_spot(self, chair: Chair) -> None:
        self._begin_change()
        chair.spots -= 1

    def _swap(self, chair: Chair) -> None:
        self._begin_change()
        self._draft.seat(chair, self._draft.absent_styles(chair.kind)[0])

    def _remove(self, chair: Chair) -> None:
        self._begin_change()
        self._draft.seat(chair, EMPTY)

    def _begin_change(self) -> None:
        self._before, self._benched_before, self._age = row_of(self._draft), self._bench.names, 0.0
        self._host.play(Sound.CHIP)


def _bench_in(whole: Box) -> Box:
    return whole.inset(10).cut_bottom(whole.h * BENCH_SHARE)[0]


def _table_in(whole: Box) -> Box:
    """Between the panel's heading and the bench."""
    return whole.inset(10).cut_top(30)[1].cut_bottom(whole.h * BENCH_SHARE, 14)[1]


def _corner_of(spot: Spot) -> Box:
    reach = spot.diameter * BADGE_REACH
    return Box.around(spot.centre, BADGE + 3, BADGE + 3).moved(reach, -reach)


def _draw_felt(canvas: Canvas, box: Box, felt: Colour) -> None:
    canvas.sprite(lobby.small_table(canvas.area(box)[2:], canvas.scale, felt), box.centre)
    for card, across, angle in DEALT:
        centre = box.centre[0] + across, box.y + box.h * 0.41
        draw_loose_card(canvas, card, centre, box.h / 4, angle, covered=card != DEALT[-1][0])


def _draw_portrait(
    canvas: Canvas, sitter: Sitter, spot: Spot, at: Spot, shown: float = 1, mood: Mood = Mood.CALM
) -> None:
    if shown > 0:
        style, variant = sitter.likeness
        ring = GOLD if sitter.kind == HUMAN else BRASS
        draw_token(canvas, medallion(style, canvas.px(spot.diameter), mood, variant, ring), spot, at, shown)


def _draw_empty_seat(canvas: Canvas, spot: Spot, at: Spot, shown: float, colour: Colour = MUTED) -> None:
    if shown > 0:
        draw_token(canvas, lobby.empty_seat(canvas.px(spot.diameter), colour), spot, at, shown)
        canvas.sprite(shapes.glyph("plus", canvas.px(spot.diameter * 0.42), IVORY), at.centre, opacity(shown))


def _draw_leaving(canvas: Canvas, leaver: Sitter | End, spot: Spot, shown: float) -> None:
    if isinstance(leaver, End):
        _draw_empty_seat(canvas, spot, spot, shown)
    else:
        _draw_portrait(canvas, leaver, spot, spot, shown)


def _draw_name(canvas: Canvas, spot: Spot, name: str) -> None:
    place = Box(spot.centre[0] - spot.width / 2, spot.face.bottom + 3, spot.width, NAME_HEIGHT)
    canvas.text(name, place, CAPTION, IVORY, "centre", may_cut=True)


def _draw_badges(canvas: Canvas, spot: Spot, sitter: Sitter, look: Look, badge: Look) -> None:
    """The one at the upper corner waits until it is wanted, since a row of them is a clutter."""
    corner, person = _corner_of(spot), sitter.kind == HUMAN
    if not person:
        draw_badge(canvas, corner.moved(0, 2 * spot.diameter * BADGE_REACH).centre, "swap", look.hovered)
    if look.hovered or look.ringed or badge.hovered or badge.ringed:
        draw_badge(canvas, corner.centre, "plus" if person and sitter.nth == 1 else "cross", badge.hovered)
    focus_ring(canvas, corner.inset(2), badge, BADGE)
