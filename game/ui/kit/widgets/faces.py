"""Whose face is whose, and a portrait in its brass rim."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine import SeatView
from game.engine.player import HUMAN
from game.engine.spots import owner_of, owners
from game.players import CHARACTERS, Seat
from game.players.seating import FIRST_PERSON
from game.storage import Store
from game.ui.kit import Canvas, Point
from game.ui.kit.motion import OPAQUE
from sprites.cast import CAST
from sprites.expressions import Mood
from sprites.portraits import medallion
from sprites.theme import BRASS, PRIZE_PORTRAITS, Colour

PORTRAIT_KEY = "portrait"
_PRIZES = "prize"


class Likeness(NamedTuple):
    """One of the faces of a style of computer player, or of the faces that people choose from."""

    style: str = HUMAN
    variant: int = 0


PORTRAITS = tuple(Likeness(HUMAN, variant) for variant in range(len(CAST[HUMAN])))


def draw_face(
    canvas: Canvas,
    centre: Point,
    diameter: float,
    likeness: Likeness,
    mood: Mood = Mood.CALM,
    ring: Colour = BRASS,
    alpha: int = OPAQUE,
) -> None:
    """The diameter includes the rim."""
    canvas.sprite(medallion(likeness.style, canvas.px(diameter), mood, likeness.variant, ring), centre, alpha)


def likeness_of(store: Store, profile: str) -> Likeness:
    """Until they choose, profiles take the portraits in the order in which they were made."""
    chosen = store.progress.get(profile, PORTRAIT_KEY)
    if isinstance(chosen, str) and chosen in PRIZE_PORTRAITS:
        return prize_likeness(chosen)
    variant = chosen if isinstance(chosen, int) else store.profiles.number_of(profile) - 1
    return PORTRAITS[variant % len(PORTRAITS)]


def likeness_named(style: str, name: str) -> Likeness:
    """Pre: it is one of that style of computer player's own names."""
    return Likeness(style, CHARACTERS[style].names.index(name))


def prize_likeness(key: str) -> Likeness:
    """One of the portraits that trophies unlock."""
    return Likeness(_PRIZES, PRIZE_PORTRAITS.index(key))


def choose_likeness(store: Store, profile: str, likeness: Likeness) -> None:
    chosen = PRIZE_PORTRAITS[likeness.variant] if likeness.style == _PRIZES else likeness.variant
    store.progress.set(profile, PORTRAIT_KEY, chosen)


def likenesses(store: Store, seats: Iterable[Seat | SeatView]) -> tuple[Likeness, ...]:
    """A face for each seat. Profiles and named characters have their own, and the rest take spare ones.

    It reads the store, so keep the answer rather than asking on every frame.
    """
    seats = tuple(seats)
    players = owners(seats)
    faces = dict(zip(players, _players_faces(store, tuple(seats[at] for at in players)), strict=True))
    return tuple(faces[owner_of(seats, at)] for at in range(len(seats)))


def _players_faces(store: Store, seats: tuple[Seat | SeatView, ...]) -> tuple[Likeness, ...]:
    profiles = _profiles_by_seat_name(store, seats)
    own = [_own_face(store, seat, profiles) for seat in seats]
    taken = {face for face in own if face is not None}

    def spare(style: str) -> Likeness:
        faces = [Likeness(style, variant) for variant in range(len(CAST[style]))]
        face = next((face for face in faces if face not in taken), faces[0])
        taken.add(face)
        return face

    if any(seat.style == HUMAN and face is None for seat, face in zip(seats, own, strict=True)):
        taken.add(likeness_of(store, store.profiles.current))  # No guest is mistaken for whoever is playing.
    return tuple(face or spare(seat.style) for seat, face in zip(seats, own, strict=True))


def _profiles_by_seat_name(store: Store, seats: tuple[Seat | SeatView, ...]) -> dict[str, str]:
    """A practice game or a lesson calls whoever is playing "You"."""
    profiles = {profile.name.casefold(): profile.name for profile in store.profiles.all()}
    current = store.profiles.current
    if not any(seat.style == HUMAN and seat.name.casefold() == current.casefold() for seat in seats):
        profiles.setdefault(FIRST_PERSON.casefold(), current)
    return profiles


def _own_face(store: Store, seat: Seat | SeatView, profiles: dict[str, str]) -> Likeness | None:
    name = seat.name.strip()
    if seat.style != HUMAN:
        return likeness_named(seat.style, name) if name in CHARACTERS[seat.style].names else None
    guest = isinstance(seat, Seat) and not seat.profile
    profile = None if guest else profiles.get(name.casefold())
    return None if profile is None else likeness_of(store, profile)
