"""What the hub shows of a counting drill: its idea, in cards."""

from collections.abc import Sequence

from game.engine import Card, Rules
from game.engine.card import CARDS_IN_A_DECK
from game.training.drills.counting import count_of
from game.training.drills.wording import decks_in_words
from game.ui.kit import Box, Canvas
from game.ui.kit.amounts import signed
from game.ui.kit.typography import BODY, SPEECH, STRONG
from game.ui.kit.widgets.cards import draw_fan
from game.ui.kit.widgets.discard_tray import draw_discard_tray
from game.ui.kit.widgets.notes import pill
from game.ui.scenes.train.flashcards import tag_colour
from sprites.theme import GOLD, INK, IVORY, PAPER

EXAMPLE_COUNT = 6
EXAMPLE_DEPTHS = (0.25, 0.5, 0.75)
_TAG_GROUPS = ("2S 3H 4C 5D 6S", "7H 8C 9D", "10S JH QC KD AS")
_PAIRS = {"5H KS": "cancel out", "3C 6D": "two low", "QD AC": "two high"}


def draw_tags(canvas: Canvas, box: Box, rules: Rules) -> None:
    groups = [rules.game.among(_cards(group)) for group in _TAG_GROUPS]
    _draw_groups(
        canvas,
        box,
        [(cards, count_of(cards[:1]), "") for cards in groups],
        "What each card adds to the count",
    )


def draw_pairs(canvas: Canvas, box: Box) -> None:
    pairs = [(_cards(pair), count_of(_cards(pair)), words) for pair, words in _PAIRS.items()]
    _draw_groups(
        canvas, box, pairs, "Turn a deck as fast as you can count it. Speed comes from seeing pairs."
    )


def draw_depths(canvas: Canvas, box: Box, decks: int) -> None:
    caption, rest = box.cut_top(22, 6)
    words = f"The same running count of {signed(EXAMPLE_COUNT)} means more as the tray fills"
    canvas.text(words, caption, SPEECH, PAPER, "centre")
    for column, depth in zip(rest.inset(14, 0).columns(len(EXAMPLE_DEPTHS), 8), EXAMPLE_DEPTHS, strict=True):
        labels, picture = column.cut_bottom(42, 4)
        left = decks * (1 - depth)
        draw_discard_tray(canvas, picture.moved(15, 0), round(depth * decks * CARDS_IN_A_DECK), decks)
        upper, lower = labels.rows(2)
        canvas.text(f"{decks_in_words(left)} left", upper, BODY, IVORY, "centre")
        canvas.text(f"True count {signed(EXAMPLE_COUNT // left)}", lower, STRONG, GOLD, "centre")


def _cards(notation: str) -> list[Card]:
    return [Card.parse(word) for word in notation.split()]


def _draw_groups(
    canvas: Canvas, box: Box, groups: Sequence[tuple[Sequence[Card], int, str]], caption: str
) -> None:
    top, rest = box.cut_top(22, 8)
    canvas.text(caption, top, SPEECH, PAPER, "centre")
    for column, (cards, count, words) in zip(rest.columns(len(groups), 14), groups, strict=True):
        label, fan = column.middle(h=min(column.h, 150 if len(cards) > 2 else 190)).cut_bottom(26, 10)
        draw_fan(canvas, cards, fan.middle(h=min(fan.h, 100)) if len(cards) > 2 else fan)
        text = f" {signed(count)}: {words} " if words else f"  {signed(count)}  "
        pill(canvas, label, text, tag_colour(count), INK)
