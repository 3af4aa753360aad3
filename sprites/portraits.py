"""Round portraits of the dealer and the players."""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Surface

from sprites import wardrobe as wear
from sprites.cache import cached
from sprites.expressions import Mood, brows, eyes, mouth
from sprites.markup import box, circle, ellipse, line, linear, paired, path, placed, radial, ring
from sprites.raster import blank, blit_centred, render_centred
from sprites.shapes import disc
from sprites.theme import BLACK, INK, WHITE, Colour, faded, mix

VARIANTS = 7
BRASS: Colour = (168, 136, 78)
_RIM_SHARE = 0.04
_UNITS = 100
_HEAD = "M-22.5-8C-22.5-40 22.5-40 22.5-8C23.5 14 13 27 0 27C-13 27-23.5 14-22.5-8Z"
_TILTS = {Mood.CALM: 0, Mood.HAPPY: -4, Mood.SAD: 4, Mood.SURPRISED: 0, Mood.THINKING: -6}

_FAIR, _PEACH, _OLIVE = (250, 218, 194), (242, 200, 160), (222, 170, 122)
_BRONZE, _BROWN, _DEEP = (198, 140, 96), (168, 112, 74), (140, 92, 62)
_JET, _CHESTNUT, _GINGER = (36, 30, 36), (92, 56, 36), (200, 98, 42)
_BLOND, _SILVER = (226, 184, 98), (226, 226, 232)
_AUBURN, _SLATE = (128, 50, 34), (92, 94, 108)
_SHADOW: Colour = (110, 44, 30)
_LIPSTICK: Colour = (160, 36, 52)
_INDIGO, _PLUM, _TEAL, _OCHRE = (64, 88, 160), (132, 74, 112), (46, 124, 134), (170, 116, 56)
_VIOLET, _MOSS, _BRICK = (98, 82, 160), (84, 126, 78), (164, 80, 72)
_CREAM, _SKY, _MUSTARD, _DENIM = (226, 222, 210), (110, 150, 196), (226, 168, 56), (52, 88, 134)
_CHARCOAL, _CORAL, _PINE = (40, 52, 66), (198, 70, 58), (34, 104, 96)
_BACKDROPS = (_INDIGO, _OCHRE, _TEAL, _PLUM, _MOSS, _VIOLET, _BRICK)
_CLOTHS = (_CREAM, _SKY, _MUSTARD, _DENIM, _CHARCOAL, _CORAL, _PINE)


class _Person(NamedTuple):
    skin: Colour
    hair: wear.Hair
    hair_colour: Colour
    clothes: wear.Clothes
    cloth: Colour
    backdrop: Colour
    trimmings: str = ""
    whiskers: Callable[[Colour], str] | None = None
    made_up: bool = False


_REGULARS = {
    "dealer": _Person(_OLIVE, wear.side_parting, _JET, wear.waistcoat, _CHARCOAL, _INDIGO),
    "cautious": _Person(
        _FAIR, wear.bun, _SILVER, wear.cardigan, _SKY, _PLUM, wear.READING_GLASSES, made_up=True
    ),
    "copycat": _Person(_FAIR, wear.tousled, _GINGER, wear.hoodie, _MUSTARD, _MOSS, wear.FRECKLES),
    "hunch": _Person(
        _OLIVE, wear.stetson, _CHESTNUT, wear.neckerchief, _DENIM, _BRICK, whiskers=wear.moustache
    ),
    "book": _Person(
        _PEACH, wear.fringed_bob, _JET, wear.collared, _CORAL, _TEAL, wear.HAIR_SLIDE, made_up=True
    ),
    "counter": _Person(
        _BRONZE, wear.cropped, _JET, wear.roll_neck, _PINE, _VIOLET, wear.SPECTACLES, wear.beard
    ),
    "perfect": _Person(
        _BROWN, wear.swept_up, _JET, wear.blazer, _CHARCOAL, _OCHRE, wear.EARRINGS, made_up=True
    ),
}
_GUESTS = (
    _Person(_BRONZE, wear.side_parting, _CHESTNUT, wear.roll_neck, _CREAM, _INDIGO),
    _Person(_FAIR, wear.flowing, _BLOND, wear.blazer, _DENIM, _BRICK, made_up=True),
    _Person(_DEEP, wear.afro, _JET, wear.roll_neck, _MUSTARD, _TEAL, wear.EARRINGS, made_up=True),
    _Person(_PEACH, wear.shaven, _GINGER, wear.collared, _PINE, _OCHRE, whiskers=wear.beard),
    _Person(_OLIVE, wear.headscarf, (52, 150, 148), wear.roll_neck, _CHARCOAL, _PLUM, made_up=True),
    _Person(_PEACH, wear.tousled, _JET, wear.blazer, _CORAL, _MOSS, wear.SPECTACLES),
    _Person(_BROWN, wear.cropped, _SILVER, wear.collared, _SKY, _VIOLET, whiskers=wear.moustache),
)
CHARACTERS = (*_REGULARS, "human")


