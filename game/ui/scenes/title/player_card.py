"""What the title has for whoever is playing: their card, their saved game, or the lesson."""

from typing import NamedTuple

from pygame import Surface, transform

from game.engine import DOLLAR, Rules, format_money
from game.engine.player import HUMAN
from game.places import Place, name_of_table, place_for
from game.saved_games import first_bankroll
from game.storage import SavedGame, Store
from game.ui.destinations import Screen
from game.ui.kit import Action, Box, Callback, Canvas, Control
from game.ui.kit.amounts import brief_money
from game.ui.kit.typography import CAPTION, FIGURE, HEADING, SMALL, Style
from game.ui.kit.widgets.buttons import cap_width, key_cap, surface
from game.ui.kit.widgets.faces import Likeness, draw_face, likeness_of
from game.ui.kit.widgets.grounds import divider
from sprites import posters, shapes
from sprites.cache import cached
from sprites.expressions import Mood
from sprites.fonts import Face
from sprites.raster import padded
from sprites.theme import GAIN, GOLD, INK, IVORY, MUTED, faded

BANKROLL = Style(Face.SANS_BOLD, 16)
COUNT = Style(Face.SANS_BOLD, 19)
COUNT_WIDTH = 94
NAME_WIDTHS = (84, 150)  # The least and the most.
CARD_PADDING = 16
SNAPSHOT_TILT = 4


class Person(NamedTuple):
    name: str
    likeness: Likeness
    bankroll: int
    rounds: int
    blackjacks: int

    @property
    def broke(self) -> bool:
        """Whether the first table's smallest bet is out of reach."""
        return self.bankroll < Rules().min_bet * DOLLAR


def current_person(store: Store) -> Person:
    name = store.profiles.current
    profile, counts = store.profiles.named(name), store.careers.counts(name)
    bankroll = None if profile is None else profile.bankroll
    if bankroll is None:
        bankroll = first_bankroll(store)
    return Person(name, likeness_of(store, name), bankroll, counts.rounds, counts.blackjacks)


def card_width(canvas: Canvas, person: Person, height: float, with_counts: bool) -> float:
    wanted = max(
        canvas.text_width(person.name, HEADING), canvas.text_width(format_money(person.bankroll), BANKROLL)
    )
    name = max(NAME_WIDTHS[0], min(wanted + CARD_PADDING, NAME_WIDTHS[1]))
    return height + name + 2 * CARD_PADDING + 2 * COUNT_WIDTH * with_counts


def draw_player_card(canvas: Canvas, box: Box, person: Person, press: Callback, with_counts: bool) -> None:
    tip = "Choose your name and portrait"
    control = Control(f"Profile: {person.name}", box, press, id=Screen.PROFILES, tip=tip)
    surface(canvas, control, radius=box.h / 2)
    face, rest = box.cut_left(box.h, CARD_PADDING)
    mood, ink = (Mood.CALM, MUTED) if person.broke else (Mood.HAPPY, GAIN)
    draw_face(canvas, face.centre, face.h + 2, person.likeness, mood, GOLD)
    rest = rest.cut_right(CARD_PADDING)[1].middle(h=46)
    counts = ((person.blackjacks, "blackjack"), (person.rounds, "round")) if with_counts else ()
    for number, noun in counts:
        column, rest = rest.cut_right(COUNT_WIDTH - 8, 8)
        divider(canvas, column.cut_left(1)[0].inset(0, 5).moved(-4, 0))
        figure, caption = column.cut_top(26)
        canvas.text(f"{number:,}", figure, COUNT, IVORY, "centre")
        canvas.text(noun + "s" * (number != 1), caption, SMALL, MUTED, "centre")
    name, money = rest.cut_top(24)
    canvas.text(person.name, name, HEADING, IVORY, may_cut=True)
    amounts = format_money(person.bankroll), brief_money(person.bankroll)
    canvas.text(canvas.first_that_fits(amounts, BANKROLL, money.w), money, BANKROLL, ink)


def draw_lesson_offer(canvas: Canvas, box: Box, press: Callback) -> None:
    surface(canvas, Control("Learn to play", box, press), radius=box.h / 2)
    icon, words = box.inset(8).cut_left(box.h - 16, 12)
    canvas.sprite(shapes.disc(canvas.px(icon.w), faded(GOLD, 0.16)), icon.centre)
    canvas.glyph("book", icon.centre, icon.w * 0.56, GOLD)
    heading, detail = words.cut_right(10)[1].middle(h=46).cut_top(24)
    canvas.text("Learn to play", heading, HEADING, IVORY)
    canvas.text("In seven guided hands", detail, CAPTION, MUTED)


def draw_continue(
    canvas: Canvas, box: Box, saved: SavedGame, profile: str, press: Callback, focused: bool
) -> None:
    people = {
        seat.name: cents
        for seat, cents in zip(saved.seats, saved.bankrolls, strict=True)
        if seat.style == HUMAN
    }
    name = profile if profile in people else next(iter(people))
    label = "Continue" if name == profile else f"Continue as {name}"
    palette = surface(canvas, Control(label, box, press, id=Screen.SAVED_GAME, default=True), "primary")
    poster, words = box.inset(10).cut_left(box.h * 0.7, 8)
    canvas.sprite(_snapshot(place_for(saved.rules), canvas.px(box.h * 0.6)), poster.centre)
    heading, detail = words.middle(h=50).cut_top(30)
    cap, heading = heading.cut_right(cap_width(canvas, Action.PRESS.cap) + 4, 4)
    if focused:
        key_cap(canvas, cap.centre, Action.PRESS.cap, palette.fill)
    canvas.text(label, heading, FIGURE, INK, may_cut=True)
    number = saved.round + (not saved.round_open)
    _draw_whereabouts(
        canvas,
        detail,
        name_of_table(saved.rules, saved.table_name),
        f"· round {number:,} · {format_money(people[name])}",
    )


def _draw_whereabouts(canvas: Canvas, box: Box, table: str, progress: str) -> None:
    """If the line is too long, it is the table's name that gives way."""
    if canvas.first_that_fits((f"{table} {progress}", ""), CAPTION, box.w):
        canvas.text(f"{table} {progress}", box, CAPTION, INK)
        return
    line = box.middle(h=SMALL.size)
    written = canvas.text(progress, line, CAPTION, INK, "right")
    canvas.text(table, line.cut_right(written.w, 3)[1], CAPTION, INK, may_cut=True)


@cached
def _snapshot(place: Place, width: int) -> Surface:
    """It is turned at twice the size, to keep its edges clean."""
    framed = posters.framed_art(place.poster, 2 * width, max(2, width // 10), IVORY)
    return transform.smoothscale_by(transform.rotozoom(padded(framed, 2), SNAPSHOT_TILT, 1), 0.5)
