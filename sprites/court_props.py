"""What the court figures carry. The origin is the fist, and each thing stands about 95 units above it."""

from sprites.court_palette import AUBURN, CRIMSON, GILT, GREEN, LINEN, NAVY, OUTLINE, SKIN, STEEL
from sprites.markup import around, box, circle, ellipse, flat, line, paired, path, placed
from sprites.theme import Colour

_FIST = (57, -22)


def held(prop: str, cuff: Colour) -> str:
    hand = path("M-7-6Q0-10 6-6Q9 0 6 7Q0 10-7 7Q-10 0-7-6Z", SKIN)
    fingers = line("M-1-3H7M-1 1H7.5M-1 4.5H6.5", OUTLINE, 0.7)
    return placed(path("M-7-5L-19 4L-12 18L-2 8Z", cuff) + prop + hand + fingers, *_FIST)


def _staff(length: float, colour: Colour) -> str:
    return box(-2, -length, 4, length + 16, 1, colour)


_STEM = line("M0 14Q-2-30 0-58", GREEN, 2.6) + path(
    "M-1-22Q-16-26-15-42Q-2-38-1-22ZM0-30Q15-32 16-48Q2-46 0-30Z", GREEN
)

SWORD = (
    path("M-5.5-14V-82L0-95L5.5-82V-14Z", STEEL)
    + line("M0-18V-82", OUTLINE, 0.7)
    + path("M-16-18Q0-12 16-18V-12Q0-6-16-12Z", GILT)
    + circle(0, 12, 4, GILT)
)
SCEPTRE = (
    _staff(66, GILT)
    + paired(path("M0-64Q4-82 13-78Q18-72 11-68Q10-74 4-64Z", GILT))
    + path("M0-95Q10-82 0-64Q-10-82 0-95Z", GILT)
    + box(-7, -66, 14, 5, 2, CRIMSON)
    + ellipse(0, -38, 4.5, 3.5, CRIMSON)
)
AXE = (
    _staff(90, GILT)
    + path("M2-79Q10-80 13-90Q25-70 13-50Q10-62 2-63Z", STEEL)
    + path("M-2-77L-14-71L-2-65Z", STEEL)
    + box(-3.5, -80, 7, 18, 2, CRIMSON)
)
ORB = (
    _staff(56, GILT)
    + path("M-2-94H2V-89H7V-85H2V-76H-2V-85H-7V-89H-2Z", GILT)
    + circle(0, -65, 13, CRIMSON)
    + path("M-13-67H-2.5V-78H2.5V-67H13V-62H-13Z", GILT)
)
LILY = (
    _STEM
    + paired(path("M0-56Q2-80 17-76Q20-70 15-66Q10-70 0-56Z", LINEN))
    + path("M0-56Q-12-74 0-91Q12-74 0-56Z", LINEN)
    + line("M0-62V-76", GILT, 2)
)
ROSE = _STEM + placed(
    around(circle(0, -8.5, 7, CRIMSON), 5) + around(circle(0, 4, 4.2, CRIMSON), 5) + circle(0, 0, 3, GILT),
    0,
    -70,
)
MIRROR = (
    _staff(46, GILT)
    + circle(0, -88, 3.5, CRIMSON)
    + ellipse(0, -64, 15, 21, GILT)
    + ellipse(0, -64, 10.5, 16.5, STEEL)
    + line("M-5-64L3-74M-3-56L6-67", LINEN, 1.8)
)
FAN = _staff(34, GILT) + placed(
    "".join(
        placed(path("M0 0Q-14-44 0-56Q14-44 0 0Z", colour) + flat(ellipse(0, -43, 2.6, 4, GILT)), turn=turn)
        for turn, colour in [(-15, NAVY), (15, NAVY), (0, CRIMSON)]
    )
    + circle(0, -2, 4.5, GILT),
    0,
    -32,
)
PENNANT = (
    path("M2-80H20V-42L11-51L2-42Z", CRIMSON)
    + flat(path("M11-74L15-66L11-58L7-66Z", GILT))
    + _staff(82, GILT)
    + path("M0-97L5-85L0-80L-5-85Z", STEEL)
)
QUILL = (
    path("M0-16Q-18-52 8-92Q18-70 13-58L8-55L13-51Q11-32 0-16Z", LINEN)
    + path("M8-92Q15-77 14-67L3-61L-4-68Q0-80 8-92Z", CRIMSON)
    + line("M0 14Q-1-44 6-78M0-38L-6-47M1-34L8-42", OUTLINE, 1)
)
HALBERD = (
    _staff(74, AUBURN)
    + paired(path("M2-60Q16-60 17-78Q12-68 2-69Z", STEEL))
    + path("M0-96L5-76L2-58H-2L-5-76Z", STEEL)
    + path("M-3-56H3L7-42H-7Z", CRIMSON)
    + circle(0, -57, 3.4, GILT)
)
ARROW = (
    paired(path("M1-20L9-14V-36L1-44Z", CRIMSON)) + _staff(76, GILT) + path("M0-95L10-70L0-76L-10-70Z", STEEL)
)
