"""What the trainer says of an answer, and of a whole run."""

from game.engine import Move, format_money
from game.odds.words import ROUNDINGS, in_halves, verb_for
from game.training.drills.choices import Drill
from game.training.drills.dealing import HandQuestion
from game.training.drills.progress import Scorecard

_REMARKS = {
    1: "Not a slip. Beautifully done!",
    0.8: "Very good. Nearly all of them.",
    0.5: "You’re getting there.",
    0: "It comes with practice.",
}
"""By the least share of right answers."""


def number_verdict(expected: float, given: float, amount: bool = False) -> str:
    """For a count or, as an `amount`, for the decks left."""
    right, wrong = (f"{number:g}" if amount else in_halves(number) for number in (expected, given))
    return f"Right: {right}" if given == expected else f"It is {right}, not {wrong}"


def move_verdict(question: HandQuestion, given: Move) -> str:
    right, wrong = (verb_for(question.wanted, move) for move in (question.advice.move, given))
    return "Right" if question.is_right(given) else f"{right.capitalize()}, not {wrong}"


def why_not(question: HandQuestion, given: Move) -> str:
    return question.advice.why_not.get(given, question.advice.why)


def cost_wordings(question: HandQuestion, given: Move) -> tuple[str, ...]:
    """The fullest first."""
    if not question.cost(given):
        return ("No cost with these very cards",)
    cost, bet = format_money(question.cost(given)), format_money(question.wanted.bet)
    return f"Cost with these cards left: {cost} on {bet}", f"Cost here: {cost} on {bet}", f"Cost: {cost}"


def dealers_word(scorecard: Scorecard) -> str:
    if scorecard.beat_the_record:
        return "Your best yet. Well done!"
    if not scorecard.finished:
        return "We’ll leave it there."
    share = sum(scorecard.marks) / scorecard.choices.questions
    return next(words for least, words in _REMARKS.items() if share >= least)


def afterword(scorecard: Scorecard) -> str:
    """A line under the result, for when there is no list of things to practise."""
    choices = scorecard.choices
    match choices.drill:
        case Drill.COUNTING if all(scorecard.marks):
            return "Every check right. Try a quicker pace."
        case Drill.COUNTING:
            return "Accuracy first: speed follows."
        case Drill.COUNTDOWN:
            return "Counters aim for a deck in under 30 seconds."
        case Drill.TRUE_COUNT:
            rounded = ROUNDINGS[choices.count.rounding]
            return f"The true count is the running count for each deck left, {rounded}."
    return "Not a single mistake."


def what_is_kept(scorecard: Scorecard) -> str:
    """For somebody who stops the whole chart's test before its end."""
    return (
        f"You have answered {len(scorecard.marks)} of {scorecard.choices.questions}. Those answers stay "
        "on the mastery map, and any miss will come back in Strategy. Only a finished test sets a best, and "
        "the next one starts afresh."
    )
