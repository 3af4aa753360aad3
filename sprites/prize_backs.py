"""The card backs that trophies unlock. Like the others, each is a fine field and a bold emblem."""

from game.engine import Suit
from sprites.markup import around, box, circle, dots, ellipse, line, outlined, paired, path, placed, ring
from sprites.suits import pip
from sprites.theme import BLACK, GOLD, IVORY, WHITE, Colour, mix

_CORAL: Colour = (232, 104, 124)
_SEA: Colour = (88, 192, 192)
_SAPPHIRE: Colour = (26, 52, 140)
_SPARKLE = "M0-10Q0 0 10 0Q0 0 0 10Q0 0-10 0Q0 0 0-10Z"


def boardwalk(ground: Colour) -> tuple[str, str]:
    """Deckchair stripes, waves, and the big wheel."""
    stripes = "".join(box(x, -120, 8, 240, 0, mix(ground, _SEA, 0.2)) for x in range(-68, 76, 16))
    fan = outlined(path("M-80-120H-50A30 30 0 0 1-80-90Z", _CORAL), GOLD, 1.3)
    fan += line("M-80-120l28 11M-80-120l21 21M-80-120l11 28", GOLD, 1.3)
    waves = line("M-76-74" + "q9.5-10 19 0" * 8, _SEA, 1.4)
    emblem = (
        around(placed(path(_SPARKLE, GOLD), 0, -100, 1.3), 2)
        + circle(0, 0, 62, ground)
        + around(path("M0 0V-54A54 54 0 0 1 27-46.8Z", _CORAL), 6)
        + around(line("M0 0V-58", GOLD, 1.4) + circle(0, -62, 5, IVORY), 12)
        + ring(55, GOLD, 2.6)
        + outlined(circle(0, 0, 18, ground), GOLD, 2)
        + circle(0, 0, 7, GOLD)
    )
    return stripes + around(paired(fan) + waves, 2), emblem


def peacock(ground: Colour) -> tuple[str, str]:
    """Two tails of eyed feathers, spread towards each end."""
    eye = (
        outlined(path("M0-20C16-8 15 10 0 16C-15 10-16-8 0-20Z", mix(ground, _SEA, 0.25)), GOLD, 1.2)
        + ellipse(0, 1, 8.4, 10.5, GOLD)
        + ellipse(0, 2, 6.4, 8, _SEA)
        + ellipse(0, 3.4, 4, 4.8, _SAPPHIRE)
    )

    def feathers(reach: float, turns: range, size: float) -> str:
        feather = line(f"M0 0V{-reach}", GOLD, 1) + placed(eye, 0, -reach, size)
        return "".join(placed(feather, turn=turn) for turn in turns)

    barbs = "".join(
        placed(line("M0-20V-76", mix(ground, _SEA, 0.35), 0.9), turn=turn) for turn in range(0, 180, 5)
    )
    corner = line("M-80-98Q-58-98-58-120", GOLD, 1.2) + circle(-71, -111, 3, GOLD)
    tail = feathers(96, range(-36, 37, 18), 0.95) + feathers(58, range(-75, 76, 30), 0.85)
    boss = outlined(circle(0, 0, 22, _SAPPHIRE), GOLD, 2.4) + around(ellipse(0, -10, 3, 8, GOLD), 8)
    return around(barbs + paired(corner), 2), around(tail, 2) + boss + circle(0, 0, 4, _SEA)


def starlight(ground: Colour) -> tuple[str, str]:
    """A star in its orbits, between crescent moons and constellations."""
    plough = [(-68, -62), (-58, -78), (-62, -96), (-44, -108), (-32, -92)]
    crown = [(34, -106), (52, -110), (68, -98), (58, -82), (68, -60)]
    dust = [(-22, -110), (-44, -76), (22, -76), (42, -88), (-72, -110), (-70, -36), (72, -28), (44, -64)]
    faint = mix(ground, IVORY, 0.45)
    sky = dots(dust, 1.1, IVORY) + "".join(
        line("M" + "L".join(f"{x} {y}" for x, y in stars), faint, 0.8)
        + "".join(placed(path(_SPARKLE, IVORY), x, y, 0.5) for x, y in stars)
        for stars in (plough, crown)
    )
    ray = path("M0-52L7-7L0 0Z", GOLD) + path("M0-52L-7-7L0 0Z", IVORY)
    emblem = (
        around(path("M-15-104A17 17 0 1 0 15-104A15.3 15.3 0 1 1-15-104Z", GOLD), 2)
        + outlined(circle(0, 0, 60, mix(ground, BLACK, 0.4)), GOLD, 2)
        + around(line("M0-56V-52", GOLD, 1), 36)
        + around(line("M0-20V-44", mix(ground, GOLD, 0.6), 1), 24)
        + placed(around(ray, 4), scale=0.66, turn=45)
        + around(ray, 4)
        + around(circle(0, -60, 4.5, IVORY), 4)
    )
    return around(sky, 2) + ring(68, faint, 0.8), emblem


def laurel(ground: Colour) -> tuple[str, str]:
    """Gold leaf: a wreath about the spades, under a crown at each end."""
    bronze, wine = mix(ground, BLACK, 0.45), (122, 24, 40)
    quilting = "".join(
        placed(path(_SPARKLE, GOLD), x, y, 0.45)
        for y in range(-108, 109, 18)
        for x in range(-70 + 10 * (y // 18 % 2), 71, 20)
    )
    corner = outlined(path("M-80-120H-52Q-56-96-80-92Z", wine), bronze, 1.4) + circle(-69, -109, 3, GOLD)
    leaves = path("M0-52Q6-66 21-63Q14-52 0-52Z", IVORY) + path("M0-52Q15-53 19-41Q5-41 0-52Z", GOLD)
    crown = path("M-18-82L-23-104L-10-94L0-110L10-94L23-104L18-82Z", IVORY) + box(-19, -82, 38, 6, 2, wine)
    emblem = (
        outlined(circle(0, 0, 70, bronze), GOLD, 1.6)
        + around(outlined(crown + dots([(-23, -105), (0, -111), (23, -105)], 3, wine), bronze, 1.2), 2)
        + outlined(around(leaves, 18), mix(bronze, BLACK, 0.2), 0.6)
        + outlined(circle(0, 0, 38, wine), GOLD, 2.4)
        + ring(33, GOLD, 0.9)
        + around(pip(Suit.SPADES, 0, -16, 27, mix(GOLD, WHITE, 0.2)) + circle(21, 0, 2.4, GOLD), 2)
    )
    return quilting + around(paired(corner), 2), emblem
