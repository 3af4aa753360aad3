"""A test of skill: its hands as the data gives them, and the cards that one attempt stacks for them."""

from typing import NamedTuple

from game.engine import BadInput, Card, Rules, Stack, Stream


class SkillHand(NamedTuple):
    topic: str
    deals: tuple[str, ...]
    """Each is the top of the deck, in dealing order. An attempt meets one of them."""


class SkillTest(NamedTuple):
    needed: int
    """How many hands must be played right."""
    hands: tuple[SkillHand, ...]


class SetHand(NamedTuple):
    topic: str
    top: tuple[Card, ...]


def check_test(test: SkillTest, rules: Rules) -> None:
    """Raises BadInput."""
    if not 1 <= test.needed <= len(test.hands):
        raise BadInput(f"needed must be from 1 to {len(test.hands)}, the number of hands.")
    for hand in test.hands:
        for deal in hand.deals:
            Stack.parse(deal, rules.decks).check(rules)


def set_hands(test: SkillTest, rules: Rules, seed: int) -> tuple[SetHand, ...]:
    """One attempt's hands. The same seed gives the same ones."""
    stream = Stream(seed, "test")
    return tuple(
        SetHand(hand.topic, Stack.parse(stream.choice(hand.deals), rules.decks).cards) for hand in test.hands
    )
