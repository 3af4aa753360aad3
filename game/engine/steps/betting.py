"""Taking the bets."""

from game.engine.events import BetPlaced, RoundStarted, SatOut
from game.engine.hand import Hand
from game.engine.phases import Phase
from game.engine.prompts import BetWanted
from game.engine.table import Table


def ask_for_bets(table: Table) -> Phase | BetWanted:
    shoe = table.shoe
    anybody_in = False
    for seat, player in table.betting_order:
        if player.has_bet:
            anybody_in = anybody_in or bool(player.hands)
        elif table.can_bet(player):
            unseen = shoe.fresh_counts if shoe.shuffle_due else tuple(shoe.unseen)
            return BetWanted(table.rules, seat, player.bankroll, player.last_bet, player.last_net, unseen)
    return Phase.DEALING if anybody_in else Phase.ROUND_OVER


def place_bet(table: Table, seat: int, cents: int) -> None:
    if not table.round_open:
        _open_round(table)
    player = table.players[seat]
    player.has_bet = True
    if cents == 0:
        table.announce(SatOut(seat))
        return
    player.stake(cents)
    player.last_bet = cents
    player.hands.append(Hand(bet=cents))
    table.announce(BetPlaced(seat, cents))


def _open_round(table: Table) -> None:
    table.clear()
    if table.shoe.shuffle_due:
        table.shoe.shuffle_all()
    table.round += 1
    table.round_open = True
    table.announce(RoundStarted(table.round))
