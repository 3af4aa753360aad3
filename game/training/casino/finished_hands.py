"""The hands that a casino's dealer settles at once, where the engine waits for the round's end."""

from collections.abc import Iterator

from game.engine import HandView, Outcome, TableView
from game.engine.events import HandSettled


def finished_hands(view: TableView, no_blackjack: bool) -> Iterator[HandSettled]:
    """The very settlements that the engine will make. `no_blackjack` says that the dealer surely has none.

    A person's blackjack waits with the rest, so that its payment can be checked against its cards.
    """
    rules = view.rules
    for seat, player in enumerate(view.seats):
        for index, hand in enumerate(player.hands):
            if hand.net is not None:
                continue
            scored = hand.scored()
            if hand.outcome is Outcome.SURRENDER:
                outcome = Outcome.SURRENDER
            # A dealer's blackjack may yet give back the stake of a double or a split.
            elif scored.bust and (no_blackjack or not rules.original_bets_only or _is_first_bet(hand)):
                outcome = Outcome.BUST
            elif scored.blackjack and no_blackjack and not player.human:
                outcome = hand.outcome or Outcome.BLACKJACK
            else:
                continue
            yield HandSettled(seat, index, outcome, rules.winnings(outcome, hand.bet, hand.free_bet))


def _is_first_bet(hand: HandView) -> bool:
    return not (hand.doubled or hand.from_split)
