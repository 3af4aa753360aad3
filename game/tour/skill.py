"""A test of skill: its hands as the data gives them, and the cards that one attempt stacks for them."""

from typing import NamedTuple

from game.engine import BadInput, Card, Rules, Stream
from game.engine.card import ACE_POINTS, TEN_POINTS
from game.engine.errors import quoted
from game.files.text import blaming
from game.odds.shoes import POINTS, fresh_shoe
from game.tour.situations import Position, positions_in

_BLACKJACK = {ACE_POINTS, TEN_POINTS}


class SkillHand(NamedTuple):
    topic: str
    """A few words for the screen, which do not give the answer away."""
    situations: tuple[str, ...]

    @property
    def positions(self) -> list[Position]:
        """An attempt meets one of these."""
        return [position for situation in self.situations for position in positions_in(situation)]


class SkillTest(NamedTuple):
    needed: int
    """How many hands must be played right."""
    easy: tuple[SkillHand, ...]
    harder: tuple[SkillHand, ...]
    close: tuple[SkillHand, ...]

    @property
    def tiers(self) -> dict[str, tuple[SkillHand, ...]]:
        """In the order in which they are dealt."""
        return {"easy": self.easy, "harder": self.harder, "close": self.close}

    @property
    def hands(self) -> tuple[SkillHand, ...]:
        return self.easy + self.harder + self.close


class SetHand(NamedTuple):
    topic: str
    top: tuple[Card, ...]


def check_test(test: SkillTest, rules: Rules) -> None:
    """Raises BadInput. Whether the hands are good questions takes the odds, so that is left to the tests."""
    if not 1 <= test.needed <= len(test.hands):
        raise BadInput(f"needed must be from 1 to {len(test.hands)}, the number of hands.")
    held = dict(zip(POINTS, fresh_shoe(rules), strict=True))
    for tier, hands in test.tiers.items():
        for hand in hands:
            if not hand.situations:
                raise BadInput(f"{tier}.situations is empty for {quoted(hand.topic)}.")
            for situation in hand.situations:
                with blaming(f"{tier}.situations, {quoted(situation)}"):
                    for position in positions_in(situation):
                        _check_position(position, rules, held)


def _check_position(position: Position, rules: Rules, held: dict[int, int]) -> None:
    if position.insurance and not rules.insurance:
        raise BadInput("This table has no insurance.")
    if set(position.opening) == _BLACKJACK and not position.insurance:
        raise BadInput("A blackjack leaves nothing to decide.")
    cards = (*position.opening, *position.drawn, position.up)
    for points in cards:
        if cards.count(points) > held[points]:
            raise BadInput("The table's decks do not hold all those cards.")


def set_hands(test: SkillTest, rules: Rules, seed: int) -> tuple[SetHand, ...]:
    """One attempt's hands, tier by tier and shuffled within each. The same seed gives the same ones."""
    stream = Stream(seed, "test")
    dealt = []
    for tier in test.tiers.values():
        waiting = list(tier)
        while waiting:
            hand = waiting.pop(stream.below(len(waiting)))
            dealt.append(SetHand(hand.topic, top_for(stream.choice(hand.positions), rules, stream)))
    return tuple(dealt)


def top_for(position: Position, rules: Rules, stream: Stream) -> tuple[Card, ...]:
    """The cards that lead to a position, in dealing order. Whatever follows them is left to the shuffle."""
    shoe = list(rules.new_deck())

    def draw(*values: int) -> Card:
        card = stream.choice([card for card in shoe if card.points in values])
        shoe.remove(card)
        return card

    first, second = position.opening if stream.below(2) else reversed(position.opening)
    opening = draw(first), draw(position.up), draw(second)
    drawn = [draw(points) for points in position.drawn]
    # A dealer blackjack would end the round before its question, unless that question is insurance.
    holes = [points for points in POINTS if position.insurance or {points, position.up} != _BLACKJACK]
    hole = [draw(*holes)] if rules.hole_card else []
    return (*opening, *hole, *drawn)
