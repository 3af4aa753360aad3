"""The index drill: a hand, dealt from a shoe whose count lies near the play's index."""

import math
from collections import Counter
from dataclasses import replace
from operator import itemgetter
from random import Random

from game.engine import Card, Move, Offer, Rules, Stack
from game.odds import Cell, strategy_chart
from game.odds.cells import HARD, POINTS_OF, hands_in
from game.odds.counts import HI_LO, Count
from game.odds.index_plays import IndexPlay, count_strategy, index_plays
from game.odds.shoes import POINTS
from game.odds.words import count_in_words
from game.training.coach import Standard
from game.training.drills.choices import kept_under
from game.training.drills.dealing import (
    HandQuestion,
    deal_question,
    shuffled,
    stacked,
    take,
    three_card_hands,
)
from game.training.drills.schedule import Topic

REACH = 3
"""How many counts on each side of an index are asked about."""
MOST_SHOES = 8
MOST_SWAPS = 400
LEAST_UNSEEN, MOST_UNSEEN = 0.42, 0.6
INSURED_TOTALS = range(12, 20)


def play_topic(play: IndexPlay, count: Count = HI_LO) -> Topic:
    return Topic(kept_under(f"{play.move} {play.cell or 'against an ace'}", count), str(play.index))


def play_in_words(play: IndexPlay) -> str:
    """`Stand 16 v 10`."""
    cell = play.cell
    hand = "against an ace" if cell is None else str(cell).removeprefix(f"{HARD} ")
    return f"{play.move.capitalize()} {hand}"


def plays_to_drill(rules: Rules, count: Count = HI_LO) -> tuple[IndexPlay, ...]:
    """Where a third card takes a hand out of the indices, a play that surrender comes before is left out."""
    return tuple(
        play
        for play in index_plays(rules, count)
        if not (rules.pays_for_many_cards and _surrender_comes_first(rules, count, play))
    )


def index_question(rules: Rules, name: str, play: IndexPlay, seed: int, count: Count = HI_LO) -> HandQuestion:
    """The count is as often below the index as not. Give it to a worker.

    It looks for a shoe on which the play decides the hand, and on which the index and the exact odds agree,
    so that the values shown bear it out.
    """
    luck, strategy = Random(seed), count_strategy(rules, count)
    lowest = play.index - luck.choice((0, REACH))
    readings = range(lowest, lowest + REACH)
    tried = []
    for _ in range(MOST_SHOES):
        question = _at_a_reading(rules, count, name, play, luck.choice(readings), luck)
        merit = (
            strategy.play_for(question.wanted) == play,
            count.reading(question.wanted.unseen, rules) in readings,
            question.advice.best is question.advice.move,
        )
        tried.append((merit, question))
        if all(merit):
            break
    rule = f"{play_in_words(play)} at {count_in_words(play.index)} or more; below that, {play.otherwise}"
    return replace(max(tried, key=itemgetter(0))[1], rule=rule)


def _at_a_reading(
    rules: Rules, count: Count, name: str, play: IndexPlay, reading: int, luck: Random
) -> HandQuestion:
    cell = play.cell or Cell(HARD, str(luck.choice(INSURED_TOTALS)), "A")
    hands = three_card_hands(int(cell.row)) if _surrender_comes_first(rules, count, play) else hands_in(cell)
    hand = luck.choice(hands)
    shoe = shuffled(rules.new_deck(), luck)
    cards, up = [take(shoe, points) for points in hand], take(shoe, POINTS_OF[cell.up])
    mix = _mix_that_reads(rules, count, shoe, reading, luck)
    unseen = [take(shoe, points) for points, many in zip(POINTS, mix, strict=True) for _ in range(many)]
    luck.shuffle(unseen)
    stack = Stack(stacked(rules, cards, up, unseen), tuple(shoe))
    offer = Offer.INSURANCE if play.cell is None else Offer.PLAY
    return deal_question(rules, name, stack, Standard.HI_LO, len(hand), offer, count=count)


def _surrender_comes_first(rules: Rules, count: Count, play: IndexPlay) -> bool:
    """Such a hand is asked with three cards, when it is too late to surrender."""
    if play.cell is None or play.cell.section != HARD or play.question is not Move.STAND:
        return False
    by_the_count = any(
        other.cell == play.cell and other.question is Move.SURRENDER for other in index_plays(rules, count)
    )
    surrenders = by_the_count or strategy_chart(rules).choices[play.cell][0] is Move.SURRENDER
    return surrenders and bool(three_card_hands(int(play.cell.row)))


def _mix_that_reads(rules: Rules, count: Count, shoe: list[Card], reading: int, luck: Random) -> list[int]:
    """How many cards of each value to leave unseen, for this reading or the nearest that can be found.

    It begins with the usual mixture, and swaps one card at a time for a seen one that leads the right way.
    """
    held = Counter(card.points for card in shoe)
    whole = [held[points] for points in POINTS]
    share = luck.uniform(LEAST_UNSEEN, MOST_UNSEEN)
    mix = [int(many * share + luck.random()) for many in whole]
    nearest = math.inf, mix
    for _ in range(MOST_SWAPS):
        short = reading - count.reading(mix, rules)
        nearest = min(nearest, (abs(short), mix.copy()), key=itemgetter(0))
        if not short:
            break
        # One of each value stays, so that there is a hand to play however far off the reading is.
        spare = [max(0, many - 1) for many in mix]
        seen = [at_first - many for at_first, many in zip(whole, mix, strict=True)]
        goes, comes = (luck.choices(range(len(POINTS)), cards)[0] for cards in (spare, seen))
        if (count.tags[goes] - count.tags[comes]) * short > 0:
            mix[goes] -= 1
            mix[comes] += 1
    return nearest[1]
