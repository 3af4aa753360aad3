"""Light and shade, worked out on a coarse map and then laid over a picture."""

import math
from collections.abc import Iterable
from functools import cache

import pygame
from pygame import Rect, Surface

from sprites.floorplan import Floorplan
from sprites.markup import Point
from sprites.rooms.measures import pixel
from sprites.theme import WHITE, Colour

_CELL = 5  # Units to each pixel of the map.
_UNCHANGED = 128  # The level on the map that leaves a colour as it is. Light can so double a colour.
_POOL_PIXELS, _POOL_REACH = 64, 2.4
_STRIP = 16  # Rows of the map. Working in strips needs little memory, and soon lets other threads run.


class Lighting:
    """A light of 1 changes nothing. Places are in the plan's units."""

    def __init__(self, plan: Floorplan, ambient: float) -> None:
        self._plan = plan
        self._step = max(1, round(_CELL * plan.scale))
        self._map = Surface([math.ceil(side / self._step) + 1 for side in plan.pixels], 0, 32)
        self._map.fill([round(_UNCHANGED * ambient)] * 3)

    def add_pool(self, centre: Point, reach: Point, strength: float, colour: Colour = WHITE) -> None:
        """At `reach` from its centre, a pool has about a third of its strength."""
        pool = pygame.image.frombytes(_bell(), (_POOL_PIXELS, _POOL_PIXELS), "P")
        brightest = [channel / 255 * strength * _UNCHANGED for channel in colour[:3]]
        pool.set_palette(
            [[min(255, round(each * level / 255)) for each in brightest] for level in range(256)]
        )
        tinted = Surface(pool.size, 0, 32)
        tinted.blit(pool)
        size = [max(1, round(2 * _POOL_REACH * units * self._plan.scale / self._step)) for units in reach]
        spread = pygame.transform.smoothscale(tinted, size)
        self._map.blit(spread, spread.get_rect(center=self._cell(centre)), special_flags=pygame.BLEND_RGB_ADD)

    def cast(self, shadows: Iterable[tuple[Iterable[Point], float]], blur: float) -> None:
        """Each shadow is an outline, and the share of the light that is left inside it."""
        shade = Surface(self._map.size, 0, 32)
        shade.fill(WHITE)
        for outline, left in shadows:
            pygame.draw.polygon(shade, [round(255 * left)] * 3, [self._cell(point) for point in outline])
        for _ in range(2):  # Two box blurs are as smooth as a Gaussian one, and much quicker.
            shade = pygame.transform.box_blur(shade, max(1, round(blur / _CELL)))
        self._map.blit(shade, special_flags=pygame.BLEND_RGB_MULT)

    def shine_on(self, picture: Surface, corner: tuple[int, int] = (0, 0)) -> None:
        """`corner` is where the picture lies in the window."""
        step, area = self._step, Rect(corner, picture.size)
        for row in range(
            max(0, area.top // step), min(self._map.height - 1, area.bottom // step + 1), _STRIP
        ):
            # Enlarging runs from the first pixel to the last, so strips that share a row meet exactly.
            cells = self._map.subsurface(Rect(0, row, self._map.width, _STRIP + 1).clip(self._map.get_rect()))
            light = pygame.transform.smoothscale(cells, ((cells.width - 1) * step, (cells.height - 1) * step))
            lit = picture.blit(
                light, (-area.left, row * step - area.top), special_flags=pygame.BLEND_RGB_MULT
            )
            picture.blit(picture.subsurface(lit).copy(), lit, special_flags=pygame.BLEND_RGB_ADD)

    def _cell(self, point: Point) -> tuple[int, int]:
        x, y = pixel(self._plan, *point)
        return round(x / self._step), round(y / self._step)


@cache
def _bell() -> bytes:
    along = [math.exp(-((_POOL_REACH * (2 * n / (_POOL_PIXELS - 1) - 1)) ** 2)) for n in range(_POOL_PIXELS)]
    return bytes(int(255 * x * y) for y in along for x in along)
