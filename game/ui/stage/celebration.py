"""Greets a result in proportion: a chime for most, a ribbon for a blackjack, and a show for a big win."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine import DOLLAR, Outcome, SeatView, TableView, format_change
from game.engine import events as ev
from game.players.talk.noticing import BIG_WIN_MINIMUMS
from game.ui.kit import Box, Canvas, Host
from game.ui.kit.compositor import Layer
from game.ui.kit.motion import blend, ease, ease_out, opacity, part
from game.ui.kit.widgets.faces import Likeness
from game.ui.sound import Sound
from game.ui.stage.confetti import GOLDS, PAPER_AND_STARS, PARTY, Throw, draw_confetti
from game.ui.stage.fanfare import (
    Placed,
    amount_box,
    draw_amount,
    draw_ribbon,
    pin_face,
    place_amount,
    place_ribbon,
    ribbon_boxes,
)
from game.ui.stage.playback import Beat
from sprites import festive, shapes
from sprites.festive import Scrap
from sprites.theme import Colour

SHOW_SECONDS = 1.8
COUNTING_SECONDS = 0.9
# The parts begin one after another, so that no frame has to draw more than one of them for the first time.
_RIBBON_BEGINS, _CONFETTI_BEGINS, _RAYS_BEGIN, _COUNT_BEGINS = 0.04, 0.09, 0.16, 0.25
_RIBBON_SECONDS = 0.6
_COUNT_STEPS = 18
_RAYS_TURN = 2.5
_DIM_SECONDS, _DIM_STEPS = 0.18, 3
_HALO: Colour = (255, 236, 170)
_HALO_SPREAD = 24
_WINDOW_MARGIN = 14
_SPOTLIGHT_MARGIN = 95, 60


class Spot(NamedTuple):
    """Where a celebration happens, and what it must leave in view."""

    hands: Box
    """The winner's cards."""
    ribbon: Box
    """Where the rules are lettered on the felt."""
    taken: tuple[Box, ...]
    """Every card, label, bet and plate."""
    floor: float
    """The top of the bottom bar."""
    dealer: Box | None = None
    """The dealer stays in the light when the room dims."""
    face: Likeness | None = None
    """The winner's. It goes on a ribbon that is not over their cards, to show whose it is."""
    each_hand: tuple[Box, ...] = ()


class Grade(NamedTuple):
    """How much is made of a win."""

    least_bets: int
    """The smallest win that earns it, in minimum bets."""
    words: str
    sounds: tuple[Sound, ...]
    seconds: float
    scraps: int
    reach: tuple[float, float]
    """The width and height over which the light and the confetti spread."""
    shade: float = 0
    """How far the room dims. With none, there are no rays either."""
    amount_size: float = 0
    colours: tuple[Colour, ...] = GOLDS
    kinds: tuple[Scrap, ...] = PAPER_AND_STARS


BLACKJACK = Grade(0, "BLACKJACK!", (Sound.BLACKJACK,), 0.9, 16, (250, 170), kinds=(Scrap.STAR,))
BIG = Grade(BIG_WIN_MINIMUMS, "BIG WIN!", (Sound.BIG_WIN,), SHOW_SECONDS, 70, (540, 300), 0.3, 46)
HUGE = Grade(100, "HUGE WIN!", (Sound.BIG_WIN, Sound.CHEER), SHOW_SECONDS, 130, (700, 380), 0.44, 58, PARTY)
OVATION = HUGE._replace(sounds=(Sound.CHEER,), amount_size=0)


class Win(NamedTuple):
    seat: int
    net: int
    grade: Grade
    words: str


def win_to_celebrate(view: TableView) -> Win | None:
    """The largest of the people's net wins on the round that earn more than a chime."""
    wins = []
    for index, seat in enumerate(view.seats):
        if seat.human and seat.net > 0:
            natural = any(hand.natural for hand in seat.hands)
            grade = _grade(seat.net, view)
            if natural or grade is not BLACKJACK:
                wins.append(Win(index, seat.net, grade, BLACKJACK.words if natural else grade.words))
    return max(wins, key=lambda win: win.net, default=None)


def _grade(net: int, view: TableView) -> Grade:
    bets = max(0, net) // (view.rules.min_bet * DOLLAR)
    return next(grade for grade in (HUGE, BIG, BLACKJACK) if bets >= grade.least_bets)


