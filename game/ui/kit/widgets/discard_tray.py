"""The discard tray that is judged by eye: the same one in the drill and at the table."""

from game.engine.card import CARDS_IN_A_DECK
from game.ui.kit import Box, Canvas, Point
from game.ui.kit.typography import SMALL_STRONG
from game.ui.kit.widgets.notes import pill
from sprites.tall_tray import discard_tray
from sprites.theme import GOLD, LACQUER

# Where the tray's sprite has its floor, the height of a full stack, and its width, as shares of its height.
TRAY_FLOOR, TRAY_ROOM, TRAY_WIDTH = 0.92, 0.84, 0.8
RULER_WIDTH = 30


def draw_discard_tray(
    canvas: Canvas, box: Box, discards: int, decks: int, ruled_by: float = 0, deck_size: int = CARDS_IN_A_DECK
) -> None:
    """From the side. A ruler, in steps of `ruled_by` decks, reads off the decks that are left."""
    place = _place_in(box)
    sprite = discard_tray(discards, decks * deck_size, canvas.px(place.h), canvas.card_style)
    canvas.sprite(sprite, place.centre)
    steps = round(decks / ruled_by) if ruled_by else 1
    for step in range(steps + 1) if ruled_by else (steps,):
        y = top_of_the_stack(box, step / steps)[1]
        numbered = step % 2 == 0 or decks == 1 or not ruled_by
        tick = Box(place.right - place.h * 0.05, y - 0.6, 10 if numbered else 5, 1.2)
        canvas.fill(tick, GOLD)
        label = Box(tick.right + 3, y - 8, RULER_WIDTH + 10, 16)
        if not ruled_by:  # At the table it may lie on any rail or carpet.
            pill(canvas, label.moved(-3, 0), "Full", LACQUER, GOLD, SMALL_STRONG)
        elif numbered:
            canvas.text(f"{decks * (1 - step / steps):g}", label, SMALL_STRONG, GOLD)


def top_of_the_stack(box: Box, fullness: float) -> Point:
    place = _place_in(box)
    return place.centre[0], place.y + place.h * (TRAY_FLOOR - TRAY_ROOM * fullness)


def _place_in(box: Box) -> Box:
    room = box.cut_right(RULER_WIDTH)[1]
    height = min(room.h, room.w / TRAY_WIDTH)
    return room.middle(height * TRAY_WIDTH, height)