@cached
def portrait(character: str, diameter: int, mood: Mood = Mood.CALM, variant: int = 0) -> Surface:
    """One of CHARACTERS. A `variant` is another person for "human", and other colours for the rest."""
    person = _cast(character, variant % VARIANTS)
    surface = render_centred(_likeness(person, mood), (diameter, diameter), diameter / _UNITS)
    surface.blit(disc(diameter, WHITE), (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return surface


@cached
def medallion(character: str, diameter: int, mood: Mood, variant: int, rim: Colour) -> Surface:
    """A portrait in a bevelled metal rim, which the diameter includes."""
    width = max(2, round(diameter * _RIM_SHARE + 1))
    middle = diameter / 2
    shine = (0, mix(rim, WHITE, 0.45)), (0.45, rim), (1, mix(rim, BLACK, 0.3))
    metal = (
        linear("metal", (-middle / 2, -middle), (middle / 2, middle), *shine)
        + ring(middle - width - width / 6, faded(BLACK, 0.3), width / 3 + 1)
        + ring(middle - width / 2, "url(#metal)", width)
    )
    surface = blank((diameter, diameter))
    blit_centred(surface, portrait(character, diameter - 2 * (width - 1), mood, variant))
    blit_centred(surface, render_centred(metal, surface.size, 1))
    return surface


def faces_of(character: str) -> int:
    return VARIANTS


def _cast(character: str, variant: int) -> _Person:
    if character == "human":
        return _GUESTS[variant]
    person = _REGULARS[character]
    hair = (person.hair_colour, _CHESTNUT, _AUBURN, _SLATE)[variant % 4]
    return person._replace(
        hair_colour=mix(person.hair_colour, hair, 0.25 if person.hair_colour == _SILVER else 0.9),
        cloth=_CLOTHS[(_CLOTHS.index(person.cloth) + variant) % VARIANTS],
        backdrop=_BACKDROPS[(_BACKDROPS.index(person.backdrop) + variant) % VARIANTS],
    )


def _likeness(person: _Person, mood: Mood) -> str:
    backdrop, shade = person.backdrop, mix(person.skin, _SHADOW, 0.24)
    behind, in_front = person.hair(person.hair_colour)
    lips = _LIPSTICK if person.made_up else mix(person.skin, (70, 16, 20), 0.75)
    head = (
        paired(ellipse(23, 1, 4, 5.5, shade))
        + path(_HEAD, person.skin)
        + path("M22.5-12C23.5 14 13 27 0 27C14 20 20 6 18-18Z", faded(_SHADOW, 0.12))
        + paired(ellipse(14.5, 8, 4.6, 3.2, (226, 90, 80, 40)))
        + line("M-2.8 7Q0 9.4 2.8 7", mix(person.skin, _SHADOW, 0.5), 1.6)
        + mouth(mood, lips)
        + (person.whiskers(person.hair_colour) if person.whiskers else "")
        + eyes(mood, person.made_up)
        + in_front
        + brows(mood, mix(person.hair_colour, INK, 0.45), 1.8 if person.made_up else 2.5)
        + person.trimmings
    )
    hand = _hand_on_chin(person.skin, shade) if mood is Mood.THINKING else ""
    return (
        radial("glow", (-8, -18), 72, (0, mix(backdrop, WHITE, 0.2)), (1, mix(backdrop, BLACK, 0.3)))
        + box(-50, -50, _UNITS, _UNITS, 0, "url(#glow)")
        + placed(behind, 0, 1, turn=_TILTS[mood])
        + box(-10.5, 16, 21, 24, 4, shade)
        + person.clothes(person.cloth)
        + placed(head, 0, 1, turn=_TILTS[mood])
        + hand
    )


def _hand_on_chin(skin: Colour, shade: Colour) -> str:
    finger = "M-12 32L-14 21M-10 29L6 26"
    fist = line(finger, shade, 7) + circle(-6, 35, 9.5, shade) + line("M-8 38L-12 52", shade, 14)
    return fist + line(finger, skin, 5) + circle(-6, 35, 8.5, skin) + line("M-8 38L-12 52", skin, 12)
