"""A dealer's errors, for the player to call. They are only shown: the engine's money is always right."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from game.engine import Card, Hand, HandView, Outcome, Rules, Stream, TableView, format_money
from game.engine.card import Rank
from game.engine.events import HandSettled
from game.engine.hand import TWENTY_ONE
from game.players.talk.wording import spoken

MOST_MISREAD = 2
"""How far out a wrong total may be."""
LEAST_CARDS_TO_MISREAD = 3
_SHORT_BLACKJACK = 6, 5


class ErrorKind(Enum):
    BLACKJACK_SHORT = auto()
    DOUBLE_AS_SINGLE = auto()
    PUSH_TAKEN = auto()
    WRONG_TOTAL = auto()


@dataclass(frozen=True)
class DealerError:
    kind: ErrorKind
    shown: tuple[HandSettled, ...]
    """In place of the true settlements of these hands."""
    cents: int
    """What the people are left short by."""
    words: str
    """What was wrong, as the dealer owns up to it."""
    reads: tuple[Card, ...] = ()
    """For a wrong total, the dealer's cards as they are misread."""

    def in_place_of(self, settled: HandSettled) -> HandSettled:
        hand = settled.seat, settled.hand
        return next((each for each in self.shown if (each.seat, each.hand) == hand), settled)


@dataclass
class ErrorTally:
    made: int = 0
    called: int = 0
    false_calls: int = 0
    cents_missed: int = 0

    def note(self, error: DealerError | None, called: bool) -> None:
        """A round is over, and the player has had the chance to call it."""
        if error is None:
            self.false_calls += called
            return
        self.made += 1
        self.called += called
        self.cents_missed += 0 if called else error.cents


class FallibleDealer:
    """An error falls due after an uneven number of hands, and comes in the first round that allows one."""

    def __init__(self, luck: Stream) -> None:
        self._luck = luck
        self._due_in: int | None = None

    def error_in(self, final: TableView, hands_per_error: int) -> DealerError | None:
        """Pre: it is asked once for each round, with the view after it."""
        if self._due_in is None:
            self._due_in = self._gap(hands_per_error)
        self._due_in -= sum(1 for _ in _peoples_hands(final))
        if self._due_in > 0 or not (errors := possible_errors(final)):
            return None
        # The wait for a chance counts towards the next, or errors would be rarer than was asked.
        self._due_in = max(self._due_in, -hands_per_error) + self._gap(hands_per_error)
        kind = self._luck.choice(list(dict.fromkeys(error.kind for error in errors)))
        return self._luck.choice([error for error in errors if error.kind is kind])

    def _gap(self, usual: int) -> int:
        return 1 + self._luck.below(2 * usual - 1)


def possible_errors(final: TableView) -> list[DealerError]:
    """Each is at some person's expense."""
    errors = [
        error for seat, index, hand in _peoples_hands(final) for error in _wrong_payouts(seat, index, hand)
    ]
    errors += (_wrong_total(final, reads) for reads in _misreadings(final.dealer, final.rules))
    return [error for error in errors if error.cents > 0]


def _peoples_hands(view: TableView) -> Iterator[tuple[int, int, HandView]]:
    for seat, player in enumerate(view.seats):
        if player.human:
            yield from ((seat, index, hand) for index, hand in enumerate(player.hands))


def _wrong_payouts(seat: int, index: int, hand: HandView) -> Iterator[DealerError]:
    due = hand.net or 0

    def error(kind: ErrorKind, outcome: Outcome, paid: int, words: str) -> DealerError:
        words = words.format(due=format_money(due), paid=format_money(abs(paid)))
        return DealerError(kind, (HandSettled(seat, index, outcome, paid),), due - paid, words)

    if hand.outcome is Outcome.BLACKJACK:
        pays, to = _SHORT_BLACKJACK
        for paid in (hand.bet, hand.bet * pays // to):
            yield error(
                ErrorKind.BLACKJACK_SHORT, hand.outcome, paid, "That blackjack wins {due}, not {paid}."
            )
    elif hand.outcome is Outcome.WIN and hand.doubled:
        yield error(ErrorKind.DOUBLE_AS_SINGLE, hand.outcome, due // 2, "That double wins {due}, not {paid}.")
    elif hand.outcome is Outcome.PUSH:
        yield error(ErrorKind.PUSH_TAKEN, Outcome.LOSS, -hand.bet, "That was a push, and I took your {paid}.")


def _misreadings(cards: tuple[Card, ...], rules: Rules) -> Iterator[tuple[Card, ...]]:
    """The last card is taken for another, which makes a better hand to stand on."""
    real = Hand(cards)
    if len(cards) < LEAST_CARDS_TO_MISREAD:
        return
    readings = (Hand((*cards[:-1], Card(rank, cards[-1].suit))) for rank in Rank)
    for total, read in {read.total: read for read in readings}.items():
        better = real.bust or total > real.total
        stands = total <= TWENTY_ONE and not rules.dealer_hits(total, read.soft)
        if better and stands and abs(total - real.total) <= MOST_MISREAD:
            yield read.cards


def _wrong_total(final: TableView, reads: tuple[Card, ...]) -> DealerError:
    """The whole table is settled by it, or a neighbour's chips would give it away."""
    rules, real, called = final.rules, Hand(final.dealer), Hand(reads).total
    shown, cents = [], 0
    for seat, player in enumerate(final.seats):
        for index, hand in enumerate(player.hands):
            if hand.outcome in (Outcome.WIN, Outcome.PUSH) and hand.bonus is None:
                outcome = rules.showdown(hand.scored().total, called, dealer_blackjack=False)
                net = rules.winnings(outcome, hand.bet, hand.free_bet)
                shown.append(HandSettled(seat, index, outcome, net))
                cents += (hand.net or 0) - net if player.human else 0
    words = f"I had {spoken(real.total)}, not {spoken(called)}."
    return DealerError(ErrorKind.WRONG_TOTAL, tuple(shown), cents, words, reads)
