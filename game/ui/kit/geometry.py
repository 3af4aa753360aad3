"""Boxes and points in layout units, and the viewport that turns those units into pixels."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

Point = tuple[float, float]

LEAST_WIDTH, LEAST_HEIGHT = 960, 600
"""Every screen fits in this many units. In the smallest window a unit is one pixel."""
WIDEST_STAGE, TALLEST_STAGE = 1240, 740
_ROOMINESS = 0.9  # Larger windows magnify a little less than they could, and gain some air.
_TOUCHING = 0.01


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> "Box":
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @classmethod
    def holding(cls, boxes: "Iterable[Box]") -> "Box":
        """The smallest box with all of these inside it."""
        xs, ys = zip(
            *(corner for box in boxes for corner in ((box.x, box.y), (box.right, box.bottom))), strict=True
        )
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.w, self.h)

    def middle(self, w: float | None = None, h: float | None = None) -> "Box":
        """A box of this size in the middle. A side that is left out stays as it is."""
        return Box.around(self.centre, self.w if w is None else w, self.h if h is None else h)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A strip off the top, and the rest. The other three cuts also return the strip first."""
        return Box(self.x, self.y, self.w, h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.bottom - h, self.w, h), Box(self.x, self.y, self.w, self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.y, w, self.h), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.right - w, self.y, w, self.h), Box(self.x, self.y, self.w - w - gap, self.h)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / count
        return [Box(self.x + index * (w + gap), self.y, w, self.h) for index in range(count)]

    def rows(self, count: int, gap: float = 0, tallest: float = float("inf")) -> list["Box"]:
        h = min((self.h - gap * (count - 1)) / count, tallest)
        return [Box(self.x, self.y + index * (h + gap), self.w, h) for index in range(count)]

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def holds_all_of(self, other: "Box") -> bool:
        return self.holds((other.x, other.y)) and self.holds((other.right, other.bottom))

    def overlaps(self, other: "Box") -> bool:
        return (
            self.shares_columns_with(other)
            and min(self.bottom, other.bottom) - max(self.y, other.y) > _TOUCHING
        )

    def shares_columns_with(self, other: "Box") -> bool:
        return min(self.right, other.right) - max(self.x, other.x) > _TOUCHING


@dataclass(frozen=True)
class Viewport:
    """A window's size in pixels, and what follows from it."""

    pixels: tuple[int, int]

    @cached_property
    def scale(self) -> float:
        """Pixels to a unit."""
        fit = min(self.pixels[0] / LEAST_WIDTH, self.pixels[1] / LEAST_HEIGHT)
        return fit if fit <= 1 else max(1, fit * _ROOMINESS)

    @cached_property
    def window(self) -> Box:
        return Box(0, 0, self.pixels[0] / self.scale, self.pixels[1] / self.scale)

    @cached_property
    def stage(self) -> Box:
        """Where screens are laid out: the whole window, unless that is very wide or very tall."""
        return self.window.middle(min(self.window.w, WIDEST_STAGE), min(self.window.h, TALLEST_STAGE))
