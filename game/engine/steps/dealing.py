"""The opening deal, the side bets that it decides, and the dealer's peek for a blackjack."""

from game.engine.events import Peeked, SideBetSettled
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
    for seat in seats:
        if table.players[seat].side_bets:
            _settle_side_bets(table, seat)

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


def _settle_side_bets(table: Table, seat: int) -> None:
    player = table.players[seat]
    cards = *player.hands[0].cards, *table.dealer.cards
    player.side_bets = tuple(stake.settled(stake.kind.line_for(*cards)) for stake in player.side_bets)
    for kind, cents, line, net in player.side_bets:
        assert net is not None
        table.owners[seat].bankroll += cents + net
        table.announce(SideBetSettled(seat, kind, line, net))
