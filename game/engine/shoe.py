"""The deck in play and its discards: when to shuffle, what to burn, and which cards are still unseen."""

from collections.abc import Callable, Iterable

from game.engine.card import CARDS_IN_A_DECK, TEN_POINTS, Card
from game.engine.contests import Deals
from game.engine.errors import OutOfCards
from game.engine.events import CardBurned, CutCardOut, Event, Shuffled
from game.engine.rules import Rules
from game.engine.shuffle import Shuffle
from game.engine.stack import Stack

RESERVE_PER_HAND = 4


def count_by_points(cards: Iterable[Card]) -> tuple[int, ...]:
    """How many cards there are of each value, aces first and ten-values last."""
    counts = [0] * TEN_POINTS
    for card in cards:
        counts[card.points - 1] += 1
    return tuple(counts)


def count_by_index(cards: Iterable[Card]) -> tuple[int, ...]:
    """How many there are of each card, in the order of a sorted deck."""
    counts = [0] * CARDS_IN_A_DECK
    for card in cards:
        counts[card.index] += 1
    return tuple(counts)


class Shoe:
    """Holds every card that is not on the table, and tells `announce` what an onlooker would see."""

    def __init__(
        self,
        rules: Rules,
        seed: int,
        stack: Stack | None,
        announce: Callable[[Event], None],
        deals: Deals | None = None,
    ) -> None:
        self.rules = rules
        self._announce = announce
        self._all_cards = rules.new_deck().cards
        self.fresh_counts = count_by_points(self._all_cards)
        self.fresh_cards = self._count_cards(self._all_cards)
        dealt_before_cut = round(rules.penetration * rules.decks * rules.game.cards_in_a_deck)
        self._behind_cut_card = len(self._all_cards) - dealt_before_cut

        self.stack = stack
        tops = () if deals is None else deals.tops
        self._stacks = dict(enumerate(map(Stack, tops) if stack is None else [stack], 1))
        """By the number of the shuffle that they lie on."""
        self._every_round = deals is not None or rules.shuffle == "every-round"
        self.shuffle = Shuffle(seed, 0, self._all_cards)
        """The shuffle that is being dealt. Number 0 is the deck as it came from its box."""
        self.deck = rules.new_deck()
        self.discards: list[Card] = []
        self.burned: Card | None = None
        self.unseen = list(self.fresh_counts)
        self.unseen_cards = list(self.fresh_cards)
        """Empty unless suits matter."""
        self.cut_card_out = False
        self.ran_out = False
        self.shuffle_due = True
        for each in self._stacks.values():
            each.check(rules)  # Now, not at the first deal.

    def next_full_shuffle(self) -> Shuffle:
        """The order that a full shuffle would give now, so that its fingerprint can be shown first."""
        number = self.shuffle.number + 1
        if (stack := self._stacks.get(number)) is not None:
            beneath = self.rules.game.among(stack.beneath(self.rules.decks))
            return Shuffle(self.shuffle.seed, number, beneath, stack.cards)
        return Shuffle(self.shuffle.seed, number, self._all_cards)

    def shuffle_all(self) -> None:
        """Pre: no cards are on the table. Post: a fresh deck, less any burn card."""
        self.shuffle = self.next_full_shuffle()
        self.deck = self.shuffle.deck()
        stack = self._stacks.get(self.shuffle.number)
        self.discards = list(stack.discards or ()) if stack else []
        self.unseen = list(count_by_points(self.deck) if stack else self.fresh_counts)
        self.unseen_cards = list(self._count_cards(self.deck) if stack else self.fresh_cards)
        self.burned = None
        self.cut_card_out = self.ran_out = self.shuffle_due = False
        self._announce_shuffle(mid_round=False)
        if stack is None and self.rules.shuffle != "last-card":
            self.burned = self.deck.deal()
            self.discards.append(self.burned)
            self._announce(CardBurned())

    def draw(self) -> Card:
        """The next card, from the shuffled discards if need be. Raises OutOfCards if there are none."""
        cards_left = len(self.deck)
        if cards_left == 0:
            self._shuffle_discards()
        elif cards_left <= self._behind_cut_card + 1 and self._cut_card_waiting():
            self.cut_card_out = True
            self._announce(CutCardOut())
        return self.deck.deal()

    def show(self, card: Card) -> None:
        """Note that everybody has now seen this card."""
        self.unseen[card.points - 1] -= 1
        if self.unseen_cards:
            self.unseen_cards[card.index] -= 1

    def end_round(self, occupied_seats: int) -> None:
        """Post: `shuffle_due` says whether the next round needs a fresh deck."""
        if self.ran_out or self._every_round:
            self.shuffle_due = True
        elif self.rules.shuffle == "cut-card":
            self.shuffle_due = self.cut_card_out or len(self.deck) < RESERVE_PER_HAND * (occupied_seats + 1)
        else:
            opening_cards = 2 * occupied_seats + (2 if self.rules.hole_card else 1)
            self.shuffle_due = len(self.deck) < opening_cards

    def _count_cards(self, cards: Iterable[Card]) -> tuple[int, ...]:
        return count_by_index(cards) if self.rules.suits_matter else ()

    def _cut_card_waiting(self) -> bool:
        return self.rules.shuffle == "cut-card" and not self.cut_card_out and not self.ran_out

    def _shuffle_discards(self) -> None:
        self.ran_out = True
        if not self.discards:
            raise OutOfCards("The deck and the discards are both empty.")
        for card in self.discards:
            self.unseen[card.points - 1] += 1
            if self.unseen_cards:
                self.unseen_cards[card.index] += 1
        if self.burned is not None:
            self.show(self.burned)  # It was never seen, so it is counted already.
        self.shuffle = Shuffle(self.shuffle.seed, self.shuffle.number + 1, tuple(self.discards))
        self.deck = self.shuffle.deck()
        self.discards = []
        self.burned = None
        self._announce_shuffle(mid_round=True)

    def _announce_shuffle(self, mid_round: bool) -> None:
        piles = len(self.deck), len(self.discards)
        unseen, unseen_cards = tuple(self.unseen), tuple(self.unseen_cards)
        self._announce(Shuffled(self.shuffle.number, *piles, unseen, mid_round, unseen_cards))
