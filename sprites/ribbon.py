"""The arched ribbon that names a win, and the raised gold lettering on it and beside it."""

import math

import pygame
from pygame import Surface, Vector2

from sprites import fonts
from sprites.cache import cached
from sprites.fonts import Face
from sprites.lettering import foiled
from sprites.markup import line, linear, outlined, paired, path, placed
from sprites.raster import blank, inked, padded, render_centred
from sprites.theme import BLACK, GOLD, WHITE, Colour, faded, mix

RIBBON_SIZE = (416, 104)
"""In its own units, with the shadow. The origin is in the middle."""
RIBBON_PARTS = (
    (-100, -25, 200, 53),
    (-167, -21, 67, 57),
    (100, -21, 67, 57),
    (-205, 0, 67, 45),
    (138, 0, 67, 45),
)
"""Rectangles that cover the cloth. Cards may lie under the arch."""
ARCH_RADIUS = 1150
LETTERING_WIDTH = 296

_CLOTH: Colour = (164, 24, 40)
_BAND = "M-166-12Q0-36 166-12L163 35Q0 12-163 35Z"
_TAIL = "M140-1Q176 0 204 4L189 22L200 44Q170 41 138 42Z"
_RIM: Colour = (66, 28, 8)
_GOLD_LEAF = (
    (0.26, (255, 253, 232)),
    (0.47, (255, 238, 160)),
    (0.55, (255, 216, 100)),
    (0.76, (250, 188, 66)),
)
_RIM_COPIES = 12
_DEPTH = 0.06  # Of the em.


@cached
def ribbon(scale: float) -> Surface:
    """The bare cloth, at `scale` pixels to its unit."""
    shade, deep = mix(_CLOTH, BLACK, 0.35), mix(_CLOTH, BLACK, 0.6)
    lit = ((0, shade), (0.25, _CLOTH), (0.5, (196, 36, 48)), (0.75, _CLOTH), (1, shade))
    paints = linear("band", (-166, 0), (166, 0), *lit) + linear(
        "tail", (150, 0), (204, 0), (0, deep), (1, _CLOTH)
    )
    tail = placed(path(_TAIL, faded(BLACK, 0.25)), 0, 4) + outlined(
        path(_TAIL, "url(#tail)"), (168, 136, 78), 1.2
    )
    fold = path("M163 35L138 42V31Z", mix(_CLOTH, BLACK, 0.75))
    shadow = "".join(placed(path(_BAND, faded(BLACK, 0.16)), 0, drop) for drop in (3.5, 6))
    piping = line("M-161-8.5Q0-31.5 161-8.5M-158 30Q0 7.6 158 30", faded(GOLD, 0.5), 0.7)
    cloth = paints + paired(tail + fold) + shadow + outlined(path(_BAND, "url(#band)"), GOLD, 2) + piping
    return render_centred(cloth, (round(RIBBON_SIZE[0] * scale), round(RIBBON_SIZE[1] * scale)), scale)


@cached
def ribbon_letter(letter: str, size: int, angle: int) -> Surface:
    """Drawn at twice the size, so that turning it does not blur it."""
    large = pygame.transform.rotozoom(raised(letter, Face.SERIF_BOLD, 2 * size, size / 18), angle, 1)
    return pygame.transform.smoothscale_by(large, 0.5)


def raised(words: str, face: Face, size: int, rim: float) -> Surface:
    """Gold lettering with a dark rim and a little depth."""
    depth = size * _DEPTH
    letters = fonts.text(words, face, size, WHITE)
    margin = math.ceil(rim) + 2
    outline = padded(inked(letters, _RIM), margin)
    rimmed = blank(outline.size)
    rimmed.blits(
        [(outline, round(Vector2(rim, 0).rotate(360 * n / _RIM_COPIES))) for n in range(_RIM_COPIES)]
    )
    picture = rimmed.copy()
    picture.blits([(rimmed, (0, round(depth * share))) for share in (0.5, 1)])
    picture.blit(foiled(letters, _GOLD_LEAF), (margin, margin))
    return picture
