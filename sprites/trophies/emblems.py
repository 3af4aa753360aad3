"""The emblems on trophies, which run from -20 to 20 each way.

Each is drawn in two paints that its trophy defines: the `METAL`, and the `ENAMEL` that is inlaid in it.
"""

from game.engine import Suit
from sprites.markup import around, box, circle, dots, ellipse, line, outlined, paired, path, placed, ring
from sprites.suits import pip
from sprites.trophies.design import Emblem

METAL, ENAMEL = "url(#emblem)", "url(#enamel)"
_SHADE = (60, 30, 0, 70)

_STAR_POINT = path("M0 0L-5.6-7.7L0-21L5.6-7.7Z", METAL) + path("M0 0V-21L5.6-7.7Z", _SHADE)
_STAR = path("M0-21L5.6-7.7L20-6.5L9 2.9L12.3 17L0 9.5L-12.3 17L-9 2.9L-20-6.5L-5.6-7.7Z", METAL)
_CARD = outlined(box(-8, -29, 16, 24, 2, METAL), ENAMEL, 1.4)
_SWORD = path("M-1.8 10V-19L0-25L1.8-19V10Z", METAL) + line("M-6 11H6M0 11V19", METAL, 2.6)
_BLADE = path("M-2.4 7Q-4-10 0-23L2.4-4V7Z", METAL) + placed(ring(4.8, METAL, 2.6), 0, 12.5)
_GLASS = path("M-5-19H5Q7-2 0 0Q-7-2-5-19Z", METAL) + line("M0 0V14M-4.5 15H4.5", METAL, 2)
_PAN = line("M14-11L8 3M14-11L20 3", METAL, 0.9) + path("M7 3H21Q19 9 14 9Q9 9 7 3Z", METAL)
_PERSON = circle(0, -8, 6, METAL) + path("M-10 14Q-10 0 0 0Q10 0 10 14Z", METAL)
_LEAVES = path("M0 18Q5 12 10 14Q6 19 0 18ZM1 18Q8 18 10 22Q4 23 1 18Z", METAL)
_WREATH = paired("".join(placed(_LEAVES, 0, -1, 0.98, -turn) for turn in range(4, 150, 23)))


def _digits(course: str) -> str:
    return line(course, METAL, 4.4)


