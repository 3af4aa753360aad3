"""The row beside Start in the trainer's front room: a drill's choices, or a line about it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.training.drills import Drill, DrillChoices
from game.training.drills.choices import COUNTDOWN_DEALS
from game.training.drills.obstacles import obstacle_to
from game.training.drills.wording import DEALS, HANDS, PACE_NAMES, SIGHTS, promise_of
from game.ui.kit import Box, Canvas
from game.ui.kit.typography import BODY
from game.ui.kit.widgets.choices import segments, stepper
from game.ui.kit.widgets.page import GAP
from sprites.theme import IVORY


def draw_choices(
    canvas: Canvas, whole: Box, choices: DrillChoices, change: Callable[[str, Any], object]
) -> None:
    """`change` is given the name of a choice, and its new value."""
    row = whole.middle(h=38)
    if choices.drill is Drill.STRATEGY:
        segments(canvas, row, "Hands", HANDS, choices.hands, partial(change, "hands"))
    elif choices.drill is Drill.COUNTING:
        pace, deals = row.cut_right(140, GAP)
        segments(canvas, deals, "Deal", DEALS, choices.deal, partial(change, "deal"))
        stepper(canvas, pace, "Pace", PACE_NAMES, choices.pace, partial(change, "pace"))
    elif choices.drill is Drill.COUNTDOWN:
        offered = {deal: DEALS[deal] for deal in COUNTDOWN_DEALS}
        segments(canvas, row, "Deal", offered, choices.deal, partial(change, "deal"))
    elif obstacle_to(choices):
        return
    elif choices.drill is Drill.BETS and choices.count.balanced:
        segments(canvas, row, "Decks left", SIGHTS, choices.by_eye, partial(change, "by_eye"))
    else:
        draw_words(canvas, whole, promise_of(choices))


def draw_words(canvas: Canvas, row: Box, words: str) -> None:
    canvas.paragraph(words, row.inset(4, 0), BODY, IVORY, middle=True)
