"""What stands in for the mastery map until a hand has been answered: a sample question, on felt."""

from game.engine import Card, Hand
from game.training.drills import Hands
from game.ui.kit import Box, Canvas
from game.ui.kit.motion import opacity
from game.ui.kit.typography import BODY, TITLE
from game.ui.kit.widgets.cards import draw_fan
from game.ui.kit.widgets.entrance import SLIDE, Entrance
from game.ui.kit.widgets.headings import eyebrow, gilded
from game.ui.kit.widgets.notes import pill
from game.ui.kit.widgets.page import EMPTY_HEADING, GAP, felt_panel, panel
from game.ui.scenes.train.mastery import draw_key
from sprites.theme import GOLD, IVORY, MUTED, NIGHT, PAPER, Colour, faded

_SAMPLES = {
    Hands.ALL: ("QH 6S", "7C", "Hit or\nstand?"),
    Hands.HARD: ("KD 2C", "4S", "Hit or\nstand?"),
    Hands.SOFT: ("AH 7S", "9D", "Hit or\nstand?"),
    Hands.PAIRS: ("9H 9S", "8D", "Stand or\nsplit?"),
    Hands.SURRENDER: ("JS 5H", "KD", "Hit or\nsurrender?"),
    Hands.CLOSE: ("9S 3D", "3H", "Hit or\nstand?"),
    Hands.WHOLE: ("AC 6D", "2S", "Hit or\ndouble?"),
}
"""A hand, the dealer's card, and the choice that they pose."""
_ADVICE = "Each hand has a cell, and those that you miss come back sooner."
_OWN_ADVICE = {
    Hands.CLOSE: "Only the hands where the next best move is near, or the move changes.",
    Hands.WHOLE: "A long test: every cell that needs a decision, once. You can stop part way.",
}


def draw_unlit_map(canvas: Canvas, box: Box, hands: Hands, felt: Colour, entrance: Entrance) -> None:
    words, picture = box.cut_bottom(128, GAP)
    held, up, question = _SAMPLES[hands]
    cards = [Card.parse(word) for word in held.split()]
    table = felt_panel(canvas, picture, 22, felt)
    yours, middle, dealers = table.middle(min(table.w, 660), table.h).columns(3, 14)
    _draw_hand(canvas, yours, cards, f"You: {Hand(cards).describe()}", entrance.landed(0, 2))
    _draw_hand(canvas, dealers, [Card.parse(up)], "Dealer", entrance.landed(1, 2))
    _draw_question(canvas, middle.middle(h=106).moved(0, -8), question)
    heading, rest = panel(canvas, words).cut_top(34, 2)
    key, advice = rest.cut_bottom(18, 6)
    gilded(canvas, "Answer hands to light up the map", heading, EMPTY_HEADING, "centre")
    canvas.paragraph(_OWN_ADVICE.get(hands, _ADVICE), advice, BODY, MUTED, "centre", middle=True)
    draw_key(canvas, key.middle(min(key.w, 620)))


def _draw_hand(canvas: Canvas, box: Box, cards: list[Card], label: str, landed: float) -> None:
    under, fan = box.middle(h=min(box.h, box.w)).cut_bottom(24, 12)
    draw_fan(canvas, cards, fan.moved(0, SLIDE * (landed - 1)), alpha=opacity(landed))
    pill(canvas, under, label, NIGHT, border=faded(GOLD, 0.45))


def _draw_question(canvas: Canvas, box: Box, question: str) -> None:
    above, asked = box.cut_top(18, 4)
    eyebrow(canvas, "For example", above, PAPER, align="centre")
    canvas.paragraph(question, asked, TITLE, IVORY, "centre")
