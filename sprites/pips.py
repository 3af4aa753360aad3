"""The middles of the number cards and the aces."""

from game.engine import Card, Rank, Suit
from sprites.markup import Point, around, circle, dots, line, outlined, paired, path, placed, ring
from sprites.suits import pip
from sprites.theme import IVORY, Colour

_GILT: Colour = (196, 152, 62)
_COLUMN = 31
_ROW = 94
_PIP_HEIGHT = 43
_CROWDED_PIP_HEIGHT = 38


def _rows(*heights: float) -> list[Point]:
    return [(side, height) for height in heights for side in (-1, 1)]


_LAYOUTS: dict[Rank, list[Point]] = {  # In columns and rows from the middle, each running from -1 to 1.
    Rank.TWO: [(0, -1), (0, 1)],
    Rank.THREE: [(0, -1), (0, 0), (0, 1)],
    Rank.FOUR: _rows(-1, 1),
    Rank.FIVE: [*_rows(-1, 1), (0, 0)],
    Rank.SIX: _rows(-1, 0, 1),
    Rank.SEVEN: [*_rows(-1, 0, 1), (0, -1 / 2)],
    Rank.EIGHT: [*_rows(-1, 0, 1), (0, -1 / 2), (0, 1 / 2)],
    Rank.NINE: [*_rows(-1, -1 / 3, 1 / 3, 1), (0, 0)],
    Rank.TEN: [*_rows(-1, -1 / 3, 1 / 3, 1), (0, -2 / 3), (0, 2 / 3)],
}


def pip_design(card: Card, colour: Colour) -> str:
    if card.rank is Rank.ACE:
        return _ace_of_spades(colour) if card.suit is Suit.SPADES else _plain_ace(card.suit, colour)
    height = _CROWDED_PIP_HEIGHT if card.rank >= Rank.NINE else _PIP_HEIGHT
    return "".join(
        pip(card.suit, column * _COLUMN, row * _ROW, height, colour, turn=180 if row > 0 else 0)
        for column, row in _LAYOUTS[card.rank]
    )


def _plain_ace(suit: Suit, colour: Colour) -> str:
    finial = path("M0-84Q2-76 6-72Q2-69 0-64Q-2-69-6-72Q-2-76 0-84Z", _GILT)
    scroll = line("M8-70C16-76 24-70 30-66C36-62 40-68 35-70", _GILT, 1.5)
    return around(finial + paired(scroll), 2) + pip(suit, 0, 0, 94, colour)


def _ace_of_spades(colour: Colour) -> str:
    """A crowned spade, engraved with scrolls, between sprays of laurel."""
    leaf = path("M0 0Q-7-7-3-17Q4-9 0 0ZM0 0Q10-3 12-13Q2-10 0 0Z", _GILT)
    wreath = "".join(placed(placed(leaf, 75, 0, 0.9), turn=turn) for turn in range(30, -30, -10))
    stem = line("M70-26A75 75 0 0 1 50 56Q40 63 36 57Q35 51 41 51", _GILT, 1.3)
    crown = path("M-17 0L-22-20L-9-10L0-26L9-10L22-20L17 0ZM-17 2.5H17V7H-17Z", _GILT)
    crown += dots([(-22, -22), (0, -28), (22, -22)], 2.8, _GILT)
    engraving = line(
        "M0 4C4-18 14-10 26-2C44 10 40 30 26 30C14 30 12 14 23 13C30 13 30 22 24 21"
        "M0-6C2-22 14-26 14-18C14-14 9-14 9-17",
        IVORY,
        1.7,
    ) + path("M8 2Q14-3 20 4Q13 7 8 2ZM22-8Q22-14 17-15Q17-10 22-8Z", _GILT)
    rosette = around(path("M0-2Q-4-7 0-12Q4-7 0-2Z", _GILT), 8) + circle(0, 0, 2, IVORY) + ring(4, colour, 1)
    return (
        placed(paired(wreath + stem), 0, 2)
        + placed(crown, 0, -84)
        + outlined(pip(Suit.SPADES, 0, 2, 142, colour), _GILT, 1.6)
        + outlined(pip(Suit.SPADES, 0, 3, 126, None), _GILT, 0.9)
        + placed(paired(engraving), 0, 6)
        + placed(rosette, 0, 13, 0.85)
        + path("M0-42Q5-31 0-20Q-5-31 0-42Z", _GILT)
        + paired(line("M0 92C8 84 16 98 26 102C33 104 34 96 29 96", _GILT, 1.6))
        + path("M0 86L5 94L0 106L-5 94Z", colour)
    )
