"""Cards as they appear on the table: lying, flying, peeked at and piled. Angles run counter-clockwise."""

import math
from collections.abc import Iterator

import pygame
from pygame import Surface

from game.engine import Card, Deck
from sprites.cache import cached
from sprites.cards import CARD_UNITS, PAPER, PAPER_EDGE, blank_card, card_size, draw_card
from sprites.markup import box, line, linear, outlined, path, placed
from sprites.raster import Size, blank, blit_centred, multiply, render_centred, turned_size
from sprites.shapes import glow
from sprites.theme import BLACK, IVORY, WHITE, CardStyle, Colour, faded, mix

_DIMMED: Colour = (192, 195, 190)
_CUT_CARD: Colour = (244, 200, 52)
# Lengths are in card widths.
_SHADOW_SPREAD = 0.05
_SHADOW_DROP = 0.02
_LIFT_GROWTH = 0.1
_LIFT_DROP = 0.14
_LEAST_LIFT = 0.12  # Any lower, and the card hides the shadow that it casts.
_LEAST_SPIN = 1.5  # Degrees. Less would only blur a card that is still moving.
_LEAST_STRETCH = 0.02
_FULL_PILE_DEPTH = 0.34
_FULL_PILE = 416
PEEK_STEPS = 10  # Few enough that a second peek finds every frame in the cache.
_SMALLEST_FOLD, _FOLD_A_STEP = 18, 5  # In card units.
_ROUGH_WIDTH = 24  # Pixels. A soft shadow loses nothing by being turned at this size and then enlarged.


@cached
def lying_card(
    card: Card | None,
    width: int,
    style: CardStyle,
    angle: float = 0,
    dimmed: bool = False,
    compact: bool = False,
) -> Surface:
    """A card and its shadow, centred in the surface. None is a card face down."""
    if dimmed:
        return multiply(lying_card(card, width, style, angle, False, compact).copy(), _DIMMED)
    drawn = draw_card(card, width, style, compact, turned_size(card_size(width), angle), angle)
    return _on_the_felt(drawn, width, angle)


def deck_faces(width: int, style: CardStyle, angle: float = 0) -> Iterator[tuple[Card, Surface]]:
    """Walks a Deck, drawing each face as it is asked for."""
    for card in reversed(Deck().cards):  # The court cards first, since they take longest.
        yield card, lying_card(card, width, style, angle, False, False)


def flying_card(
    card: Card | None,
    width: int,
    style: CardStyle,
    angle: float,
    turn: float,
    lift: float,
    compact: bool = False,
    zoom: float = 1,
    lands_at: float = 0,
) -> Surface:
    """A moving card, centred. `turn` runs from back up (0) to face up (1), and `lift` from 0 to 1.

    `zoom` stretches the picture of a card of this `width`, which is far cheaper than drawing another.
    The picture is the one for the angle that it `lands_at`, so that it ends its flight with no turning to do.
    """
    if card is None or turn <= 0.5:
        return _back_in_flight(None, width, style, angle, turn, lift, compact, zoom, lands_at)
    return _in_flight(card, width, style, angle, turn, lift, compact, zoom, lands_at)


def _in_flight(
    shown: Card | None,
    width: int,
    style: CardStyle,
    angle: float,
    turn: float,
    lift: float,
    compact: bool,
    zoom: float,
    lands_at: float,
) -> Surface:
    picture = lying_card(shown, width, style, lands_at, False, compact)
    spin = angle - lands_at if abs(angle - lands_at) >= _LEAST_SPIN else 0
    facing, growth = abs(math.cos(math.pi * turn)), zoom * (1 + _LIFT_GROWTH * lift)
    size = (max(2, round(picture.get_width() * facing * growth)), round(picture.get_height() * growth))
    if facing == 1 and spin:  # It lies flat, so one step can both turn and scale it.
        picture = pygame.transform.rotozoom(picture, spin, growth)
    else:
        if math.dist(size, picture.size) > _LEAST_STRETCH * width:
            picture = pygame.transform.smoothscale(picture, size)
        picture = pygame.transform.rotozoom(picture, spin, 1) if spin else picture
    drop = round(width * _LIFT_DROP * lift)
    if lift < _LEAST_LIFT or not drop:
        return picture
    frame = _cast_shadow(picture.get_size(), width * growth, facing, angle, lift, drop)
    blit_centred(frame, picture)
    return frame


_back_in_flight = cached(_in_flight)  # Every card starts its flight alike.


def peeked_card(width: int, style: CardStyle, lift: float) -> Surface:
    """A card face down with its lower right corner curled up by `lift`, from 0 to 1."""
    step = round(lift * PEEK_STEPS)
    if step <= 0:
        return lying_card(None, width, style, 0, False, False)
    return _curled(width, style, _SMALLEST_FOLD + step * _FOLD_A_STEP)


