"""The props that give a room its character. Each stands on the origin."""

from sprites.markup import around, box, circle, dots, ellipse, line, outlined, paired, path, placed, ring
from sprites.shading import OLD_GOLD, POLISH, ball, dark, footing, haze, neon, oval, pale, shaded, slab
from sprites.theme import BLACK, GOLD, INK, IVORY, WHITE, Colour, faded

_FLAME: Colour = (255, 186, 80)
_SEASIDE_RED: Colour = (220, 56, 70)
_IRON = ((124, 132, 148), (24, 28, 40))


def cat() -> str:
    fur, stripe = (226, 146, 72), (170, 92, 40)
    head = paired(path("M3-9L12-17L13-3Z", fur) + path("M7-9L11-13.5L11.5-6Z", (240, 176, 160)))
    head += ball(0, 0, 14, 11.5, pale(fur, 0.2), fur) + paired(line("M3 0Q6 3 9 0", INK, 1.1))
    head += ellipse(0, 6, 5, 3.4, IVORY) + path("M-1.6 3.5H1.6L0 5.6Z", (200, 90, 96))
    head += line("M-3-10v3M0-11v4.5M3-10v3", stripe, 1.2) + paired(line("M6 5.5l10-1M6 7l9 2", IVORY, 0.5))
    return (
        haze(2, -8, 62, 42, BLACK, 0.7)
        + ball(0, -16, 45, 28, (60, 146, 146), (20, 66, 80))
        + oval(0, -16, 44, 27, GOLD, 1.2)
        + ellipse(0, -19, 37, 20, (18, 62, 74))
        + ball(5, -27, 29, 19, pale(fur, 0.2), fur, stripe)
        + line("M2-44Q7-37 4-31M13-43Q17-36 14-30M23-39Q26-33 23-28", stripe, 2.4)
        + line("M30-22C29-6 8-6-4-9", stripe, 9)
        + line("M30-23C29-7 8-7-4-10", fur, 7)
        + placed(head, -17, -22, turn=-12)
    )


def slot_machine() -> str:
    reels = "".join(
        slab(x - 7, -70, 14, 22, 2, (170, 160, 190), WHITE, (170, 160, 190))
        + line(f"M{x - 3.5}-64h7l-5 11", (220, 30, 70), 2.2)
        for x in (-15, 0, 15)
    )
    return (
        footing(52)
        + line("M29-46h6V-74", (190, 196, 214), 2.4)
        + ball(35, -77, 4.4, 4.4, (255, 130, 150), (200, 20, 60))
        + slab(-29, -104, 58, 106, 9, (84, 60, 150), (26, 20, 56))
        + neon("M-22-80V-90Q0-106 22-90V-80Z", (255, 84, 180))
        + reels
        + slab(-32, -40, 64, 12, 3, (200, 206, 226), (84, 86, 120))
        + dots([(-16, -35), (0, -35), (16, -35)], 3, (255, 70, 160))
        + neon("M-20-14H20", (70, 226, 255))
    )


def dinosaur() -> str:
    """A concrete one, in a cap and sunglasses."""
    green = (52, 176, 134)
    body = "M-46-16Q-30-18-22-32Q-12-46 6-43Q10-60 9-80Q9-94 22-93Q38-92 38-83Q37-77 24-77"
    body += "Q23-60 26-42Q28-26 20-18V0H8V-14H-6V0H-18V-16Q-32-10-46-16Z"
    return (
        footing(54)
        + ball(0, 0, 38, 13, (240, 176, 90), (170, 96, 44))
        + path("M-10-18V-3H0V-18ZM15-20V-3H25V-26Z", dark(green, 0.45))
        + shaded(body, (-10, -70), (10, 6), pale(green, 0.1), green, dark(green, 0.3))
        + path("M24-77Q23-60 26-42Q28-26 20-18Q22-34 20-46T20-76Z", (214, 240, 176))
        + dots([(-14, -30), (-4, -35), (5, -29), (-6, -24), (13, -52), (14, -64)], 2.2, dark(green, 0.25))
        + path("M10-90Q11-102 21-101Q29-100 30-93L40-91Q26-88 10-90Z", (226, 52, 40))
        + path("M13-88H34V-86Q30-80 26-86Q21-79 18-86H13Z", INK)
        + line("M27-80Q32-79 35-81", dark(green, 0.6), 0.9)
    )


