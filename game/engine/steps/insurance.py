"""Insurance and even money, offered when the dealer shows an ace."""

from game.engine.commands import Move
from game.engine.events import EvenMoneyTaken, InsuranceSettled, Insured
from game.engine.hand import Outcome
from game.engine.phases import Phase
from game.engine.prompts import MoveWanted, Offer
from game.engine.rules import INSURANCE_ODDS, insurance_stake
from game.engine.table import Table


def offer_insurance(table: Table) -> Phase | MoveWanted:
    for seat, player in enumerate(table.players):
        if not player.hands or player.insurance_asked:
            continue
        hand = player.hands[0]
        if hand.blackjack and table.rules.offers_even_money:
            return table.move_wanted(Offer.EVEN_MONEY, seat, 0)
        if table.owners[seat].bankroll >= insurance_stake(hand.bet):
            return table.move_wanted(Offer.INSURANCE, seat, 0)
    return Phase.PEEK if table.rules.hole_card else Phase.PLAYING


def answer_offer(table: Table, wanted: MoveWanted, move: Move) -> None:
    player = table.players[wanted.seat]
    player.insurance_asked = True
    if move == Move.DECLINE:
        return
    if wanted.offer is Offer.EVEN_MONEY:
        player.hands[0].outcome = Outcome.EVEN_MONEY
        table.announce(EvenMoneyTaken(wanted.seat))
    else:
        player.insurance = insurance_stake(wanted.bet)
        table.owners[wanted.seat].stake(player.insurance)
        table.announce(Insured(wanted.seat, player.insurance))


def settle_insurance(table: Table, dealer_blackjack: bool) -> None:
    """Pay or take every insurance stake that is still open."""
    for seat, player in enumerate(table.players):
        if player.insurance and player.insurance_net is None:
            player.insurance_net = player.insurance * (INSURANCE_ODDS if dealer_blackjack else -1)
            table.owners[seat].bankroll += player.insurance + player.insurance_net
            table.announce(InsuranceSettled(seat, player.insurance_net))