@cached
def _curled(width: int, style: CardStyle, fold: float) -> Surface:
    size, scale = card_size(width), width / CARD_UNITS
    card = draw_card(None, width, style, False, size)
    kept = path(f"M-110-150H110V{130 - fold}L{90 - fold} 150H-110Z", WHITE)
    card.blit(render_centred(kept, size, scale), (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    tip = -0.86 * fold
    flap = (
        f"M0 {-fold}Q{tip / 2} {tip} {tip + 9} {tip}Q{tip} {tip} {tip} {tip + 9}Q{tip} {tip / 2} {-fold} 0Z"
    )
    curl = (
        linear("curl", (tip, tip), (-fold / 2, -fold / 2), (0, WHITE), (0.6, PAPER), (1, PAPER_EDGE))
        + placed(path(flap, faded(BLACK, 0.3)), scale=1.06)
        + outlined(path(flap, "url(#curl)"), PAPER_EDGE, 1)
    )
    card.blit(render_centred(placed(curl, 100, 140), size, scale), (0, 0))
    return _on_the_felt(card, width, 0)


@cached
def cut_card(width: int, angle: float) -> Surface:
    """The plain plastic card that marks where the shoe ends."""
    edge = mix(_CUT_CARD, BLACK, 0.25)
    plastic = (
        linear("sheen", (-100, -140), (100, 140), (0, mix(_CUT_CARD, WHITE, 0.3)), (1, _CUT_CARD))
        + blank_card(width, "url(#sheen)", edge)
        + outlined(box(-84, -124, 168, 248, 6, None) + path("M0-34L24 0L0 34L-24 0Z", None), edge, 2)
    )
    sheet = turned_size(card_size(width), angle)
    return _on_the_felt(render_centred(plastic, sheet, width / CARD_UNITS, angle), width, angle)


def pile(count: int, width: int, style: CardStyle, angle: float) -> Surface:
    """Cards squared up face down, with the top one centred. An empty pile is a faint outline."""
    if count <= 0:
        return _empty_place(width, angle)
    # The square root lets one deck shrink visibly without eight decks becoming a tower.
    return _pile(round(width * _FULL_PILE_DEPTH * math.sqrt((count - 1) / _FULL_PILE)), width, style, angle)


@cached
def _pile(depth: int, width: int, style: CardStyle, angle: float) -> Surface:
    shadow = _shadow(width, angle)
    surface = blank((shadow.get_width(), shadow.get_height() + 2 * depth))
    blit_centred(surface, shadow, (0, depth))
    step = max(1, width // 100)
    for drop in range(depth, 0, -step):
        blit_centred(surface, _card_edge(width, angle, drop // step % 2), (0, drop))
    blit_centred(surface, _top_card(width, style, angle))
    return surface


@cached
def _top_card(width: int, style: CardStyle, angle: float) -> Surface:
    return draw_card(None, width, style, False, turned_size(card_size(width), angle), angle)


@cached
def _card_edge(width: int, angle: float, stripe: int) -> Surface:
    shade = mix(PAPER, PAPER_EDGE, 0.9 if stripe else 0.3)
    sheet = turned_size(card_size(width), angle)
    return render_centred(blank_card(width, shade, shade), sheet, width / CARD_UNITS, angle)


@cached
def _empty_place(width: int, angle: float) -> Surface:
    mark = blank_card(width, faded(BLACK, 0.1), faded(IVORY, 0.3))
    mark += line("M0-24L17 0L0 24L-17 0Z", faded(IVORY, 0.2), 2.5)
    return render_centred(mark, turned_size(card_size(width), angle), width / CARD_UNITS, angle)


def _on_the_felt(card: Surface, width: int, angle: float) -> Surface:
    surface = _shadow(width, angle).copy()
    blit_centred(surface, card)
    return surface


@cached
def _shadow(width: int, angle: float) -> Surface:
    spread, drop = math.ceil(width * _SHADOW_SPREAD), math.ceil(width * _SHADOW_DROP)
    wide, high = turned_size(card_size(width), angle)
    surface = blank((wide + 2 * (spread + 1), high + 2 * (spread + drop)))
    halo = glow(card_size(width), spread, faded(BLACK, 0.5))
    blit_centred(surface, pygame.transform.rotozoom(halo, angle, 1) if angle else halo, (0, drop))
    return surface


def _cast_shadow(picture: Size, width: float, facing: float, angle: float, lift: float, drop: int) -> Surface:
    """A new surface with room for the picture in its middle, and the card's shadow `drop` pixels lower."""
    scale = _ROUGH_WIDTH / width
    size = (picture[0] + 2 * (drop // 2), picture[1] + 2 * drop)
    rough = blank((math.ceil(size[0] * scale), math.ceil(size[1] * scale)))
    halo = glow((_ROUGH_WIDTH - 4, card_size(_ROUGH_WIDTH)[1] - 4), 4, faded(BLACK, 0.52))
    halo = pygame.transform.smoothscale(halo, (max(2, round(halo.get_width() * facing)), halo.get_height()))
    multiply(halo, faded(WHITE, min(1, 2 * lift)))
    blit_centred(rough, pygame.transform.rotozoom(halo, angle, 1), (0, drop * scale * 0.8))
    return pygame.transform.smoothscale(rough, size)