def flamingo() -> str:
    pink = (255, 116, 146)
    pool = footing(52) + ball(0, -2, 38, 16, (120, 226, 196), (16, 122, 116))
    pool += oval(0, -1, 38, 16, (56, 50, 44), 6) + oval(0, -2.5, 38, 16, (150, 142, 124), 4)
    return (
        pool
        + oval(0, -2, 14, 5, faded(WHITE, 0.6), 0.9)
        + oval(0, -2, 25, 9.5, faded(WHITE, 0.3), 0.9)
        + line("M0-2V-42M4-42L17-28L-4-21", dark(pink, 0.15), 1.9)
        + line("M-13-52C-30-62-6-74-10-87C-12-95-22-93-22-87", pale(pink, 0.15), 6)
        + shaded("M-20-52C-16-68 14-70 32-44C12-36-16-36-20-52Z", (0, -66), (0, -38), pale(pink, 0.3), pink)
        + path("M-8-55C4-64 20-56 27-45C12-42-2-45-8-55Z", (226, 66, 110))
        + path("M-20-88L-26-89Q-32-84-29-76Q-26-83-20-83Z", (255, 214, 130))
        + path("M-30.4-83Q-30.6-79-29-76L-26.4-80.6Z", INK)
        + circle(-19.5, -90, 1, INK)
    )


def guitar() -> str:
    spruce = (240, 170, 70)
    body = "M0-56C16-56 17-44 13-35C12-30 22-26 22-14C22 6-22 6-22-14C-22-26-12-30-13-35C-17-44-16-56 0-56Z"
    instrument = (
        placed(path(body, (92, 40, 20)), 4, 1)
        + outlined(
            shaded(body, (-16, -50), (18, 0), pale(spruce, 0.3), spruce, (196, 110, 40)), (110, 52, 24), 1.2
        )
        + placed(circle(0, 0, 6, (40, 20, 14)) + ring(8, (170, 50, 30), 1.6), 0, -35)
        + box(-3, -88, 6, 47, 0, (56, 30, 22))
        + box(-4.6, -101, 9.2, 15, 2, (104, 52, 28))
        + paired(dots([(6.2, -98), (6.2, -94), (6.2, -90)], 1.3, IVORY))
        + box(-8, -16, 16, 4, 1, (56, 30, 22))
        + line("M-1.7-14V-90M0-14V-90M1.7-14V-90", faded(IVORY, 0.8), 0.4)
    )
    stand = paired(line("M0-20L20 4", _IRON[1], 2.6))
    return footing(46) + stand + placed(instrument, 0, -2, 0.95, 9)


def lifebuoy() -> str:
    oak, rope = (150, 112, 80), (226, 200, 150)
    posts = ""
    for x, top in ((16, -58), (-8, -78)):
        posts += slab(x - 11, top, 22, 4 - top, 5, oak, pale(oak, 0.15), dark(oak, 0.6), across=True)
        posts += ellipse(x, top + 2, 11, 5, pale(oak, 0.35))
    quarter = path("M-9-22A24 24 0 0 1 9-22L5-12A13 13 0 0 0-5-12Z", _SEASIDE_RED)
    buoy = placed(ring(18.5, faded(BLACK, 0.35), 12), 2, 3) + ring(26, rope, 1.3) + ring(18.5, IVORY, 11)
    buoy += placed(around(quarter, 4), turn=45) + ring(14, faded(BLACK, 0.15), 2)
    gull = line("M-1 0V-6M3 0V-6", _FLAME, 1) + path("M-10-19l-7 2l7 1.6Z", _FLAME)
    gull += path("M-11-18C-11-25-2-25-3-16Q8-17 17-11Q8-4-2-5Q-11-7-11-18Z", WHITE)
    gull += path("M-3-14Q8-17 19-11Q4-5-3-14Z", (140, 154, 172)) + circle(-7.6, -19.4, 0.9, INK)
    return footing(48) + posts + placed(buoy, -4, -30) + placed(gull, -8, -76)


def parasol() -> str:
    canopy = ""
    for number, (left, right) in enumerate(((-46, -32), (-32, -12), (-12, 12), (12, 32), (32, 46))):
        low, high = (-68 - x * x / 210 for x in (left, right))
        gore = f"M0-108Q{left * 0.8} -104 {left} {low:.1f}"
        gore += f"Q{(left + right) / 2} {max(low, high) + 7:.1f} {right} {high:.1f}"
        colour = IVORY if number % 2 else _SEASIDE_RED
        canopy += shaded(
            f"{gore}Q{right * 0.8} -104 0-108Z", (-30, -108), (50, -50), colour, colour, dark(colour, 0.4)
        )
    pole = ball(0, 0, 15, 7, IVORY, (140, 130, 120)) + slab(
        -1.7, -80, 3.4, 80, 1, IVORY, (150, 140, 130), across=True
    )
    beach_ball = ball(0, 0, 11, 11, WHITE, (206, 200, 196)) + path(
        "M0-11Q-9 0 0 11Q-16 9-10-5Q-6-11 0-11Z", (24, 146, 160)
    )
    beach_ball += path("M0-11Q7 0 0 11Q16 9 10-5Q6-11 0-11Z", (250, 196, 70))
    return footing(54) + pole + canopy + circle(0, -109, 2.6, GOLD) + placed(beach_ball, 17, 0, turn=24)


