"""The game's colours, and the looks that a player can choose."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

Colour: TypeAlias = tuple[int, int, int] | tuple[int, int, int, int]

FELT: Colour = (20, 112, 80)
SURROUND: Colour = (13, 17, 20)
NIGHT: Colour = (9, 18, 23)
PANEL: Colour = (23, 40, 48)
PANEL_LIGHT: Colour = (33, 55, 65)
LINE: Colour = (60, 85, 96)
LACQUER: Colour = (22, 18, 19)
PAPER: Colour = (245, 235, 212)
SEPIA: Colour = (92, 74, 52)
BRASS: Colour = (168, 136, 78)
SKY: Colour = (150, 216, 244)
"""The menus' accent: what is chosen, where gold would say "act here"."""
GOLD: Colour = (227, 194, 122)
IVORY: Colour = (247, 242, 230)
MUTED: Colour = (180, 193, 198)
DIM: Colour = (148, 161, 168)
RED: Colour = (192, 38, 45)
LOSS: Colour = (255, 143, 135)
GAIN: Colour = (127, 214, 164)
INK: Colour = (27, 29, 38)
BLUE: Colour = (130, 182, 240)
BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)

MOVE_COLOURS: dict[str, Colour] = {
    "hit": (14, 118, 68),
    "stand": (178, 38, 46),
    "double": (30, 94, 176),
    "split": (112, 66, 170),
    "surrender": (84, 94, 108),
}
"""A move has one colour, on its button and on the chart."""

FELT_COLOURS: dict[str, Colour] = {"green": FELT, "blue": (28, 90, 142), "burgundy": (128, 36, 56)}
FELTS = tuple(FELT_COLOURS)
PRIZE_BACKS = ("boardwalk", "peacock", "starlight", "laurel")
BACKS = ("red", "blue", "black", *PRIZE_BACKS)
PRIZE_PORTRAITS = ("aviator", "cavalier", "magician", "monarch")
"""Trophies unlock these and the prize backs, by name."""


@dataclass(frozen=True, slots=True)
class CardStyle:
    back: str = "red"
    four_colour: bool = False
    large_index: bool = False
    uncovered: bool = False
    """Whether no other card will lie on it, so that a compact face may use all of its paper."""


@lru_cache(maxsize=1024)
def mix(a: Colour, b: Colour, share: float) -> Colour:
    """`a` at share 0 and `b` at share 1. The result has an alpha if either of them has."""
    share = min(1.0, max(0.0, share))
    red, green, blue, alpha = (round(x + (y - x) * share) for x, y in zip(rgba(a), rgba(b), strict=True))
    return (red, green, blue) if len(a) == len(b) == 3 else (red, green, blue, alpha)


def rgba(colour: Colour) -> tuple[int, int, int, int]:
    return colour if len(colour) == 4 else (*colour, 255)


def faded(colour: Colour, opacity: float) -> Colour:
    return (colour[0], colour[1], colour[2], round(255 * opacity))


@lru_cache(maxsize=256)
def contrast(a: Colour, b: Colour) -> float:
    """The WCAG contrast ratio of two opaque colours, from 1 to 21."""
    darker, lighter = sorted((_luminance(a), _luminance(b)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    shares = (channel / 255 for channel in colour[:3])
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
