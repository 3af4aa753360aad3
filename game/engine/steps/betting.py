"""Taking the bets."""

from collections.abc import Mapping

from game.engine.events import BetPlaced, RoundStarted, SatOut, SideBetPlaced
from game.engine.hand import Hand
from game.engine.phases import Phase
from game.engine.prompts import BetWanted
from game.engine.side_bets import SideBet, SideStake
from game.engine.table import Table


def ask_for_bets(table: Table) -> Phase | BetWanted:
    anybody_in = False
    for seat, player in table.betting_order:
        if player.has_bet:
            anybody_in = anybody_in or bool(player.hands)
        elif table.can_bet(seat):
            return _bet_wanted(table, seat)
    return Phase.DEALING if anybody_in else Phase.ROUND_OVER


def place_bet(table: Table, seat: int, cents: int, side_bets: Mapping[SideBet, int]) -> None:
    if not table.round_open:
        _open_round(table)
    player = table.players[seat]
    player.has_bet = True
    if cents == 0:
        table.announce(SatOut(seat))
        return
    owner = table.owners[seat]
    owner.stake(cents)
    player.last_bet = cents
    player.hands.append(Hand(bet=cents))
    table.announce(BetPlaced(seat, cents))
    for kind, stake in side_bets.items():
        owner.stake(stake)
        player.side_bets += (SideStake(kind, int(stake)),)
        table.announce(SideBetPlaced(seat, kind, int(stake)))
    player.last_side_bets = player.side_bets


def _bet_wanted(table: Table, seat: int) -> BetWanted:
    shoe, player = table.shoe, table.players[seat]
    return BetWanted(
        table.rules,
        seat,
        table.owners[seat].bankroll,
        player.last_bet,
        player.last_net,
        shoe.fresh_counts if shoe.shuffle_due else tuple(shoe.unseen),
        shoe.fresh_cards if shoe.shuffle_due else tuple(shoe.unseen_cards),
        player.last_side_bets,
        table.tournament and table.standings(),
    )


def _open_round(table: Table) -> None:
    table.clear()
    if table.shoe.shuffle_due:
        table.shoe.shuffle_all()
    table.round += 1
    table.round_open = True
    table.announce(RoundStarted(table.round))