class Celebration:
    """It starts as a round ends, comes to rest, and stays on the felt until the next bet."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._win: Win | None = None
        self._age = 0.0
        self._sounds: tuple[Sound, ...] = ()
        self._changed = False
        self._withheld: dict[int, int] = {}
        self._told: frozenset[int] = frozenset()

    @property
    def seat(self) -> int | None:
        return None if self._win is None else self._win.seat

    @property
    def running(self) -> bool:
        return self._win is not None and self._age < self._win.grade.seconds

    @property
    def counts(self) -> bool:
        """Whether it is one with a rising amount, and applause."""
        return self._win is not None and self._win.grade is not BLACKJACK

    @property
    def withheld(self) -> frozenset[int]:
        """Seats that have been paid, but whose figure is the show's to tell."""
        return self._told.union(self._withheld)

    @property
    def counting(self) -> bool:
        """Whether a figure has yet to be reached, so that nothing else may give it away."""
        return bool(self._withheld) and self._counted < 1

    def uncounted(self, seat: int) -> int:
        """The cents of a seat's win that are still to be shown."""
        net = self._withheld.get(seat, 0) if self._host.settings.animated else 0
        return net - _so_far(net, self._counted) if net and self._counted else net

    def land(self, beat: Beat) -> None:
        event, view = beat.event, beat.after
        if isinstance(event, ev.HandSettled):
            seat = view.seats[event.seat]
            # Split hands are paid one by one, so their sum is news in any case.
            if seat.human and len(seat.hands) == 1 and _grade(seat.net, view) is not BLACKJACK:
                self._withheld[event.seat] = seat.net
        elif isinstance(event, ev.RoundEnded):
            win = win_to_celebrate(view)
            self._begin(win, win.grade.sounds if win else _chime(view.seats))
            told = self.seat if self.counts else None
            self._withheld = {seat: net for seat, net in self._withheld.items() if seat == told}
        elif isinstance(event, ev.TableCleared | ev.BetPlaced):
            self.clear()

    def cheer(self, seat: int, words: str) -> None:
        """The whole show, for something other than money."""
        self._begin(Win(seat, 0, OVATION, words), OVATION.sounds)

    def update(self, dt: float) -> bool:
        for sound in self._sounds:
            self._host.play(sound)
        self._sounds = ()
        begun, self._changed = self._changed, False
        changed = begun or self.running
        if self.running and not begun:  # The frame in which a round ends is busy enough.
            settings = self._host.settings
            self._age += dt / settings.pace if settings.animated else SHOW_SECONDS
        return changed

    def skip(self) -> None:
        self._changed |= self.running
        self._age = SHOW_SECONDS

    def clear(self) -> None:
        if self._win is not None:
            self._changed = True
            self._host.fade_in()
        self._win, self._withheld, self._told = None, {}, frozenset()

    def melt(self) -> None:
        """The cards are about to be gathered, so it is too late for their labels to tell the figure."""
        told = self.withheld
        self.clear()
        self._told = told

    def draw_under(self, canvas: Canvas, spot: Spot) -> None:
        """The light and the confetti, which go down before the chips and the cards."""
        if self._win is None or self._age == 0:
            return
        grade, age, centre = self._win.grade, self._age, spot.hands.centre
        progress = part(age, 0, grade.seconds)
        if grade.shade:
            # Each step repaints the whole window, so there are few.
            _dim(canvas, spot, grade.shade * min(1, (1 + age * _DIM_STEPS // _DIM_SECONDS) / _DIM_STEPS))
        if grade.shade and age >= _RAYS_BEGIN:
            x, y, w, h = canvas.area(Box.around(centre, *grade.reach))
            alpha = opacity(ease(part(age, _RAYS_BEGIN, 0.36)))
            for index, half in enumerate(festive.rays((w, h), _RAYS_TURN * (1 - (1 - progress) ** 2))):
                canvas.layers.append(Layer(half, (x, y + index * half.height, *half.size), alpha))
        for hand in spot.each_hand or (spot.hands,):
            halo = shapes.glow(canvas.area(hand)[2:], canvas.px(_HALO_SPREAD), _HALO)
            canvas.sprite(halo, hand.centre, opacity(part(age, 0, 0.25) * 0.8))
        ribbon, amount = self._places(canvas, spot, self._win)
        words = ribbon_boxes(ribbon) if ribbon else ()
        words += (amount_box(format_change(self._win.net), amount),) if amount else ()
        field = Box.around(centre, *grade.reach)
        field = field.moved(0, min(0, spot.floor - field.bottom))
        throw = Throw(centre, field, grade.scraps, grade.colours, grade.kinds, spot.taken + words)
        draw_confetti(canvas, throw, part(age, _CONFETTI_BEGINS, grade.seconds))

    def draw_over(self, canvas: Canvas, spot: Spot) -> None:
        """The ribbon and the amount. Where the amount has no room of its own, it goes on the ribbon."""
        if self._win is None or self._age == 0:
            return
        _, net, grade, words = self._win
        ribbon, amount = self._places(canvas, spot, self._win)
        counted = self._counted
        figure, longest = format_change(_so_far(net, counted)), ""
        if amount and counted:
            draw_amount(canvas, amount, figure, counted)
        elif amount is None and grade.amount_size:
            words, longest = f"{words} {figure}", f"{words} {format_change(net)}"
        if ribbon:
            unfurled = part(self._age, _RIBBON_BEGINS, _RIBBON_SECONDS)
            draw_ribbon(canvas, ribbon, words, unfurled, longest)
            if spot.face is not None:
                pin_face(canvas, ribbon, spot.face, spot.hands, unfurled)

    def rehearse(self, canvas: Canvas, spot: Spot, win: Win) -> Iterator[None]:
        """Draws a show that is coming, a moment at each step, so that its sprites will be in the cache."""
        show = Celebration(self._host)
        show._win = win
        while show._age < min(win.grade.seconds, _COUNT_BEGINS + COUNTING_SECONDS):
            show._age += COUNTING_SECONDS / (_COUNT_STEPS + 1)  # So as to miss no figure.
            show.draw_under(canvas, spot)
            show.draw_over(canvas, spot)
            canvas.layers.clear()
            yield

    @property
    def _counted(self) -> float:
        return part(self._age, _COUNT_BEGINS, _COUNT_BEGINS + COUNTING_SECONDS) if self._win else 0

    def _begin(self, win: Win | None, sounds: tuple[Sound, ...]) -> None:
        self._win, self._sounds, self._changed = win, sounds, True
        self._age = 0 if self._host.settings.animated else SHOW_SECONDS

    @staticmethod
    def _places(canvas: Canvas, spot: Spot, win: Win) -> tuple[Placed | None, Placed | None]:
        ribbon = place_ribbon(spot.ribbon, spot.taken)
        if not win.grade.amount_size:
            return ribbon, None
        taken = spot.taken + (ribbon_boxes(ribbon) if ribbon else ())
        bounds = canvas.viewport.window._replace(h=spot.floor).inset(_WINDOW_MARGIN, 0)
        return ribbon, place_amount(format_change(win.net), win.grade.amount_size, spot.hands, taken, bounds)


def _chime(seats: tuple[SeatView, ...]) -> tuple[Sound, ...]:
    """One sound for all the people who played the round out."""
    nets = [
        seat.net
        for seat in seats
        if seat.human and any(hand.outcome is not Outcome.VOID for hand in seat.hands)
    ]
    if not nets:
        return ()
    return (Sound.WIN if max(nets) > 0 else Sound.LOSS if min(nets) < 0 else Sound.PUSH,)


def _so_far(net: int, progress: float) -> int:
    """In whole dollars until it arrives."""
    if progress == 1:
        return net
    share = ease_out((1 + progress * _COUNT_STEPS // 1) / (_COUNT_STEPS + 1))
    return max(DOLLAR, int(blend(0, net, share)) // DOLLAR * DOLLAR)


def _dim(canvas: Canvas, spot: Spot, shade: float) -> None:
    """Plain darkening is far cheaper than blending a picture, so only the dealer's spotlight is one."""
    alpha, (width, height) = opacity(shade), canvas.viewport.pixels
    if spot.dealer is None:
        canvas.darken(alpha)
        return
    x, y, w, h = lit = canvas.area(spot.dealer.inset(-_SPOTLIGHT_MARGIN[0], -_SPOTLIGHT_MARGIN[1]))
    around = (0, 0, width, y), (0, y, x, h), (x + w, y, width - x - w, h), (0, y + h, width, height - y - h)
    canvas.layers += [Layer(None, area, alpha) for area in around if min(area[2:]) > 0]
    canvas.layers.append(Layer(festive.spotlight((w, h)), lit, alpha))
