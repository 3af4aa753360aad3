"""Who won each hand, and how much."""

from game.engine.events import HandSettled, RoundVoided
from game.engine.hand import Hand, Outcome
from game.engine.phases import Phase
from game.engine.rules import Rules
from game.engine.table import Table


def settle(table: Table) -> Phase:
    for seat, player in enumerate(table.players):
        if not player.hands:
            continue
        player.last_net = player.insurance_net or 0
        for index, hand in enumerate(player.hands):
            outcome = hand.outcome = hand.outcome or judge(hand, table.dealer, table.rules)
            net = table.rules.winnings(outcome, hand.bet)
            player.settle(hand, net)
            player.last_net += net
            table.announce(HandSettled(seat, index, outcome, net))
    return Phase.ROUND_OVER


def judge(hand: Hand, dealer: Hand, rules: Rules) -> Outcome:
    """Compare a hand that was played out with the dealer's final hand."""
    if hand.bust:
        return Outcome.BUST
    if hand.blackjack:
        return rules.blackjack_outcome(dealer.blackjack)
    return rules.showdown(hand.total, dealer.total, dealer.blackjack)


def void_round(table: Table) -> Phase:
    """Return every stake, even insurance that was already lost. The tallies do not change."""
    for player in table.players:
        for hand in player.hands:
            player.bankroll += hand.bet
            player.last_net = hand.net = 0
            hand.outcome = Outcome.VOID
        if player.insurance:
            player.bankroll += player.insurance
            player.insurance_net = 0
    table.announce(RoundVoided())
    return Phase.ROUND_OVER