EMBLEMS: dict[Emblem, str] = {
    "balloon": (
        path("M0-21C20-21 19-2 5 9H-5C-19-2-20-21 0-21Z", METAL)
        + paired(path("M1.5-20.5C13-18 11-2 3.6 8H1.6C5-2 6-14 1.5-20.5Z", ENAMEL))
        + paired(line("M4.5 9L3.4 14", METAL, 1))
        + box(-4.6, 14, 9.2, 7, 1.4, METAL)
    ),
    "cards": (
        "".join(placed(_CARD, 0, 16, 1.08, turn) for turn in (-28, 28, 0))
        + pip(Suit.SPADES, 0, -3, 12, ENAMEL)
    ),
    "cocktail": (
        line("M2-8L11-21", METAL, 1.4)
        + path("M-17-15H17L1.4 3V16L10 19V21H-10V19L-1.4 16V3Z", METAL)
        + path("M-10.5-11H10.5L0 0Z", ENAMEL)
        + circle(1.5, -7.4, 2.5, METAL)
    ),
    "crown": (
        path("M-16 12L-20-9L-9 1L0-15L9 1L20-9L16 12Z", METAL)
        + dots([(-19, -10), (0, -16), (19, -10)], 3, METAL)
        + box(-17, 13, 34, 8, 2, METAL)
        + dots([(-10, 17), (0, 17), (10, 17)], 2.2, ENAMEL)
        + pip(Suit.DIAMONDS, 0, 3, 11, ENAMEL)
    ),
    "feather": placed(
        path("M15-22C17-12 14-6 8-3L13-3Q9 5 2 6L6 7Q1 12-6 11C-10-2 0-16 15-22Z", METAL)
        + path("M15-22Q-1-8-6 11C-10-2 0-16 15-22Z", _SHADE)
        + line("M-6 10L-7 16", METAL, 1.8)
        + path("M-10 13H-4V15Q1 16 1 21H-15Q-15 16-10 15Z", ENAMEL),
        x=7,
    ),
    "flag": line("M-12-17V18", METAL, 3) + path("M-10-15Q-3-19 3-15T17-15V2Q10 6 3 2T-10 2Z", METAL),
    "glasses": paired(placed(_GLASS, 9, 3, 1, -13)) + line("M0-19V-22M-4-19L-6-21M4-19L6-21", METAL, 1.2),
    "globe": (
        line("M9-19A19.5 19.5 0 0 1-9 15M0 17V20", METAL, 2)
        + box(-8, 19, 16, 2.4, 1, METAL)
        + circle(0, -2.5, 15.5, ENAMEL)
        + path(
            "M-8-15Q-1-17-2-12Q-7-9-5-6Q1-5 0 0Q-2 3-4 10Q-8 5-8-1Q-14-4-13-9Z"
            "M4-16Q12-14 14-6Q10-8 11-3Q12 3 8 7Q6 2 6-2Q1-5 4-8Q7-11 4-16Z",
            METAL,
        )
    ),
    "golf": (
        line("M-4-18V13", METAL, 2.4)
        + path("M-3-19L16-11L-3-3Z", METAL)
        + ellipse(-3, 15, 13, 3.6, METAL)
        + circle(12, 8, 3.4, METAL)
    ),
    "hand": (
        line("M-5 2V-15M1 0V-18M7 2V-16M12.5 5V-10M-6 12L-14 1", METAL, 4.6)
        + path("M-7.3 0H14.8V8Q14 19 3 19Q-5 19-9 12Z", METAL)
    ),
    "key": placed(placed(ring(7, METAL, 4), 0, -12) + line("M0-4V20M0 12H7M0 19H8", METAL, 3.8), turn=-40),
    "laurel": _WREATH + pip(Suit.SPADES, 0, -2, 20, ENAMEL) + pip(Suit.SPADES, 0, -2, 15, METAL),
    "lightning": path("M5-20L-13 3H-2L-6 20L13-5H2Z", METAL),
    "mortarboard": (
        box(-17, 14, 34, 7, 1.5, ENAMEL)
        + box(-13, 15.8, 30, 3.4, 0, METAL)
        + box(-15, 7, 31, 7, 1.5, METAL)
        + box(-15, 8.8, 27, 3.4, 0, ENAMEL)
        + path("M-11-8H11V3Q0 9-11 3Z", METAL)
        + path("M-11-8H11V0L0 1L-11 0Z", _SHADE)
        + path("M0-19L22-10L0-1L-22-10Z", METAL)
        + line("M0-10L16-6V2", ENAMEL, 1.4)
        + ellipse(16, 2, 1.8, 3.4, ENAMEL)
    ),
    "people": paired(placed(_PERSON, 11.5, -2, 0.8)) + placed(outlined(_PERSON, ENAMEL, 1.6), 0, 2),
    "rings": (
        paired(placed(ring(10, METAL, 3.4), 7, 5))
        + path("M-11-15H-3L-1-12L-7-6L-13-12Z", METAL)
        + pip(Suit.HEARTS, 8, -13, 9, METAL)
    ),
    "scales": (
        line("M0-17V18M-14-11Q0-16 14-11", METAL, 2.4)
        + paired(_PAN)
        + circle(0, -18, 3, METAL)
        + path("M-10 21Q-8 16 0 15Q8 16 10 21Z", METAL)
        + circle(0, -13, 1.6, ENAMEL)
    ),
    "scissors": paired(placed(_BLADE, 0, 1, 1, 30)) + circle(0, 1, 1.3, ENAMEL),
    "signpost": (
        box(-2, -21, 4, 42, 1.5, METAL)
        + path("M-13-17H13L19-11.5L13-6H-13ZM13-3H-13L-19 2.5L-13 8H13Z", METAL)
        + line("M-8-11.5H11M8 2.5H-11", ENAMEL, 2.4)
    ),
    "spade": pip(Suit.SPADES, 0, 0, 43, METAL) + pip(Suit.SPADES, 0, -1, 17, ENAMEL),
    "star": box(-1.4, 8, 2.8, 13, 0, METAL)
    + placed(_STAR + around(_STAR_POINT, 5), 0, 3.5)
    + circle(0, 3.5, 3, ENAMEL),
    "stars": placed(_STAR, 0, -8, 0.6) + paired(placed(_STAR, 10.5, 10, 0.48)),
    "suitcase": (
        line("M-6-9V-14H6V-9", METAL, 2.6)
        + box(-18, -9, 36, 25, 3.5, METAL)
        + line("M-10-9V16M10-9V16", ENAMEL, 2)
        + circle(1, 4, 4, ENAMEL)
    ),
    "suits": (
        pip(Suit.SPADES, 0, -11, 17, METAL)
        + pip(Suit.HEARTS, 12, 0, 15, METAL)
        + pip(Suit.CLUBS, 0, 11, 17, METAL)
        + pip(Suit.DIAMONDS, -12, 0, 17, METAL)
    ),
    "sun": circle(0, 0, 9.5, METAL) + around(path("M-3-12L0-20L3-12Z", METAL), 10),
    "swords": paired(placed(_SWORD, 0, 1, 1, 40)),
    "target": ring(17, METAL, 3.2) + ring(10, METAL, 3.2) + circle(0, 0, 4.4, METAL),
    "teacup": (
        line("M12 1C24-2 23 12 9 12", METAL, 2.6)
        + path("M-15-3H15Q15 14 5 17H-5Q-15 14-15-3Z", METAL)
        + path("M-21 16H21Q16 21 8 21H-8Q-16 21-21 16Z", METAL)
        + line("M-3 2V11M3 2V11", ENAMEL, 2.4)
        + line("M-5-7Q-9-11-5-14T-5-20M5-7Q1-11 5-14T5-20", METAL, 1.8)
    ),
    "twenty-one": _digits("M-14-6C-14-15-1-15-1-6C-1 0-12 3-14 12H0M7-8L12-12V12"),
    "umbrella": (
        path("M-19 1C-17-21 17-21 19 1Q13-4 6.5 1Q0-4-6.5 1Q-13-4-19 1Z", METAL)
        + line("M0-18V14Q0 19-4 19T-8 14", METAL, 2.4)
        + line("M-16 15L16-17", ENAMEL, 6)
        + line("M-16 15L16-17", METAL, 2.6)
    ),
}
