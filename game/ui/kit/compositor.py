"""Puts a frame's layers on the screen, repainting only where they differ from the last frame's."""

from collections import Counter
from itertools import accumulate, takewhile
from operator import eq
from typing import NamedTuple

from pygame import BLEND_RGB_MULT, Rect, Surface

from game.ui.kit.motion import OPAQUE
from sprites.theme import Colour

_MOST_PATCHES = 40


class Layer(NamedTuple):
    """A sprite or a flat colour at a place, in pixels. With no source it darkens what lies beneath."""

    source: Surface | Colour | None
    area: tuple[int, int, int, int]
    alpha: int = OPAQUE


class Compositor:
    """Sprites come from caches, so an unchanged one is the very same object, and layers compare fast."""

    def __init__(self) -> None:
        self._shown: list[Layer] = []

    def forget(self) -> None:
        """The screen no longer holds the last frame, so repaint all of the next."""
        self._shown = []

    def paint(self, screen: Surface, layers: list[Layer]) -> list[Rect]:
        """Bring the screen up to date, and return the patches that were repainted."""
        patches = _merged(self._changed_areas(layers), screen.get_rect())
        areas = [layer.area for layer in layers]
        for patch in patches:
            screen.set_clip(patch)
            for index in patch.collidelistall(areas):
                _paint_layer(screen, layers[index], patch)
        screen.set_clip(None)
        self._shown = layers
        return patches

    def _changed_areas(self, layers: list[Layer]) -> list[Rect]:
        # The top of a frame, such as the table's bar, is usually just as it was.
        same = sum(takewhile(bool, map(eq, reversed(self._shown), reversed(layers))))
        shown, layers = self._shown[: len(self._shown) - same], layers[: len(layers) - same]
        old, new = set(shown), set(layers)
        changed = old ^ new
        kept_before = [layer for layer in shown if layer in new]
        kept_now = [layer for layer in layers if layer in old]
        if kept_before != kept_now:
            changed |= _out_of_order(kept_before, kept_now)
        return [Rect(layer.area) for layer in changed]


def _out_of_order(before: list[Layer], now: list[Layer]) -> set[Layer]:
    """Of the same layers in another order: any that is there twice, and one of each pair that has crossed."""
    twice = {layer for each in (before, now) for layer, times in Counter(each).items() if times > 1}
    rank = {layer: index for index, layer in enumerate(before)}
    ranks = [rank[layer] for layer in now if layer not in twice]
    raised = [each for each, most in zip(ranks, accumulate(ranks, max), strict=True) if each < most]
    ranks.reverse()
    lowered = [each for each, least in zip(ranks, accumulate(ranks, min), strict=True) if each > least]
    return twice | {before[index] for index in min(raised, lowered, key=len)}


def _merged(areas: list[Rect], bounds: Rect) -> list[Rect]:
    patches: list[Rect] = []
    for area in areas:
        patch = area.clip(bounds)
        if not patch:
            continue
        while (touching := patch.collidelist(patches)) != -1:
            patch.union_ip(patches.pop(touching))
        patches.append(patch)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]


def _paint_layer(screen: Surface, layer: Layer, patch: Rect) -> None:
    source, area, alpha = layer
    if source is None:
        screen.fill((OPAQUE - alpha,) * 3, patch.clip(area), BLEND_RGB_MULT)
    elif not isinstance(source, Surface):
        screen.fill(source, patch.clip(area))
    elif alpha == OPAQUE:
        screen.blit(source, area)
    else:
        usual = source.get_alpha()
        source.set_alpha(alpha)
        screen.blit(source, area)
        source.set_alpha(usual)
