"""A page of the rulebook: a few sentences, and hands that show what they mean."""

from typing import NamedTuple

from game.engine import Card

FACE_DOWN = "?"


class ExampleHand(NamedTuple):
    label: str
    cards: tuple[Card | None, ...]
    """None is a card lying face down."""
    doubled: bool = False


class Example(NamedTuple):
    caption: str
    hands: tuple[ExampleHand, ...]


class Page(NamedTuple):
    title: str
    points: tuple[str, ...]
    examples: tuple[Example, ...]
    is_pay_table: bool = False
    """Each example is a winning hand, labelled with what it pays."""

    @property
    def sentences(self) -> tuple[str, ...]:
        """All that it has to say where there are no pictures."""
        pays = (f"{each.caption} pays {each.hands[0].label}." for each in self.examples if self.is_pay_table)
        return (*self.points, *pays)


def example(caption: str, *hands: ExampleHand) -> Example:
    return Example(caption, hands)


def hand(label: str, cards: str, doubled: bool = False) -> ExampleHand:
    faces = tuple(None if word == FACE_DOWN else Card.parse(word) for word in cards.split())
    return ExampleHand(label, faces, doubled)
