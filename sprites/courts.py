"""The twelve court figures: who wears and carries what."""

from functools import cache
from typing import NamedTuple

from game.engine import Card, Rank, Suit
from sprites import court_dress as dress
from sprites import court_heads as heads
from sprites import court_props as props
from sprites.court_palette import AUBURN, CRIMSON, FLAXEN, GILT, GREEN, NAVY, OUTLINE, RAVEN, SILVER, VELLUM
from sprites.markup import around, circle, flat, line, outlined, path, placed, stretched
from sprites.suits import pip
from sprites.theme import IVORY, Colour

_FRAME = "M-46-122H76Q80-122 80-118V38H50Q46 38 46 42V122H-76Q-80 122-80 118V-38H-50Q-46-38-46-42Z"
_HEAD = (2, -70)


class _Figure(NamedTuple):
    headwear: str
    hair: heads.Hair
    hair_colour: Colour
    robe: dress.Robe
    cloth: Colour
    lining: Colour
    prop: str
    beard: str = ""
    in_profile: bool = False
    looks_right: bool = False


_FIGURES = {
    (Rank.KING, Suit.SPADES): _Figure(
        heads.SPIKED_CROWN, heads.curls, SILVER, dress.ermine, NAVY, CRIMSON, props.SWORD, heads.LONG_BEARD,
        looks_right=True,
    ),
    (Rank.KING, Suit.HEARTS): _Figure(
        heads.ARCHED_CROWN, heads.curls, FLAXEN, dress.ermine, CRIMSON, NAVY, props.SCEPTRE, heads.ROUND_BEARD
    ),
    (Rank.KING, Suit.DIAMONDS): _Figure(
        heads.LEAFY_CROWN, heads.curls, AUBURN, dress.sash, CRIMSON, NAVY, props.AXE, heads.PROFILE_BEARD,
        in_profile=True,
    ),
    (Rank.KING, Suit.CLUBS): _Figure(
        heads.TOWERED_CROWN, heads.bob, RAVEN, dress.stole, GREEN, CRIMSON, props.ORB, heads.FORKED_BEARD
    ),
    (Rank.QUEEN, Suit.SPADES): _Figure(
        heads.STARRY_TIARA, heads.tresses, RAVEN, dress.bodice, NAVY, CRIMSON, props.LILY, looks_right=True
    ),
    (Rank.QUEEN, Suit.HEARTS): _Figure(
        heads.HEART_TIARA, heads.tresses, FLAXEN, dress.bodice, CRIMSON, NAVY, props.ROSE
    ),
    (Rank.QUEEN, Suit.DIAMONDS): _Figure(
        heads.PEARL_TIARA, heads.veil, AUBURN, dress.stole, CRIMSON, NAVY, props.MIRROR, looks_right=True
    ),
    (Rank.QUEEN, Suit.CLUBS): _Figure(
        heads.FLOWER_CROWN, heads.plaits, AUBURN, dress.bodice, GREEN, CRIMSON, props.FAN
    ),
    (Rank.JACK, Suit.SPADES): _Figure(
        heads.HELMET, heads.bob, FLAXEN, dress.sash, NAVY, CRIMSON, props.PENNANT, in_profile=True,
        looks_right=True,
    ),
    (Rank.JACK, Suit.HEARTS): _Figure(
        heads.BERET, heads.curls, FLAXEN, dress.doublet, CRIMSON, NAVY, props.QUILL, in_profile=True
    ),
    (Rank.JACK, Suit.DIAMONDS): _Figure(
        heads.TOQUE, heads.bob, RAVEN, dress.doublet, NAVY, CRIMSON, props.HALBERD, heads.MOUSTACHE
    ),
    (Rank.JACK, Suit.CLUBS): _Figure(
        heads.ARCHERS_CAP, heads.bob, AUBURN, dress.sash, GREEN, CRIMSON, props.ARROW, looks_right=True
    ),
}  # fmt: skip


@cache
def court_design(card: Card, colour: Colour) -> str:
    """A double-ended figure in a frame that steps round the indices. `colour` is that of the suit."""
    figure = _FIGURES[card.rank, card.suit]
    hair_behind, hair_in_front = figure.hair(figure.hair_colour)
    face = heads.face(figure.in_profile, card.rank is Rank.QUEEN)
    beard = heads.beard(figure.beard, figure.hair_colour)
    badge = circle(0, -17, 10.5, IVORY) + flat(pip(card.suit, 0, -17, 14, colour))
    half = (
        _at_head(hair_behind + heads.NECK, figure)
        + figure.robe(figure.cloth, figure.lining)
        + badge
        + _at_head(face + hair_in_front + beard + figure.headwear, figure)
        + props.held(figure.prop, figure.lining)
    )
    figures = outlined(around(half, 2) + dress.BELT, OUTLINE, 1.2)
    return path(_FRAME, VELLUM) + line(_FRAME, GILT, 1.8) + figures


def _at_head(markup: str, figure: _Figure) -> str:
    return placed(stretched(markup, -1 if figure.looks_right else 1, 1), *_HEAD)
