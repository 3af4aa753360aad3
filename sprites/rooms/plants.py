"""Plants in pots. Like every prop, each stands on the origin."""

import math
import random

from pygame import Vector2

from sprites.markup import Point, around, circle, dots, ellipse, line, outlined, path, placed
from sprites.shading import ball, dark, footing, pale, shaded
from sprites.theme import BLACK, IVORY, WHITE, Colour, faded, mix

_BRASS_POT = ((96, 62, 26), (186, 140, 70), (110, 72, 30), (44, 28, 14))
_CHINA_POT = ((150, 170, 196), WHITE, (96, 120, 156))
_BLUE_POT = ((24, 56, 116), (70, 128, 200), (18, 40, 88))
_CLAY_POT = ((150, 66, 34), (222, 124, 70), (110, 44, 24))
_FROND_TIPS = (
    (-26, -116), (30, -110), (-58, -84), (60, -80), (4, -96), (-62, -44), (64, -40), (-34, -52), (36, -46),
)  # fmt: skip


def palm() -> str:
    leaf, fronds = (50, 112, 60), ""
    for number, tip in enumerate(_FROND_TIPS):
        fronds += _frond(Vector2(tip), mix(dark(leaf, 0.4), pale(leaf, 0.1), number / 8))
    return _pot(*_BRASS_POT) + fronds


def lemon_tree() -> str:
    return _pot(*_CHINA_POT) + _fruit_tree((255, 240, 130), (232, 180, 30))


def orange_tree() -> str:
    return _pot(*_BLUE_POT) + _fruit_tree((255, 196, 80), (236, 112, 20))


def geraniums() -> str:
    def bloom(colour: Colour) -> str:
        petals = around(circle(0, -4.2, 3.1, dark(colour, 0.15)), 6)
        return (
            petals
            + dots([(-2, -2), (2.2, -1), (-0.5, 2)], 2.4, colour)
            + circle(-1, -2, 1, pale(colour, 0.6))
        )

    heads = ((-22, -44), (-8, -62), (12, -58), (25, -42), (2, -42), (-13, -31))
    colours = ((232, 48, 56), (255, 104, 128))
    blooms = "".join(placed(bloom(colours[number % 2]), *at) for number, at in enumerate(heads))
    return _pot(*_BLUE_POT) + placed(_foliage(25, 60), 0, -44) + blooms


def cactus() -> str:
    green, limbs = (44, 140, 100), "M0-58H-15Q-22-58-22-66V-86M0-46H15Q22-46 22-54V-74"
    trunk = "M0-30V-100"
    body = line(limbs, dark(green, 0.4), 13) + placed(line(limbs, green, 9), -1, -1)
    body += line(trunk, dark(green, 0.4), 19) + placed(line(trunk, green, 15), -1.4, -0.6)
    ribs = "M-5-30V-100M0-28V-106M5-30V-100M-23-66V-88M21-54V-76"
    spines = line(ribs, pale(green, 0.2), 1) + line(ribs, faded(IVORY, 0.8), 1.3, "0.1 7")
    flower = placed(
        around(ellipse(0, -3.4, 2, 3.4, (255, 110, 150)), 7) + circle(0, 0, 1.8, (255, 220, 96)), 5, -108
    )
    return _pot(*_CLAY_POT) + body + spines + flower


def _pot(*glaze: Colour) -> str:
    body = shaded("M-19-26Q-24-2-11 4Q0 8 11 4Q24-2 19-26Z", (-22, 0), (22, 0), *glaze)
    return footing(44) + body + outlined(ellipse(0, -26, 19, 9, (30, 20, 14)), glaze[1], 2.4)


def _frond(tip: Vector2, colour: Colour) -> str:
    root, bend, blades = Vector2(0, -26), Vector2(tip.x * 0.25, tip.y - 34), ""
    for step in range(5, 19):
        near, far = root.lerp(bend, step / 18), bend.lerp(tip, step / 18)
        at, along = near.lerp(far, step / 18), (far - near).normalize()
        for way in (-1, 1):
            blade = along.rotate(way * (72 - step * 2.8)) * 21 * math.sin(step / 7.4) + Vector2(0, 5)
            belly = blade.normalize().rotate(90) * 2.7
            a, b, c = at + blade / 2 + belly, at + blade, at + blade / 2 - belly
            blades += f"M{at.x:.1f} {at.y:.1f}Q{a.x:.1f} {a.y:.1f} {b.x:.1f} {b.y:.1f}"
            blades += f"Q{c.x:.1f} {c.y:.1f} {at.x:.1f} {at.y:.1f}Z"
    stem = line(f"M0-26Q{bend.x:.1f} {bend.y:.1f} {tip.x:.1f} {tip.y:.1f}", colour, 1.3)
    return placed(path(blades, faded(BLACK, 0.3)), 1, 2) + path(blades, colour) + stem


def _foliage(radius: float, leaves: int) -> str:
    chance, markup = random.Random(3), circle(0, 0, radius - 2, (22, 60, 38))
    for number in range(leaves):
        x, y = Vector2(radius * math.sqrt(chance.random()), 0).rotate(chance.uniform(0, 360))
        tone = mix((26, 72, 42), (104, 164, 78), 0.7 * number / leaves - y / 90)
        markup += placed(path("M-8 0Q0-6 8 0Q0 6-8 0Z", tone), x, y, turn=chance.uniform(0, 180))
    return markup


def _fruit_tree(*peel: Colour) -> str:
    hanging: tuple[Point, ...] = ((-18, -8), (4, -20), (20, 2), (-4, 12), (-21, 14))
    fruit = "".join(ball(x, y, 4.4, 4.8, *peel) for x, y in hanging)
    return line("M0-26V-60", (96, 66, 40), 4) + placed(_foliage(32, 110) + fruit, 0, -82)
