"""Follows what is dealt from each shuffle, and says when its order can safely be shown."""

from dataclasses import dataclass, field

from game.engine import Card, Event
from game.engine import events as ev
from game.engine.shuffle import DeckProof, Shuffle
from game.storage.notation import FACE_DOWN, Json, read_cards, read_if_shown, unpack, write_card, write_cards


@dataclass(frozen=True, slots=True)
class FinishedDeck:
    game: int
    number: int
    """Which shuffle of its game this was, from 1."""
    time: float
    proof: DeckProof
    fingerprint: str
    """As it was shown before the first card was dealt."""
    dealt: tuple[Card | None, ...]
    """What the events say was dealt, in order. None is a card that stayed face down."""
    mid_round: bool
    """Whether these were only the discards, shuffled to finish a round."""

    @property
    def checks_out(self) -> bool:
        """Whether the order has the fingerprint that was shown, and every card dealt came from its place."""
        order = self.proof.order
        in_place = all(card in (None, due) for card, due in zip(self.dealt, order, strict=False))
        return in_place and len(self.dealt) <= len(order) and self.proof.fingerprint == self.fingerprint


def read_finished_deck(game: int, time: float, record: bytes) -> FinishedDeck:
    deck = OpenDeck(*unpack(record))
    proof = DeckProof(deck.salt, read_cards(deck.order))
    dealt = tuple(map(read_if_shown, deck.dealt))
    return FinishedDeck(game, deck.number, time, proof, deck.fingerprint, dealt, deck.mid_round)


@dataclass(slots=True)
class OpenDeck:
    """A shuffle whose order is still secret. Its cards are kept as they are written."""

    number: int
    mid_round: bool
    salt: str
    order: str
    fingerprint: str
    dealt: str = ""

    def written(self) -> Json:
        return [self.number, self.mid_round, self.salt, self.order, self.fingerprint, self.dealt]


@dataclass(slots=True)
class DeckLog:
    """The secret decks: one, or two after a mid-round shuffle, when the first may hold the hole card."""

    decks: list[OpenDeck] = field(default_factory=list)
    hole_card_at: tuple[int, int] | None = None
    """Which of `decks` the face-down hole card came from, and its place among the cards dealt."""

    @classmethod
    def read(cls, written: Json) -> "DeckLog":
        decks, hole_card_at = written
        return cls([OpenDeck(*deck) for deck in decks], tuple(hole_card_at) if hole_card_at else None)

    def written(self) -> Json:
        return [[deck.written() for deck in self.decks], self.hole_card_at]

    def follow(self, event: Event, shuffle: Shuffle) -> list[OpenDeck]:
        """Return the decks that this event finishes. `shuffle` is the one that is now being dealt."""
        match event:
            case ev.Shuffled(number=number, mid_round=mid_round):
                finished = [] if mid_round else self._finish()
                proof = shuffle.proof()
                self.decks.append(
                    OpenDeck(number, mid_round, proof.salt, write_cards(proof.order), proof.fingerprint)
                )
                return finished
            case _ if not self.decks:  # A game that was joined part-way has no fingerprint to answer to.
                pass
            case ev.CardDealt(card=card) | ev.DealerDrew(card=card):
                self.decks[-1].dealt += write_card(card)
            case ev.CardBurned():
                self.decks[-1].dealt += FACE_DOWN
            case ev.HoleCardDealt():
                self.hole_card_at = len(self.decks) - 1, len(self.decks[-1].dealt)
                self.decks[-1].dealt += FACE_DOWN
            case ev.HoleCardTurned(card=card) if self.hole_card_at is not None:
                deck, place = self.decks[self.hole_card_at[0]], self.hole_card_at[1]
                deck.dealt = deck.dealt[:place] + write_card(card) + deck.dealt[place + 1 :]
                self.hole_card_at = None
            case ev.RoundEnded(shuffle_due=True) if self.hole_card_at is None:
                return self._finish()
            case ev.GameEnded():
                return self._finish()
        return []

    def _finish(self) -> list[OpenDeck]:
        finished, self.decks, self.hole_card_at = self.decks, [], None
        return finished
