"""What a side bet returns, exactly, for the cards that are unseen. It is quick enough for the window.

>>> odds = fresh_side_bet_odds(SideBet.PERFECT_PAIRS, Rules(decks=6))
>>> round(odds.chances[Line.PERFECT_PAIR], 4), round(odds.ev, 4)
(0.0161, -0.0611)
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple

from game.engine import Card, Rank, Rules, Suit
from game.engine.card import CARDS_IN_A_DECK
from game.engine.errors import member_of
from game.engine.side_bets import Line, SideBet
from game.odds.cache import TABLES_IN_MEMORY
from game.odds.shoes import checked_card_counts, fresh_cards

Piles = tuple[int, int, int]
"""Three places in a list of counts, in order. A place may come more than once."""

_DECK = tuple(map(Card.from_index, range(CARDS_IN_A_DECK)))


class SideBetOdds(NamedTuple):
    chances: dict[Line, float]
    """The chance of each line of the pay table, the best first."""
    ev: float
    """What the bet wins on average, as a share of its stake: -0.06 loses 6%."""
    variance: float
    """In squared stakes."""


def side_bet_odds(kind: SideBet, unseen_cards: Sequence[int]) -> SideBetOdds:
    """Pre: `unseen_cards` is 52 whole counts, by `Card.index`, else BadInput.

    With too few cards to deal the bet, every figure is 0.
    """
    return _odds(member_of(SideBet, kind), checked_card_counts(unseen_cards))


def fresh_side_bet_odds(kind: SideBet, rules: Rules) -> SideBetOdds:
    """The odds straight after a shuffle, whether or not the table offers the bet."""
    return side_bet_odds(kind, fresh_cards(rules))


@lru_cache(maxsize=TABLES_IN_MEMORY)
def _odds(kind: SideBet, counts: tuple[int, ...]) -> SideBetOdds:
    cards, count_deals = (2, _deals_of_two) if kind is SideBet.PERFECT_PAIRS else (3, _deals_of_three)
    every_deal = comb(sum(counts), cards)
    if every_deal == 0:
        return SideBetOdds(dict.fromkeys(kind.lines, 0.0), 0.0, 0.0)
    deals = count_deals(kind, counts)
    chances = {line: deals[line] / every_deal for line in kind.lines}
    loses = 1 - sum(chances.values())
    ev = sum(chance * line.odds for line, chance in chances.items()) - loses
    mean_square = sum(chance * line.odds**2 for line, chance in chances.items()) + loses
    return SideBetOdds(chances, ev, max(0.0, mean_square - ev**2))


def _deals_of_two(kind: SideBet, counts: Sequence[int]) -> dict[Line, int]:
    deals = dict.fromkeys(kind.lines, 0)
    for first, second, line in _winning_pairs(kind):
        deals[line] += comb(counts[first], 2) if first == second else counts[first] * counts[second]
    return deals


def _deals_of_three(kind: SideBet, counts: Sequence[int]) -> dict[Line, int]:
    """A line of three cards depends only on their ranks, and on whether they are all of one suit."""
    by_suit = [counts[suit :: len(Suit)] for suit in Suit]
    by_rank = [sum(copies) for copies in zip(*by_suit, strict=True)]
    deals = dict.fromkeys(kind.lines, 0)
    for ranks, if_suited, if_mixed in _lines_by_ranks(kind):
        suited = sum([_choices(ranks, suit) for suit in by_suit])
        if if_suited:
            deals[if_suited] += suited
        if if_mixed:
            deals[if_mixed] += _choices(ranks, by_rank) - suited
    return deals


def _choices(piles: Piles, counts: Sequence[int]) -> int:
    """In how many ways one card can be chosen from each of three piles, order aside."""
    low, middle, high = piles
    if low == high:
        return comb(counts[low], 3)
    if middle in (low, high):
        return comb(counts[middle], 2) * counts[high if middle == low else low]
    return counts[low] * counts[middle] * counts[high]


@cache
def _winning_pairs(kind: SideBet) -> list[tuple[int, int, Line]]:
    """Each two cards that win, by their indices. The up card plays no part."""
    pairs = combinations_with_replacement(_DECK, 2)
    lines = ((first, second, kind.line_for(first, second, up=first)) for first, second in pairs)
    return [(first.index, second.index, line) for first, second, line in lines if line]


@cache
def _lines_by_ranks(kind: SideBet) -> list[tuple[Piles, Line | None, Line | None]]:
    """Each three ranks, by their places, and the line that they make in one suit and in mixed suits."""
    clubs, spades = (_DECK[suit :: len(Suit)] for suit in (Suit.CLUBS, Suit.SPADES))
    return [
        (
            (low, middle, high),
            kind.line_for(clubs[low], clubs[middle], clubs[high]),
            kind.line_for(clubs[low], clubs[middle], spades[high]),
        )
        for low, middle, high in combinations_with_replacement(range(len(Rank)), 3)
    ]
