"""A count's tags, as a learner is told them.

>>> from game.odds.counts import COUNTS
>>> tags_in_words(COUNTS["ko"])
'2 to 7 are +1. Tens and aces are −1.'
>>> tags_in_words(COUNTS["halves"])
'5s are +1½. 3s, 4s and 6s are +1. 2s and 7s are +½. 9s are −½. Tens and aces are −1.'
"""

from game.engine import Card, Rules
from game.engine.card import ACE_POINTS, TEN_POINTS
from game.engine.errors import either
from game.odds.counts import Count
from game.odds.words import in_halves
from game.rulebook.phrases import capitalised

_ONE_OF_EACH = "2S 3H 4C 5D 6S 7H 8C 9D 10S JH QC KD AS"
ONE_OF_EACH = tuple(map(Card.parse, _ONE_OF_EACH.split()))
_NAMES = {TEN_POINTS: "tens", ACE_POINTS: "aces"}
_SHORTEST_RUN = 3


def cards_by_tag(count: Count) -> dict[float, list[Card]]:
    """One card of each rank, under its tag. The highest tag comes first."""
    tags = sorted(set(count.tags), reverse=True)
    return {tag: [card for card in ONE_OF_EACH if count.tag(card) == tag] for tag in tags}


def tags_in_words(count: Count) -> str:
    """Cards that count for nothing go unsaid."""
    groups = cards_by_tag(count).items()
    return " ".join(f"{capitalised(_named(cards))} are {in_halves(tag)}." for tag, cards in groups if tag)


def start_in_words(count: Count, rules: Rules) -> str:
    return f"A shuffle starts again from {in_halves(count.start_at(rules))}."


def _named(cards: list[Card]) -> str:
    values = list(dict.fromkeys(card.points for card in cards))
    low = [points for points in values if points not in _NAMES]
    in_a_run = len(low) >= _SHORTEST_RUN and low[-1] - low[0] == len(low) - 1
    names = [f"{low[0]} to {low[-1]}"] if in_a_run else [f"{points}s" for points in low]
    return either(names + [_NAMES[points] for points in values if points in _NAMES], "and")
