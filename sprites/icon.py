"""The game's icon: an ace over a face-down card, on a tile of felt."""

from pathlib import Path

from pygame import Surface, image

from game.engine import Suit
from sprites.backs import back_design
from sprites.cache import cached
from sprites.cards import blank_card
from sprites.markup import box, line, outlined, placed, radial
from sprites.raster import render_centred
from sprites.suits import pip
from sprites.theme import BLACK, FELT, GOLD, INK, WHITE, faded, mix

_UNITS = 440
_DETAIL_FROM = 48  # Pixels.
_FILE_SIZE = 256


@cached
def icon(size: int) -> Surface:
    card = placed(blank_card(size, faded(BLACK, 0.3), None), -5, 8) + blank_card(size)
    letter = line("M-82-82L-67-122L-52-82M-76-94H-58", INK, 8) if size >= _DETAIL_FROM else ""
    markup = (
        radial("light", (0, -70), 340, (0, mix(FELT, WHITE, 0.1)), (1, mix(FELT, BLACK, 0.55)))
        + outlined(box(-208, -208, 416, 416, 92, "url(#light)"), GOLD, 12)
        + placed(card + back_design("red", size // 2), -52, -4, 0.96, -15)
        + placed(card + letter + pip(Suit.SPADES, 0, 8, 160, INK), 46, 8, 1, 10)
    )
    return render_centred(markup, (size, size), size / _UNITS)


def save_icon(path: Path) -> None:
    """Write a PNG file large enough for any menu or file manager."""
    with path.open("wb") as file:
        image.save(icon(_FILE_SIZE), file, "png")
