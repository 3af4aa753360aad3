"""Rays of light, a spotlight, confetti and applause."""

import math
from enum import IntEnum, auto
from functools import lru_cache

import pygame
from pygame import Surface

from game.engine import Suit
from sprites.cache import cached
from sprites.markup import box, circle, line, outlined, path, placed, radial, stretched
from sprites.raster import Size, blank, render, render_centred
from sprites.suits import pip
from sprites.theme import BLACK, WHITE, Colour, faded, mix

RAYS = 18
TUMBLES = 8
"""How many poses a scrap of confetti goes through as it turns over."""

_LIGHT: Colour = (255, 200, 84)
_BETWEEN_RAYS = 0.2
_RAY_EDGE = ((0.55, 0.46), (0.5, 0.73), (0.45, 1))  # Width and brightness.
_POOL_DETAIL = 96  # A pool of light has no edges, so it is drawn this small and enlarged.
_STAR = "M0-1Q.12-.12 1 0Q.12.12 0 1Q-.12.12-1 0Q-.12-.12 0-1Z"
_SCRAP_UNITS = 20
_HAND = "M-4.5 0V-9C-4.5-14-3.5-21 0-21C3.5-21 4.5-15 4.5-11L7-13.5Q9.5-13.5 8.5-10L4.5-3V0Z"
_FINGERS = "M-1.6-19V-13M1.4-19V-13"
_HANDS_UNITS = 36


class Scrap(IntEnum):
    STRIP = auto()
    STAR = auto()
    HEART = auto()
    SPADE = auto()


@lru_cache(maxsize=1)  # Each angle is seen once, and would only crowd the other sprites out of their cache.
def rays(size: Size, turn: float) -> tuple[Surface, Surface]:
    """Light that fans out from the middle and dies away: its upper half, and the same turned round.

    At a `turn` of 1 each ray is where the next was.
    """
    fan = blank((size[0], size[1] // 2))
    fan.fill(faded(_LIGHT, _BETWEEN_RAYS))
    x, y, reach = (fan.width - 1) / 2, fan.height, max(size) * 0.52
    for width, brightness in _RAY_EDGE:
        for ray in range(RAYS // 2 - 1, RAYS + 1):
            edges = ((ray + turn % 1 + side * width / 2) * math.tau / RAYS for side in (-1, 1))
            corners = [(x + reach * math.cos(edge), y + reach * math.sin(edge)) for edge in edges]
            pygame.draw.polygon(fan, faded(_LIGHT, brightness), [(x, y), *corners])
    fan.blit(_half_pool(fan.size), special_flags=pygame.BLEND_RGBA_MULT)
    return fan, pygame.transform.flip(fan, True, True)


@cached
def pool(size: Size, colour: Colour) -> Surface:
    """An oval of light that dies away from its middle to nothing at its edge."""
    return _oval(size, *((step / 8, faded(colour, (1 - step / 8) ** 1.25)) for step in range(9)))


@cached
def spotlight(size: Size) -> Surface:
    """Black, with a soft oval hole in it."""
    shades = ((0.45, 0), (0.6, 0.18), (0.75, 0.6), (0.88, 0.9), (0.97, 1))
    return _oval(size, *((offset, faded(BLACK, shade)) for offset, shade in shades))


@cached
def scrap(kind: Scrap, size: int, colour: Colour, tumble: int) -> Surface:
    """A piece of confetti. Paper turns over as it falls, and a star twinkles."""
    facing = abs(math.cos(math.pi * tumble / TUMBLES))
    paper = mix(colour, BLACK, 0.25 * (1 - facing))
    if kind is Scrap.STAR:
        haze = radial("haze", (0, 0), 10, (0, faded(colour, 0.45)), (1, faded(colour, 0)))
        shape = haze + circle(0, 0, 10, "url(#haze)") + placed(path(_STAR, colour), scale=5 + 4.5 * facing)
    elif kind is Scrap.STRIP:
        shape = placed(
            stretched(box(-5, -2.4, 10, 4.8, 0.6, paper), 1, 0.4 + 0.6 * facing),
            turn=20 + 180 * tumble / TUMBLES,
        )
    else:
        suit = pip(Suit.HEARTS if kind is Scrap.HEART else Suit.SPADES, 0, 0, 10, paper)
        shape = placed(
            stretched(suit, 0.45 + 0.55 * facing, 1), turn=35 * math.sin(math.tau * tumble / TUMBLES)
        )
    return render_centred(shape, (size, size), size / _SCRAP_UNITS)


@cached
def clapping_hands(size: int, skin: Colour, apart: bool) -> Surface:
    crease = mix(skin, BLACK, 0.45)
    hand = outlined(path(_HAND, skin), crease, 1) + line(_FINGERS, crease, 0.7) + box(-5, -1, 10, 4, 1, WHITE)
    poses = ((-6, -30), (6, 16)) if apart else ((-3.5, -4), (3.5, -20))  # Across, and turn.
    pair = "".join(placed(hand, across, 11, turn=turn) for across, turn in poses)
    return render_centred(pair, (size, size), size / _HANDS_UNITS)


@cached
def _half_pool(size: Size) -> Surface:
    whole = pool((_POOL_DETAIL, _POOL_DETAIL), WHITE)
    return _enlarged(whole.subsurface(0, 0, _POOL_DETAIL, _POOL_DETAIL // 2), size)


def _oval(size: Size, *stops: tuple[float, Colour]) -> Surface:
    half = _POOL_DETAIL / 2
    oval = radial("pool", (half, half), half, *stops) + box(0, 0, 2 * half, 2 * half, 0, "url(#pool)")
    return _enlarged(render(oval, (_POOL_DETAIL, _POOL_DETAIL)), size)


def _enlarged(soft: Surface, size: Size) -> Surface:
    """Smooth scaling is slow, and so soft a picture needs it for only half of the way."""
    return pygame.transform.scale(
        pygame.transform.smoothscale(soft, (size[0] // 2 + 1, size[1] // 2 + 1)), size
    )
