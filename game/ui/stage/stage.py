"""The table as a player sees it. Feed it events, from a game, a replay or a drill, and it shows them."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from game.engine import DOLLAR, Event, TableView
from game.engine import events as ev
from game.ui.kit import Canvas, Host
from game.ui.kit.motion import blend, ease_out
from game.ui.sound import Sound
from game.ui.stage.bets import draw_bets, draw_chip_motion
from game.ui.stage.card_layout import arrange
from game.ui.stage.card_motion import draw_card_motion
from game.ui.stage.commentary import Commentary
from game.ui.stage.felt import draw_dealer, draw_piles, draw_table, label_piles
from game.ui.stage.hands import Moment, draw_close_up, draw_hands, draw_totals
from game.ui.stage.layout import TableLayout, lay_out_table
from game.ui.stage.name_plates import draw_plates
from game.ui.stage.playback import Beat, Playback
from game.ui.stage.preloading import Preloader
from game.ui.stage.sparkles import SPARKLE_SECONDS, draw_sparkles
from sprites.expressions import Mood

COUNTING_SECONDS = 0.4


class Stage:
    """`on_land` hears of each event at the moment that the player sees it happen."""

    def __init__(
        self, host: Host, view: TableView, on_land: Callable[[Beat], None] = lambda beat: None
    ) -> None:
        self.playback = Playback(view, self._start, self._land)
        self.talk = Commentary()
        self.pending_bet: tuple[int, int] | None = None
        """A seat, and the chips that it has put out but not yet bet."""
        self.reasons: dict[int, str] = {}
        """Why each computer player made its last move."""
        self.counts_piles = True
        """False where the player is asked to judge the piles by eye."""
        self._host = host
        self._on_land = on_land
        self._preloader = Preloader()
        self._last_outset: tuple[object, Moment] | None = None
        self._sounds: set[Sound] = set()
        self._counting: dict[int, tuple[int, float]] = {}
        self._sparkles: dict[int, float] = {}
        if view.prompt is not None:
            self.talk.land(Beat(view.prompt, view, view, 0, 0))

    @property
    def view(self) -> TableView:
        return self.playback.view

    @property
    def busy(self) -> bool:
        return self.playback.busy

    def add(self, events: Iterable[Event]) -> None:
        self.playback.add(events)

    def layout(self, canvas: Canvas) -> TableLayout:
        return lay_out_table(canvas.viewport.table, len(self.view.seats))

    def update(self, dt: float, pace: float | None = None) -> bool:
        """Returns whether anything moved. `pace` overrides the player's chosen speed."""
        moved = self.busy or bool(self._counting or self._sparkles)
        self._counting = {
            seat: (was, age + dt) for seat, (was, age) in self._counting.items() if age < COUNTING_SECONDS
        }
        self._sparkles = {
            seat: age + dt for seat, age in self._sparkles.items() if age + dt < SPARKLE_SECONDS
        }
        self.playback.update(dt, self._host.settings.pace if pace is None else pace)
        while self._sounds:  # When many events land in one frame, each sound plays once.
            self._host.play(self._sounds.pop())
        if self.playback.still and not (self._counting or self._sparkles) and self._host.settings.animated:
            viewport = self._host.viewport
            layout = lay_out_table(viewport.table, len(self.view.seats))
            self._preloader.draw_ahead(
                layout, viewport.scale, self._host.settings.card_style, self.playback.coming()
            )
        return moved

    def draw(self, canvas: Canvas) -> None:
        # Most of the picture holds still all through an event, so it is drawn from the event's outset.
        outset = moment = self._outset(canvas)
        if outset.event is not None and self.playback.beat is not None:
            moment = replace(outset, progress=self.playback.beat.progress)
        canvas.reuse(self._draw_felt, outset, self.counts_piles, self.talk.dealer_mood)
        for seat, age in self._sparkles.items():
            draw_sparkles(canvas, moment.before.seats[seat][0].bounds, age / SPARKLE_SECONDS)
        canvas.reuse(draw_bets, outset, self.pending_bet)
        if not isinstance(moment.event, ev.TableCleared):
            draw_hands(canvas, moment)
            draw_totals(canvas, moment)
            draw_close_up(canvas, moment)
        canvas.reuse(self._draw_plates, outset, tuple(map(self._bankroll, range(len(self.view.seats)))))
        draw_chip_motion(canvas, moment, self.pending_bet)
        draw_card_motion(canvas, moment)

    @staticmethod
    def _draw_felt(canvas: Canvas, moment: Moment, counts_piles: bool, dealer_mood: Mood) -> None:
        layout, view = moment.layout, moment.view
        words = layout.lettering.inset(layout.lettering.w / 12, layout.lettering.h / 5)
        split_hands = (hand for seat in moment.before.seats if len(seat) > 1 for hand in seat)
        crowded = any(hand.bounds.overlaps(words) for hand in split_hands)
        canvas.reuse(draw_table, layout, view.rules, crowded)
        in_hand = isinstance(moment.event, ev.Shuffled)
        draw_piles(canvas, layout, view, 0 if in_hand else view.cards_left, 0 if in_hand else view.discards)
        if counts_piles:
            label_piles(canvas, layout, view)
        draw_dealer(canvas, layout, dealer_mood)

    def _draw_plates(self, canvas: Canvas, moment: Moment, bankrolls: tuple[int, ...]) -> None:
        """The talk and the reasons change only as an event starts or lands, which makes a new moment."""
        draw_plates(canvas, moment, self.talk, bankrolls, self.reasons)

    def _outset(self, canvas: Canvas) -> Moment:
        """The present event with no progress made. It stays the same object until something changes."""
        layout, beat, turn = self.layout(canvas), self.playback.beat, self.playback.turn
        if turn is not None and turn.hand is None and self.pending_bet is None:
            turn = None  # A replay ends with the next bet wanted, but nobody is placing it.
        moving = beat if beat is not None and beat.progress > 0 and canvas.settings.animated else None
        circumstances = layout, self.view, turn, beat, moving, canvas.card_style
        if self._last_outset is None or self._last_outset[0] != circumstances:
            before = arrange(layout, self.view, canvas.card_style)
            after = arrange(layout, moving.after, canvas.card_style) if moving else before
            event = moving.event if moving else None
            self._last_outset = circumstances, Moment(layout, self.view, turn, event, 0, before, after)
        return self._last_outset[1]

    def _bankroll(self, seat: int) -> int:
        """As far as it has counted, in whole dollars until it arrives."""
        bankroll = self.view.seats[seat].bankroll
        was, age = self._counting.get(seat, (bankroll, COUNTING_SECONDS))
        if age >= COUNTING_SECONDS:
            return bankroll
        return round(blend(was, bankroll, ease_out(age / COUNTING_SECONDS)) / DOLLAR) * DOLLAR

    def _start(self, beat: Beat) -> None:
        self.talk.start(beat)
        if isinstance(beat.event, ev.TableCleared):
            self._sparkles.clear()
        elif isinstance(beat.event, ev.Shuffled):
            self._sounds.add(Sound.SHUFFLE)

    def _land(self, beat: Beat) -> None:
        event = beat.event
        self.talk.land(beat)
        if (sound := _sound_of_landing(beat)) is not None:
            self._sounds.add(sound)
        if isinstance(event, ev.BetPlaced | ev.SatOut | ev.GameEnded):
            self.pending_bet = None
        if self._host.settings.animated:
            if isinstance(event, ev.HandSettled | ev.InsuranceSettled):
                self._counting[event.seat] = beat.before.seats[event.seat].bankroll, 0
            elif (
                isinstance(event, ev.CardDealt)
                and beat.after.seats[event.seat].hands[event.hand].scored().blackjack
            ):
                self._sparkles[event.seat] = 0
        self._on_land(beat)


def _sound_of_landing(beat: Beat) -> Sound | None:
    match beat.event:
        case ev.CardDealt(seat, hand) if beat.after.seats[seat].human:
            return Sound.BLACKJACK if beat.after.seats[seat].hands[hand].scored().blackjack else Sound.SLIDE
        case ev.CardDealt() | ev.DealerDrew() | ev.HoleCardDealt() | ev.CardBurned() | ev.CutCardOut():
            return Sound.SLIDE
        case ev.TableCleared():
            return Sound.SLIDE
        case ev.HoleCardTurned():
            return Sound.FLIP
        case ev.BetPlaced() | ev.Insured() | ev.Doubled() | ev.HandSplit():
            return Sound.CHIP
        case ev.HandSettled(seat, net=net) if beat.after.seats[seat].human:
            return Sound.WIN if net > 0 else Sound.LOSS if net < 0 else Sound.PUSH
        case ev.HandSettled() | ev.InsuranceSettled() | ev.RoundVoided():
            return Sound.CHIPS
    return None
