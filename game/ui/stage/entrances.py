"""How things arrive: up out of a slot or a floor, or out of the air."""

from collections.abc import Iterator
from contextlib import contextmanager

from pygame import Surface

from game.ui.kit import Canvas
from game.ui.kit.compositor import Layer


@contextmanager
def rising(canvas: Canvas, level: float, sunk: float) -> Iterator[None]:
    """What is drawn within is lowered by `sunk` units, and whatever then lies below `level` is cut off."""
    first_layer, first_word = len(canvas.layers), len(canvas.words)
    yield
    if sunk <= 0:
        return
    drop, limit = round(sunk * canvas.scale), round(level * canvas.scale)
    lowered = []
    for source, (x, y, w, h), alpha in canvas.layers[first_layer:]:
        shown = min(h, limit - y - drop)
        if shown > 0:
            cut = source.subsurface(0, 0, w, shown) if isinstance(source, Surface) and shown < h else source
            lowered.append(Layer(cut, (x, y + drop, w, shown), alpha))
    canvas.layers[first_layer:] = lowered
    moved = (words._replace(box=words.box.moved(0, sunk)) for words in canvas.words[first_word:])
    canvas.words[first_word:] = [words for words in moved if words.box.bottom <= level]


@contextmanager
def fading_in(canvas: Canvas, share: float) -> Iterator[None]:
    first = len(canvas.layers)
    yield
    if share < 1:
        # A flat colour cannot be faded, so it waits.
        sprites = (layer for layer in canvas.layers[first:] if isinstance(layer.source, Surface))
        canvas.layers[first:] = [layer._replace(alpha=round(layer.alpha * share)) for layer in sprites]
