"""The slip of paper that ends a drill: the score, the record, and what to practise."""

from collections.abc import Sequence

from game.odds.words import verb_for
from game.training.drills import Scorecard
from game.training.drills.dealing import HandQuestion
from game.training.drills.verdicts import afterword
from game.training.drills.wording import DRILL_NAMES, result_in_words, seconds_in_words
from game.ui.kit import Box, Canvas
from game.ui.kit.typography import BODY, HERO, LEAD, SMALL, SPEECH, STRONG
from game.ui.kit.widgets.cards import draw_fan, draw_loose_card
from game.ui.kit.widgets.headings import eyebrow
from game.ui.kit.widgets.notes import pill
from game.ui.kit.widgets.speech import SPEAKER
from sprites import hall_furniture, shapes
from sprites.cards import CARD_ASPECT
from sprites.theme import BLACK, INK, IVORY, SEPIA, faded

MOST_TO_PRACTISE = 3
_WITH_HANDS, _WITH_RULES, _BARE = (630, 264), (440, 250), (400, 216)
_SCORE_HEIGHT = 112
_SCORE = HERO._replace(size=46)
_SHADOW, _SHADOW_SPREAD = faded(BLACK, 0.4), 10
_MARGIN, _CARDS_WIDTH, _CARD_WIDTH = 5, 120, 38

Practice = Sequence[HandQuestion] | Sequence[str]


def draw_report(canvas: Canvas, room: Box, scorecard: Scorecard, practice: Practice) -> None:
    """The afterword takes the place of the things to practise, if there are none."""
    shown = practice[:MOST_TO_PRACTISE]
    hands = [each for each in shown if isinstance(each, HandQuestion)]
    slip = room.middle(*(_WITH_HANDS if hands else _WITH_RULES if shown else _BARE))
    shadow = shapes.glow(canvas.area(slip.inset(4, 8))[2:], canvas.px(_SHADOW_SPREAD), _SHADOW)
    canvas.sprite(shadow, slip.moved(0, 4).centre)
    canvas.sprite(hall_furniture.torn_paper((slip.w, slip.h), canvas.scale), slip.centre)
    score, rest = slip.inset(18, 13).cut_top(_SCORE_HEIGHT, 2)
    _draw_score(canvas, score, scorecard)
    heading, rest = rest.cut_top(18, 4)
    if not shown:
        _draw_rule(canvas, heading)
        canvas.paragraph(afterword(scorecard), rest.cut_bottom(6)[1], SPEECH, INK, "centre", middle=True)
        return
    written = eyebrow(canvas, "To practise", heading, SPEAKER, "centre")
    for side in (heading.cut_left, heading.cut_right):
        _draw_rule(canvas, side((heading.w - written.w) / 2 - 10)[0])
    if not hands:
        canvas.paragraph("\n".join(map(str, shown)), rest.cut_bottom(6)[1], LEAD, INK, "centre", middle=True)
        return
    two_lines = canvas.paragraph_height("\n", SMALL, rest.w)
    width = rest.w / MOST_TO_PRACTISE
    if any(canvas.paragraph_height(hand.rule, SMALL, width - 2 * _MARGIN) > two_lines for hand in hands):
        hands, width = (
            hands[: MOST_TO_PRACTISE - 1],
            rest.w / (MOST_TO_PRACTISE - 1),
        )  # A long rule needs the room.
    for place, question in zip(rest.middle(width * len(hands)).columns(len(hands)), hands, strict=True):
        _draw_missed(canvas, place.inset(_MARGIN, 0), question)


def _draw_score(canvas: Canvas, box: Box, scorecard: Scorecard) -> None:
    choices, time = scorecard.choices, seconds_in_words(scorecard.seconds)
    title, rest = box.cut_top(20)
    figure, rest = rest.cut_top(48)
    detail, record = rest.cut_top(20, 2)
    if choices.questions == 1:
        words = time, "with the right count" if all(scorecard.marks) else "but the count was wrong"
    else:
        words = f"{sum(scorecard.marks)} of {len(scorecard.marks)}", f"right, in {time} of thinking"
    eyebrow(canvas, DRILL_NAMES[choices.drill].title, title, SEPIA, "centre")
    canvas.text(words[0], figure, _SCORE, INK, "centre")
    canvas.text(words[1], detail, BODY, INK, "centre")
    if not scorecard.finished:
        canvas.text("Stopped early, so it sets no best", record, BODY, SEPIA, "centre")
    elif scorecard.to_beat is None:
        canvas.text("Now you have a score to beat" * scorecard.is_a_best, record, BODY, SEPIA, "centre")
    elif scorecard.is_a_best:
        was = result_in_words(choices, scorecard.to_beat)
        pill(canvas, record, f"  New personal best, from {was}  ", SPEAKER, IVORY)
    else:
        best = result_in_words(choices, scorecard.to_beat)
        canvas.text(f"Your best is {best}", record, BODY, SEPIA, "centre")


def _draw_missed(canvas: Canvas, box: Box, question: HandQuestion) -> None:
    """The hand against the dealer's card, and the move that was right, over the rule to remember."""
    wanted, move = question.wanted, question.advice.move
    row, caption = box.cut_top(_CARD_WIDTH * CARD_ASPECT + 1, 1)
    answer = verb_for(wanted, move).capitalize()
    width = min(canvas.text_width(answer, STRONG) + 2, row.w - _CARDS_WIDTH)
    verdict, cards = row.middle(_CARDS_WIDTH + width).cut_right(width, 6)
    up, rest = cards.cut_right(_CARD_WIDTH)
    against, hand = rest.cut_right(15)
    draw_fan(canvas, wanted.cards, hand, spread=0.68 / (len(wanted.cards) - 1))
    canvas.text("v", against, SMALL, SEPIA, "centre")
    draw_loose_card(canvas, wanted.up, up.centre, _CARD_WIDTH)
    canvas.paragraph(answer, verdict, STRONG, INK, middle=True)
    canvas.paragraph(question.rule, caption, SMALL, INK, "centre", middle=True)


def _draw_rule(canvas: Canvas, row: Box) -> None:
    size = canvas.px(row.w), canvas.px(3)
    course = (1, size[1] / 2), (size[0] - 1, size[1] / 2)
    canvas.sprite(shapes.polyline(size, course, faded(SEPIA, 0.6), canvas.scale, True), row.centre)
