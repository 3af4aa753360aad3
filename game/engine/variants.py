"""The games that a table can deal. Each is data: how it differs from standard blackjack.

>>> hand = Hand(map(Card.parse, ("6S", "8S", "7S")))
>>> bonus = VARIANTS["spanish-21"].bonus_for(hand)
>>> bonus.value, bonus.odds
('spade 6-7-8', (3, 1))
"""

from collections.abc import Iterable
from dataclasses import dataclass

from game.engine.card import ACE_POINTS, CARDS_IN_A_DECK, TEN_POINTS, Card, Rank, Suit
from game.engine.deck import Deck
from game.engine.errors import BadInput
from game.engine.hand import TWENTY_ONE, Bonus, Hand

STANDARD = "standard"

_BY_SIZE = {5: Bonus.FIVE_CARDS, 6: Bonus.SIX_CARDS, 7: Bonus.SEVEN_CARDS}
_MIXED_SUITED_SPADES: dict[tuple[int, ...], tuple[Bonus, Bonus, Bonus]] = {
    (6, 7, 8): (Bonus.MIXED_678, Bonus.SUITED_678, Bonus.SPADE_678),
    (7, 7, 7): (Bonus.MIXED_777, Bonus.SUITED_777, Bonus.SPADE_777),
}


@dataclass(frozen=True, slots=True)
class Variant:
    """The defaults are standard blackjack."""

    name: str
    missing_ranks: tuple[Rank, ...] = ()
    """The ranks that are taken out of every deck."""
    twenty_one_wins: bool = False
    """Any 21 wins at once, and a blackjack is paid even against the dealer's."""
    pays_bonuses: bool = False
    rescue: bool = False
    """A doubled hand that is still under 21 may surrender."""
    free_doubles: tuple[int, ...] = ()
    """The hard totals on which the house puts up the stake to double two cards."""
    free_splits: tuple[int, ...] = ()
    """The pairs, by their points, for which the house puts up the stake to split."""
    dealer_pushes_on: int | None = None
    """A total on which the dealer does not bust, but pushes every hand that waits."""

    @property
    def has_tokens(self) -> bool:
        return bool(self.free_doubles or self.free_splits)

    @property
    def cards_in_a_deck(self) -> int:
        return CARDS_IN_A_DECK - len(self.missing_ranks) * len(Suit)

    def deck(self, decks: int) -> Deck:
        """So many of this game's decks, in order."""
        return Deck.of(self.among(Deck(decks)), decks)

    def among(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """Those of the cards that this game is played with."""
        return tuple([card for card in cards if card.rank not in self.missing_ranks])

    def check_cards(self, cards: Iterable[Card]) -> None:
        """Raise BadInput for a card that this game's decks lack."""
        for card in cards:
            if card.rank in self.missing_ranks:
                rank = card.rank.symbol
                raise BadInput(
                    f"There is no {rank} in {self.name}: its decks have no {rank}s. Use J, Q or K."
                )

    def bonus_for(self, hand: Hand) -> Bonus | None:
        """The bonus that a 21 earns. Doubling gives it up."""
        if not self.pays_bonuses or hand.total != TWENTY_ONE or hand.doubled:
            return None
        by_suit = _MIXED_SUITED_SPADES.get(tuple(sorted(card.points for card in hand)))
        if by_suit is None:
            return self.bonus_for_size(len(hand))
        mixed, suited, spades = by_suit
        suits = {card.suit for card in hand}
        return mixed if len(suits) > 1 else spades if suits == {Suit.SPADES} else suited

    def bonus_for_size(self, cards: int) -> Bonus | None:
        """The bonus that an undoubled 21 earns for its number of cards."""
        return _BY_SIZE.get(min(cards, max(_BY_SIZE))) if self.pays_bonuses else None


VARIANTS = {
    STANDARD: Variant("Blackjack"),
    "spanish-21": Variant(
        "Spanish 21", missing_ranks=(Rank.TEN,), twenty_one_wins=True, pays_bonuses=True, rescue=True
    ),
    "free-bet": Variant(
        "Free Bet",
        free_doubles=(9, 10, 11),
        free_splits=tuple(range(ACE_POINTS, TEN_POINTS)),
        dealer_pushes_on=22,
    ),
}
