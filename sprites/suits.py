"""The shapes and colours of the four suits."""

from game.engine import Suit
from sprites.markup import Paint, path, placed
from sprites.theme import INK, RED, CardStyle, Colour

PIP_UNITS = 104  # The height of the outlines below, which are centred on the origin.
_OUTLINES = {
    Suit.SPADES: "M0-52C12-28 45-13 45 13C45 37 14 42 3.5 22Q5 43 18 51H-18Q-5 43-3.5 22"
    "C-14 42-45 37-45 13C-45-13-12-28 0-52Z",
    Suit.HEARTS: "M0 50C-12 25-47 5-47-22C-47-52-9-57 0-25C9-57 47-52 47-22C47 5 12 25 0 50Z",
    Suit.DIAMONDS: "M0-52Q17-23 41 0Q17 23 0 52Q-17 23-41 0Q-17-23 0-52Z",
    Suit.CLUBS: "M3.5 16Q5 43 18 51H-18Q-5 43-3.5 16C-14 43-49 37-49 12C-49-9-27-17-10-4"
    "C-33-22-23-51 0-51C23-51 33-22 10-4C27-17 49-9 49 12C49 37 14 43 3.5 16Z",
}
_TWO_COLOURS = {Suit.SPADES: INK, Suit.HEARTS: RED, Suit.DIAMONDS: RED, Suit.CLUBS: INK}
_FOUR_COLOURS = _TWO_COLOURS | {Suit.DIAMONDS: (24, 88, 190), Suit.CLUBS: (14, 118, 62)}


def suit_colour(suit: Suit, style: CardStyle) -> Colour:
    return (_FOUR_COLOURS if style.four_colour else _TWO_COLOURS)[suit]


def pip(suit: Suit, x: float, y: float, height: float, fill: Paint, turn: float = 0) -> str:
    return placed(path(_OUTLINES[suit], fill), x, y, height / PIP_UNITS, turn)
