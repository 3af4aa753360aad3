"""The end of a game: a podium, a farewell or a kind word, with the receipt, the standings and the ways on."""

from functools import partial

from game.engine import Ending, TableView, format_money
from game.engine.spots import owner_of
from game.places import name_of_table, place_for
from game.players import Setup
from game.saved_games import broke_profiles
from game.ui.destinations import Screen, ToNewGame, ToReview
from game.ui.kit import Action, Box, Canvas, Click, Host, Input, Key, Scene
from game.ui.kit.backdrops import Backdrop, Picture, picture, prepare
from game.ui.kit.motion import part
from game.ui.kit.typography import HERO, Style
from game.ui.kit.widgets.buttons import button
from game.ui.kit.widgets.faces import likenesses
from game.ui.kit.widgets.headings import eyebrow, gilded
from game.ui.scenes.table.endings.cashier import Farewell, KindWord
from game.ui.scenes.table.endings.ending import HEADLINE_WIDTH, Cue, EndingPiece, Finish
from game.ui.scenes.table.endings.evening import Bookkeeper
from game.ui.scenes.table.endings.podium import Podium
from game.ui.scenes.table.endings.receipt import PRINTING_SECONDS, Receipt, draw_receipt
from game.ui.scenes.table.endings.standings import draw_standings, standings_of
from game.ui.sound import Sound
from game.ui.stage.entrances import fading_in
from sprites.hall import Hall, hall
from sprites.posters import lettered_poster
from sprites.theme import IVORY, NIGHT, mix

_HEADLINE = Style(HERO.face, 48)
_HEADLINE_HEIGHT = 100
_APRON = 92
"""The apron is the floor in front of the furniture, where the buttons are."""
_FLOOR_BEHIND = 18
_WIDEST_SET, _TALLEST_SET, _GUTTER = 1100, 668, 20
_SIDE_SHARE = 0.26
_FADE_SECONDS = 0.25
_WIDE_RECEIPT = 272
_POSTER_WIDTH = 212
_PIECES: dict[Ending | None, type[EndingPiece]] = {Ending.MATCH_OVER: Podium, Ending.BROKE: KindWord}


