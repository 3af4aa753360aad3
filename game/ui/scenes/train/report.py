"""The slip of paper that ends a drill: the score, the record, and the hands to practise."""

from collections.abc import Sequence

from game.engine import Move
from game.odds.words import verb_for
from game.training.drills import Scorecard
from game.training.drills.dealing import HandQuestion
from game.training.drills.wording import DRILL_NAMES, result_in_words, seconds_in_words
from game.ui.kit import Box, Canvas
from game.ui.kit.typography import BODY, HERO, SMALL, SPEECH, STRONG
from game.ui.kit.widgets.cards import draw_fan, draw_loose_card
from game.ui.kit.widgets.headings import eyebrow
from game.ui.kit.widgets.notes import pill
from game.ui.kit.widgets.speech import SPEAKER
from sprites import hall_furniture, shapes
from sprites.cards import CARD_ASPECT
from sprites.theme import BLACK, INK, IVORY, SEPIA, faded

MOST_TO_PRACTISE = 3
_WITH_HANDS, _WITHOUT_HANDS = (600, 260), (400, 216)
_SCORE_HEIGHT = 112
_SCORE = HERO._replace(size=46)
_SHADOW, _SHADOW_SPREAD = faded(BLACK, 0.4), 10
_HAND_WIDTH, _CARD_WIDTH = 188, 46
_REMARKS = {
    1: "Not a slip. Beautifully done!",
    0.8: "Very good. Nearly all of them.",
    0.5: "You’re getting there.",
    0: "It comes with practice.",
}
"""By the least share of right answers."""


def dealers_word(scorecard: Scorecard) -> str:
    if beat_the_record(scorecard):
        return "Your best yet. Well done!"
    share = sum(scorecard.marks) / scorecard.choices.questions
    return next(words for least, words in _REMARKS.items() if share >= least)


def beat_the_record(scorecard: Scorecard) -> bool:
    """A first run sets the record, however it goes, and that is nothing to cheer."""
    return scorecard.is_a_best and scorecard.to_beat is not None


def draw_report(
    canvas: Canvas, room: Box, scorecard: Scorecard, missed: Sequence[HandQuestion], afterword: str
) -> None:
    """The afterword takes the place of the hands, if none was missed."""
    slip = room.middle(*(_WITH_HANDS if missed else _WITHOUT_HANDS))
    shadow = shapes.glow(canvas.area(slip.inset(4, 8))[2:], canvas.px(_SHADOW_SPREAD), _SHADOW)
    canvas.sprite(shadow, slip.moved(0, 4).centre)
    canvas.sprite(hall_furniture.torn_paper((slip.w, slip.h), canvas.scale), slip.centre)
    score, rest = slip.inset(18, 13).cut_top(_SCORE_HEIGHT, 2)
    _draw_score(canvas, score, scorecard)
    heading, rest = rest.cut_top(18, 4)
    if not missed:
        _draw_rule(canvas, heading)
        canvas.paragraph(afterword, rest.cut_bottom(6)[1], SPEECH, INK, "centre", middle=True)
        return
    written = eyebrow(canvas, "To practise", heading, SPEAKER, "centre")
    for side in (heading.cut_left, heading.cut_right):
        _draw_rule(canvas, side((heading.w - written.w) / 2 - 10)[0])
    for place, question in zip(
        rest.middle(_HAND_WIDTH * len(missed)).columns(len(missed)), missed, strict=True
    ):
        _draw_missed(canvas, place, question)


def _draw_score(canvas: Canvas, box: Box, scorecard: Scorecard) -> None:
    choices, time = scorecard.choices, seconds_in_words(scorecard.seconds)
    title, rest = box.cut_top(20)
    figure, rest = rest.cut_top(48)
    detail, record = rest.cut_top(20, 2)
    if choices.questions == 1:
        words = time, "with the right count" if all(scorecard.marks) else "but the count was wrong"
    else:
        words = f"{sum(scorecard.marks)} of {choices.questions}", f"right, in {time} of thinking"
    eyebrow(canvas, DRILL_NAMES[choices.drill].title, title, SEPIA, "centre")
    canvas.text(words[0], figure, _SCORE, INK, "centre")
    canvas.text(words[1], detail, BODY, INK, "centre")
    if scorecard.to_beat is None:
        canvas.text("Now you have a score to beat" * scorecard.is_a_best, record, BODY, SEPIA, "centre")
    elif scorecard.is_a_best:
        was = result_in_words(choices, scorecard.to_beat)
        pill(canvas, record, f"  New personal best, from {was}  ", SPEAKER, IVORY)
    else:
        best = result_in_words(choices, scorecard.to_beat)
        canvas.text(f"Your best is {best}", record, BODY, SEPIA, "centre")


def _draw_missed(canvas: Canvas, box: Box, question: HandQuestion) -> None:
    """The hand against the dealer's card, over the move that was right."""
    wanted, move = question.wanted, question.advice.move
    cards, caption = box.cut_top(4)[1].cut_top(_CARD_WIDTH * CARD_ASPECT + 1, 3)
    up, rest = cards.inset(22, 0).cut_right(_CARD_WIDTH)
    against, hand = rest.cut_right(18)
    draw_fan(canvas, wanted.cards, hand, spread=0.68 / (len(wanted.cards) - 1))
    canvas.text("v", against, SMALL, SEPIA, "centre")
    draw_loose_card(canvas, wanted.up, up.centre, _CARD_WIDTH)
    answer = f"Decline {wanted.offer}" if move is Move.DECLINE else verb_for(wanted, move).capitalize()
    canvas.text(answer, caption.cut_top(20)[0], STRONG, INK, "centre")


def _draw_rule(canvas: Canvas, row: Box) -> None:
    size = canvas.px(row.w), canvas.px(3)
    course = (1, size[1] / 2), (size[0] - 1, size[1] / 2)
    canvas.sprite(shapes.polyline(size, course, faded(SEPIA, 0.6), canvas.scale, True), row.centre)
