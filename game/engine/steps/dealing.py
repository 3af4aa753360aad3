"""The opening deal, and the dealer's peek for a blackjack."""

from game.engine.events import Peeked
from game.engine.hand import Hand
from game.engine.phases import Phase
from game.engine.steps.insurance import settle_insurance
from game.engine.table import Table


def deal(table: Table) -> Phase:
    seats = [seat for seat, player in enumerate(table.players) if player.hands]
    for seat in seats:
        table.deal_to(seat, 0)
    table.deal_to_dealer()
    for seat in seats:
        table.deal_to(seat, 0)
    if table.rules.hole_card:
        table.deal_hole_card()

    up = table.dealer.cards[0].points
    if table.rules.offers_insurance(up):
        return Phase.INSURANCE
    return Phase.PEEK if table.rules.peeks_under(up) else Phase.PLAYING


def peek(table: Table) -> Phase:
    assert table.hole_card is not None
    blackjack = Hand((*table.dealer.cards, table.hole_card)).blackjack
    table.announce(Peeked(blackjack))
    if blackjack:
        return Phase.DEALER
    settle_insurance(table, dealer_blackjack=False)
    return Phase.PLAYING
