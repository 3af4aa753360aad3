"""Draws what stays put: the table, its lettering, the racks, the piles and the dealer."""

from functools import lru_cache

from game.engine import Rules, TableView
from game.engine.card import CARDS_IN_A_DECK
from game.ui.kit import Box, Canvas, Point
from game.ui.kit.amounts import counted
from game.ui.kit.motion import OPAQUE
from game.ui.kit.typography import SMALL_STRONG
from game.ui.stage.layout import PILE_LABELS, PORTRAIT, RAIL, TableLayout
from sprites import chips, poses, shapes, table
from sprites.expressions import Mood
from sprites.portraits import portrait
from sprites.shoe import shoe
from sprites.theme import GOLD, IVORY, LINE, SURROUND, Colour, mix

DECK_ANGLE, DISCARDS_ANGLE = -62, 62
CUT_CARD_ANGLE = 78
_SHOE_CARD_SHARE = 0.92
_SHOE_STEPS = 16
_FADED_LETTERING = 80
_RACKS = ((1000, 500, 100, 100, 25), (25, 5, 5, 5, 1))


def felt_words(rules: Rules) -> tuple[str, str]:
    """The headline and the ribbon, which always come from the rules in force."""
    ribbon = ["Dealer hits soft 17" if rules.hit_soft_17 else "Dealer stands on all 17s"]
    if not rules.hole_card:
        ribbon.append("No hole card")
    if rules.insurance:
        ribbon.append("Insurance pays 2 to 1" if rules.hole_card else "Insurance 2 to 1")
    return f"BLACKJACK PAYS {rules.blackjack_pays.replace(':', ' TO ')}", "  ·  ".join(ribbon)


def draw_table(canvas: Canvas, layout: TableLayout, rules: Rules, crowded: bool = False) -> None:
    """On a `crowded` felt the lettering fades, so that it does not fight the cards that lie on it."""
    outline = _in_pixels(layout, canvas.scale)
    canvas.backdrop(table.table_top(canvas.viewport.pixels, outline, canvas.px(RAIL), canvas.settings.felt))
    window = canvas.viewport.window
    canvas.fill(window._replace(h=layout.top_bar.bottom), SURROUND)
    below = Box(0, layout.bottom_bar.y, window.w, window.h)
    canvas.fill(below, SURROUND)
    canvas.fill(below._replace(h=1), mix(SURROUND, LINE, 0.5))
    lettering = layout.lettering
    words = table.felt_lettering(canvas.px(lettering.w), *felt_words(rules))
    canvas.sprite(words, lettering.centre, _FADED_LETTERING if crowded else OPAQUE)
    for rack, denominations in zip(layout.racks, _RACKS, strict=True):
        canvas.sprite(chips.chip_rack(canvas.area(rack)[2:], denominations), rack.centre)


def draw_portrait(
    canvas: Canvas, centre: Point, diameter: float, character: str, mood: Mood, ring: Colour, variant: int = 0
) -> None:
    canvas.sprite(portrait(character, canvas.px(diameter - 2), mood, variant), centre)
    canvas.sprite(shapes.disc(canvas.px(diameter), None, ring, canvas.px(1.8)), centre)


def draw_dealer(canvas: Canvas, layout: TableLayout, mood: Mood) -> None:
    draw_portrait(canvas, layout.portrait, PORTRAIT, "dealer", mood, GOLD)


def draw_piles(canvas: Canvas, layout: TableLayout, view: TableView, in_deck: int, in_discards: int) -> None:
    """The counts can differ from the view's while cards are on their way."""
    width, style = layout.pile_card_width, canvas.card_style
    if view.rules.decks == 1:
        deck = poses.pile(in_deck, canvas.px(width), style, DECK_ANGLE)
    else:
        steps = -(-in_deck * _SHOE_STEPS // (view.rules.decks * CARDS_IN_A_DECK))
        deck = shoe(canvas.px(width * _SHOE_CARD_SHARE), steps / _SHOE_STEPS, style, 0)
    canvas.sprite(deck, layout.pile_centre(layout.deck))
    if view.cut_card_out:
        canvas.sprite(poses.cut_card(canvas.px(width), CUT_CARD_ANGLE), cut_card_place(layout))
    discards = poses.pile(in_discards, canvas.px(width), style, DISCARDS_ANGLE)
    canvas.sprite(discards, layout.pile_centre(layout.discards))


def label_piles(canvas: Canvas, layout: TableLayout, view: TableView) -> None:
    left = f"{counted(view.cards_left, 'card')} left"
    canvas.text(left, pile_label(layout.deck, 0), SMALL_STRONG, IVORY, "centre")
    canvas.text(f"{view.discards} discarded", pile_label(layout.discards, 0), SMALL_STRONG, IVORY, "centre")
    if view.round and view.rules.shuffle == "cut-card" and (view.shuffle_due or view.cut_card_out):
        canvas.text("Shuffle is next", pile_label(layout.discards, 1), SMALL_STRONG, IVORY, "centre")


def pile_label(pile: Box, line: int) -> Box:
    return pile.cut_bottom(PILE_LABELS)[0].rows(2)[line]


def cut_card_place(layout: TableLayout) -> Point:
    x, y = layout.pile_centre(layout.discards)
    return x + 12, y + 6


@lru_cache(maxsize=2)
def _in_pixels(layout: TableLayout, scale: float) -> tuple[Point, ...]:
    return tuple((x * scale, y * scale) for x, y in layout.outline)
