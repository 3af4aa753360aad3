"""Display lettering: spaced out, or gilded."""

import pygame
from pygame import Surface

from sprites.cache import cached
from sprites.fonts import Face, curled, line_height, text, text_width
from sprites.markup import box, linear
from sprites.raster import blank, inked, render
from sprites.theme import BLACK, WHITE, Colour, faded

Foil = tuple[tuple[float, Colour], ...]
"""Colours by how far down a line they lie."""

_FOIL: Foil = (
    (0.3, (255, 252, 240)),
    (0.57, (250, 234, 186)),
    (0.85, (226, 182, 98)),
)
_SHADE: Colour = (84, 54, 20)


def spaced_width(string: str, face: Face, size: int, tracking: float) -> int:
    return text_width(string, face, size) + round(tracking * max(0, len(string) - 1))


@cached
def spaced(string: str, face: Face, size: int, colour: Colour, tracking: float) -> Surface:
    """A line with `tracking` pixels added between letters. Kerning is kept."""
    if not tracking:
        return text(string, face, size, colour)
    surface = blank((spaced_width(string, face, size, tracking), line_height(face, size)))
    for index, letter in enumerate(curled(string)):
        left = text_width(string[: index + 1], face, size) - text_width(letter, face, size)
        surface.blit(text(letter, face, size, colour), (round(left + index * tracking), 0))
    return surface


@cached
def gilded(string: str, face: Face, size: int) -> Surface:
    """Letters that warm from ivory to gold, over a signwriter's shade, in the middle of a margin."""
    letters = text(string, face, size, WHITE)
    wide, high = letters.size
    depth = max(1, round(size / 30))
    margin = 2 * depth
    surface = blank((wide + 2 * margin, high + 2 * margin))
    surface.blit(inked(letters, faded(BLACK, 0.35)), (margin + depth, 2 * margin))
    surface.blit(inked(letters, _SHADE), (margin + (depth + 1) // 2, margin + depth))
    surface.blit(foiled(letters), (margin, margin))
    return surface


def foiled(letters: Surface, foil: Foil = _FOIL) -> Surface:
    """White letters in the foil's colours, as a new surface."""
    sheet = pygame.transform.scale(_strip(foil, letters.height), letters.size)
    sheet.blit(letters, special_flags=pygame.BLEND_RGBA_MULT)
    return sheet


@cached
def _strip(foil: Foil, high: int) -> Surface:
    return render(linear("foil", (0, 0), (0, high), *foil) + box(-1, 0, 3, high, 0, "url(#foil)"), (1, high))
