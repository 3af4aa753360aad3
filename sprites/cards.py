"""Card faces and backs. Their artwork is 200 units by 280, with the origin in the middle."""

from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.engine import Card, Rank
from sprites.backs import back_design
from sprites.cache import cached
from sprites.courts import court_design
from sprites.fonts import CAP_HEIGHT, Face, text
from sprites.markup import Paint, around, box, outlined, placed, stretched
from sprites.pips import pip_design
from sprites.raster import Size, blank, render_centred, stamp
from sprites.suits import pip, suit_colour
from sprites.theme import WHITE, CardStyle, Colour

CARD_ASPECT = 1.4
CARD_UNITS = 200
PAPER: Colour = (251, 248, 239)
PAPER_EDGE: Colour = (176, 168, 150)
_HALF_WIDTH, _HALF_HEIGHT = 100, 140
_CORNER = 13
_TURNED = 45  # Degrees.
_OVERSAMPLING = 3
_DESCENT_ALLOWED = 1.17  # J and Q hang below the line, and shrink to this many capitals to clear the suit.


class _Index(NamedTuple):
    """Where the rank and the suit go, in units from the top left corner."""

    share: float
    middle: float
    rank_top: float
    rank_height: float
    rank_width: float
    suit_centre: float
    suit_height: float
    design_scale: float
    """How much the pips or the figure shrink to make room."""


_STANDARD = _Index(0.25, 27, 12, 39, 39, 76, 33, 1)
_LARGE = _Index(0.38, 40, 12, 58, 62, 103, 47, 0.6)
_COMPACT = _Index(0.55, 58, 18, 92, 92, 176, 88, 0)
_LONE_SUIT = (20, 56, 132)  # Its middle and its height, on a compact face that nothing covers.


def card_size(width: int) -> Size:
    return width, round(width * CARD_ASPECT)


def index_share(style: CardStyle, compact: bool = False) -> float:
    """The share of a card's width, from its left edge, that must be uncovered for it to be read."""
    return _index(style, compact).share


def draw_card(
    card: Card | None, width: int, style: CardStyle, compact: bool, sheet: Size, angle: float = 0
) -> Surface:
    """A face, or the back for None, in the middle of a new surface. It is drawn turned, so it stays sharp.

    `compact` is for tiny cards: one big rank and suit, and nothing else.
    """
    design = back_design(style.back, width) if card is None else _face_design(card, style, compact)
    surface = render_centred(blank_card(width) + design, sheet, width / CARD_UNITS, angle)
    if card is not None:
        _print_rank(surface, card, width, style, compact, angle)
    return surface


def blank_card(width: int, fill: Paint = PAPER, edge: Paint = PAPER_EDGE) -> str:
    """Markup for the card itself. Its edge is a pixel thick at small widths, to part overlapping cards."""
    thickness = max(1, CARD_UNITS / max(1, width))
    across, down = _HALF_WIDTH - thickness / 2, _HALF_HEIGHT - thickness / 2
    whole_pixels = card_size(width)[1] / max(1, width) / CARD_ASPECT
    card = outlined(box(-across, -down, 2 * across, 2 * down, _CORNER, fill), edge, thickness)
    return stretched(card, 1, whole_pixels)


def _index(style: CardStyle, compact: bool) -> _Index:
    if compact:
        return _COMPACT
    return _LARGE if style.large_index else _STANDARD


def _face_design(card: Card, style: CardStyle, compact: bool) -> str:
    index, colour = _index(style, compact), suit_colour(card.suit, style)
    suit = pip(
        card.suit, index.middle - _HALF_WIDTH, index.suit_centre - _HALF_HEIGHT, index.suit_height, colour
    )
    if compact:
        return pip(card.suit, *_LONE_SUIT, colour) if style.uncovered else suit
    design = court_design(card, colour) if Rank.JACK <= card.rank <= Rank.KING else pip_design(card, colour)
    return placed(design, scale=index.design_scale) + around(suit, 2)


def _print_rank(
    surface: Surface, card: Card, width: int, style: CardStyle, compact: bool, angle: float
) -> None:
    index, scale = _index(style, compact), width / CARD_UNITS
    enlarged = scale * _OVERSAMPLING
    rank = _rank_shape(card.rank, round(index.rank_height * enlarged), round(index.rank_width * enlarged))
    if compact and abs(angle) > _TURNED and card.rank in (Rank.SIX, Rank.NINE):
        rank = _underlined(rank)  # With no pips to count, a 9 on its side could be a 6.
    corner = Vector2(index.middle - _HALF_WIDTH, index.rank_top - _HALF_HEIGHT) * scale
    offset = (corner + Vector2(0, rank.get_height() / _OVERSAMPLING / 2)).rotate(-angle)
    colour = suit_colour(card.suit, style)
    for _ in range(1 if compact else 2):
        x, y = Vector2(surface.get_size()) / 2 + offset
        stamp(surface, rank, _OVERSAMPLING, colour, (x, y), angle)
        rank, offset = pygame.transform.flip(rank, True, True), -offset


def _underlined(rank: Surface) -> Surface:
    width, height = rank.get_size()
    marked = blank((width, height))
    marked.blit(pygame.transform.smoothscale(rank, (width, round(height * 0.8))), (0, 0))
    marked.fill(WHITE, (0, round(height * 0.89), width, height))
    return marked


@cached
def _rank_shape(rank: Rank, height: int, widest: int) -> Surface:
    """The rank cropped to its ink, and condensed if it is wider than the index."""
    drawn = text(rank.symbol, Face.SERIF_BOLD, max(4, round(height / CAP_HEIGHT)), WHITE)
    ink = drawn.subsurface(drawn.get_bounding_rect())
    shrink = min(1, height * _DESCENT_ALLOWED / ink.get_height())
    return pygame.transform.smoothscale(
        ink, (min(widest, round(ink.get_width() * shrink)), round(ink.get_height() * shrink))
    )
