"""Finds the boxes that overlap, without trying every pair."""

from pygame import Rect


def overlapping(things):
    """From pairs of a name and a box, the names of each two that overlap, in the order given."""
    names, boxes = [name for name, _ in things], [box for _, box in things]
    # Each is a little larger than its box, whichever way a Rect rounds.
    surrounds = [Rect(box.x - 2, box.y - 2, abs(box.w) + 5, abs(box.h) + 5) for box in boxes]
    return [
        (names[first], names[second])
        for first, surround in enumerate(surrounds)
        for second in surround.collidelistall(surrounds)
        if first < second and boxes[first].overlaps(boxes[second])
    ]