def street_lamp() -> str:
    post = shaded("M-2.4-70V-28L-6-22V-8L-12 0Q0 7 12 0L6-8V-22L2.4-28V-70Z", (-8, 0), (8, 0), *_IRON)
    glass = "M-13-98H13L8-73H-8Z"
    lantern = shaded(glass, (0, -98), (0, -73), (255, 250, 220), _FLAME) + line(
        glass + "M0-98V-73", _IRON[1], 1.6
    )
    cap = path("M-16-97L-4-108L0-116L4-108L16-97Z", _IRON[1]) + line("M-12-64H12", _IRON[0], 2.2)
    return footing(36) + haze(0, -84, 50, 44, _FLAME, 0.55) + post + lantern + cap


def umbrellas() -> str:
    def furled(colour: Colour) -> str:
        crook = line("M0-56V-76C0-87 12-87 12-77", (186, 130, 70), 3)
        return crook + shaded(
            "M-2-10L-7-56L0-62L7-56L2-10Z", (-7, 0), (7, 0), pale(colour, 0.2), dark(colour, 0.4)
        )

    stand = shaded(
        "M-17-40V0Q0 11 17 0V-40Q0-29-17-40Z", (-17, 0), (17, 0), OLD_GOLD, POLISH[0], OLD_GOLD, (60, 40, 16)
    )
    bowler = ellipse(0, 0, 19, 8, _IRON[1]) + shaded(
        "M-12-1C-14-23 14-23 12-1Q0 5-12-1Z", (-10, -16), (10, 2), *_IRON
    )
    bowler += line("M-12-3Q0 3 12-3", (150, 40, 44), 2.4)
    return (
        footing(48)
        + outlined(ellipse(0, -40, 17, 6, (30, 20, 14)), GOLD, 1.6)
        + placed(furled((190, 40, 44)), 2, -4, turn=11)
        + placed(furled((44, 58, 96)), -2, -8, turn=-9)
        + stand
        + line("M-17-31Q0-20 17-31M-17-8Q0 3 17-8", faded(BLACK, 0.3), 1.2)
        + placed(bowler, -13, -84, turn=-16)
    )


def torch() -> str:
    cane = (196, 156, 84)
    stem = slab(-3, -66, 6, 68, 2, pale(cane, 0.2), dark(cane, 0.5), across=True)
    stem += line("M-3-18h6M-3-40h6", dark(cane, 0.6), 1.4)
    basket = shaded("M-11-82H11L4-58H-4Z", (-11, 0), (11, 0), pale(cane, 0.2), dark(cane, 0.45))
    basket += line("M-9-80L3-60M0-81L6-69M9-80L-3-60M0-81L-6-69", dark(cane, 0.55), 0.9)
    flame = path("M0-81C-16-85-7-98-3-102C-2-97 2-104 1-114C14-102 15-85 0-81Z", (255, 130, 40))
    flame += path("M0-82C-8-85-3-92 1-99C7-92 7-85 0-82Z", (255, 236, 150))
    ferns = ""
    for number, turn in enumerate((-72, 72, -46, 48, -20, 22)):
        green = pale((18, 96, 66), number * 0.035)
        leaf = path("M0 0C-13-14-9-34 0-44C9-34 13-14 0 0Z", green) + line("M0 0V-38", pale(green, 0.25), 0.8)
        ferns += placed(leaf, 0, 2, turn=turn)
    return footing(48) + haze(0, -92, 50, 42, _FLAME, 0.6) + stem + basket + flame + ferns


def rope_posts() -> str:
    post = footing(26) + ball(0, 0, 13, 6, *POLISH) + slab(-2.4, -58, 4.8, 58, 1, *POLISH, across=True)
    post += ball(0, -62, 6, 6, *POLISH) + box(-4.4, -55, 8.8, 3, 1, GOLD)
    swag = "M-26-62C-20-22 18-14 26-48"
    rope = line(swag, (110, 14, 34), 6.4) + placed(line(swag, (206, 40, 66), 3.4), -0.4, -1)
    return placed(post, -28, -12) + rope + placed(post, 28, 2)