class GameOverScene(Scene):
    def __init__(self, host: Host, view: TableView, setup: Setup, review: ToReview) -> None:
        super().__init__(host)
        self._setup = setup
        self._review = review = review._replace(seat=owner_of(view.seats, review.seat))
        standings = standings_of(view, setup, likenesses(host.store, setup.seats))
        staked = view.ending is Ending.BROKE and broke_profiles(host.store, setup)
        self._finish = Finish(view, place_for(setup.rules), standings, setup.stake if staked else None)
        self._piece = _PIECES.get(view.ending, Farewell)(self._finish)
        self._table = name_of_table(setup.rules, setup.table_name)
        self._books = Bookkeeper(review.record, review.seat, host.settings.standard)
        self._backdrop = Backdrop(host)
        self._printing_began = self._piece.revealed_at
        self._age = 0.0 if host.settings.animated else self._ends
        self._cues = [*self._piece.cues(), Cue(self._printing_began, Sound.RECEIPT)]
        for age in (self._ends, self._age):
            prepare(host, self._hall(age))

    @property
    def running(self) -> bool:
        return self._age < self._ends

    @property
    def _ends(self) -> float:
        return max(self._piece.seconds, self._printing_began + PRINTING_SECONDS)

    def back(self) -> None:
        self.host.go_home()

    def handle(self, event: Input) -> bool:
        """Any key or click skips. Enter and Space do no more, since they may be left over from the table."""
        if not (self.running and isinstance(event, Key | Click)):
            return False
        unseen = self._age < self._piece.revealed_at  # The buttons have yet to arrive.
        self._age = self._ends
        self._cues = [cue for cue in self._cues if cue.sound is not Sound.RECEIPT]
        return event.means(Action.PRESS, Action.GO_ON) if isinstance(event, Key) else unseen

    def update(self, dt: float) -> bool:
        changed, settings = self.running, self.host.settings
        if self.running:
            self._age = self._age + dt / settings.pace if settings.animated else self._ends
        for cue in [cue for cue in self._cues if cue.at <= self._age]:
            self._cues.remove(cue)
            self.host.play(cue.sound)
        return (
            changed
            | self._backdrop.update(self._hall(self._age), dt)
            | self._books.search()
            | self._grade(dt)
        )

    def draw(self, canvas: Canvas) -> None:
        piece, (_, place, standings, _) = self._piece, self._finish
        self._backdrop.draw(canvas, self._hall(self._age), mix(NIGHT, place.band, 0.6))
        whole = self._set()
        body = whole.cut_top(_HEADLINE_HEIGHT)[1].cut_bottom(_APRON)[1]
        side = (
            (body.w - _WIDE_RECEIPT) / 2 - _GUTTER
            if piece.receipt_in_the_middle
            else min(body.w * _SIDE_SHARE, _WIDE_RECEIPT)
        )
        left, rest = body.cut_left(side, _GUTTER)
        right, middle = rest.cut_right(side, _GUTTER)
        till, space = (middle, left) if piece.receipt_in_the_middle else (left, middle)
        piece.draw_behind(canvas, space, self._age)
        piece.draw(canvas, space, self._age)
        standing = next(each for each in standings if each.position == self._review.seat)
        receipt = Receipt(self._table, standing, self._books.evening, self._setup.practice)
        printed = part(self._age, self._printing_began, self._printing_began + PRINTING_SECONDS)
        draw_receipt(canvas, till, receipt, printed)
        occasion, title = whole.cut_top(_HEADLINE_HEIGHT)[0].cut_top(12)[1].cut_top(20, 2)
        canvas.reuse(self._draw_occasion, occasion)
        # Until the steps have risen, the title and the standings would give the result away.
        if revealed := part(self._age, piece.revealed_at - _FADE_SECONDS, piece.revealed_at):
            with fading_in(canvas, revealed):
                canvas.reuse(self._draw_title, title.cut_top(54)[0].middle(HEADLINE_WIDTH))
        if listed := part(
            self._age, piece.revealed_at + _FADE_SECONDS, piece.revealed_at + 2 * _FADE_SECONDS
        ):
            with fading_in(canvas, listed):
                canvas.reuse(
                    self._draw_company, right.middle(min(right.w, _WIDE_RECEIPT)), self._review.seat, listed
                )
        with fading_in(canvas, revealed):
            canvas.reuse(self._draw_buttons, whole.cut_bottom(_APRON)[0].middle(h=52).moved(0, 2))

    def _set(self) -> Box:
        stage = self.host.viewport.stage
        return stage.middle(min(stage.w - 2 * _GUTTER, _WIDEST_SET), min(stage.h, _TALLEST_SET))

    def _hall(self, age: float) -> Picture:
        """Its rays would give the result away, so they wait for it."""
        viewport, floor = self.host.viewport, self._set().bottom - _APRON - _FLOOR_BEHIND
        poster, piece = self._finish.place.poster, self._piece
        festive = piece.festive and age >= piece.revealed_at
        return picture(hall, Hall(viewport.pixels, viewport.scale, floor, poster, festive, piece.bulbs))

    def _draw_occasion(self, canvas: Canvas, box: Box) -> None:
        words = f"{self._table} · {self._piece.headline()[0]}"
        eyebrow(canvas, words, box, self._finish.place.accent, "centre", may_cut=True)

    def _draw_title(self, canvas: Canvas, line: Box) -> None:
        title = self._piece.headline()[1]
        if self._piece.triumph:
            gilded(canvas, title, line, _HEADLINE, "centre", may_cut=True)
        else:
            canvas.text(title, line, _HEADLINE._replace(size=40), IVORY, "centre", may_cut=True)

    def _draw_company(self, canvas: Canvas, space: Box, chosen: int, progress: float) -> None:
        """With nobody to compare with, the place's poster hangs there instead."""
        _, place, standings, _ = self._finish
        space = space.cut_bottom(_FLOOR_BEHIND + 10)[1].cut_top(12)[1]
        if len(standings) > 1:
            draw_standings(canvas, space, standings, place.accent, chosen, self._show_receipt, progress)
        else:
            canvas.sprite(
                lettered_poster(place.poster, canvas.px(_POSTER_WIDTH), canvas.px(13)), space.centre
            )

    def _draw_buttons(self, canvas: Canvas, row: Box) -> None:
        stake = self._finish.fresh_stake
        gold, rest = row.middle(820).cut_right(270, 12)
        home, lobby, review = rest.inset(0, 2).columns(3, 10)
        button(canvas, home, "Title screen", self.back, Action.BACK)
        button(canvas, lobby, "Lobby", self._go_to_lobby, Action.RUN_GAME)
        why_not = None if self._books.evening.rounds else "No rounds played"
        button(canvas, review, "Review", self._go_to_review, Action.REVIEW, why_not=why_not)
        again = partial(self.host.go, ToNewGame(self._setup, fresh_stakes=stake is not None))
        label, detail = (
            ("Take a fresh stake", f"Sit down with {format_money(stake)}") if stake else ("Play again", "")
        )
        button(canvas, gold, label, again, Action.AGAIN, kind="primary", detail=detail, default=True)

    def _grade(self, dt: float) -> bool:
        return (
            self._books.evening.moves is None and self._review.grader.tick(dt) and self._books.read_grades()
        )

    def _show_receipt(self, seat: int) -> None:
        if seat != self._review.seat:
            self._review = self._review._replace(seat=seat)
            self._books = Bookkeeper(self._review.record, seat, self.host.settings.standard)
            if self.host.settings.animated:
                self._printing_began = self._age
                self._cues.append(Cue(self._age, Sound.RECEIPT))

    def _go_to_review(self) -> None:
        self.host.go(self._review)

    def _go_to_lobby(self) -> None:
        self.host.go_home()
        self.host.go(Screen.LOBBY)
